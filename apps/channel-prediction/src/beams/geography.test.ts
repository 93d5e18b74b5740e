import { Random, toMatrix } from "@cc/core";
import { expect, test } from "vitest";
import { upTo } from "#testing";
import { regionsOf, spreadOf } from "./geography.js";

test("regions share the positions evenly, for any count", () => {
  const random = new Random(1);
  const points = upTo(600).map(() => [random.normal(), 3 * random.uniform()]);
  const regions = points.map(regionsOf(toMatrix(points, "points"), 5));
  expect(upTo(5).map((region) => regions.filter((own) => own === region - 1).length)).toEqual(Array(5).fill(120));
});

test("the spread is measured from the centre", () => {
  expect(
    spreadOf(
      toMatrix(
        [
          [103, 54],
          [97, 46],
        ],
        "points",
      ),
    ),
  ).toBe(5);
});
