import { expect, test } from "vitest";
import { errorOf, expectMean } from "#testing";
import { estimateMean } from "./estimate.js";
import { Random } from "./random.js";
import { deriveSeed, uniformAt } from "./seeds.js";

const meanOf = (draw) => estimateMean(Array.from({ length: 20_000 }, (_, index) => draw(index)));

test("a generator resumed from its state goes on as the unbroken one", () => {
  const random = new Random(3);
  random.normal();
  const resumed = new Random(JSON.parse(JSON.stringify(random.state)));
  const draws = (source) => [source.normal(), source.beta(5, 2), source.uniform(), source.integer(10)];
  expect(draws(resumed)).toEqual(draws(random));
});

test("the first draws of neighbouring seeds are uniform and unrelated", () => {
  expectMean(
    meanOf((seed) => new Random(seed).uniform()),
    1 / 2,
  );
  expectMean(
    meanOf((seed) => new Random(2 * seed).uniform() * new Random(2 * seed + 1).uniform()),
    1 / 4,
  );
});

test("the distributions have their moments", () => {
  const random = new Random(1);
  expectMean(
    meanOf(() => random.normal()),
    0,
  );
  expectMean(
    meanOf(() => random.normal() ** 2),
    1,
  );
  expectMean(
    meanOf(() => random.beta(5, 2)),
    5 / 7,
  );
  expectMean(
    meanOf(() => +(random.permutation(3).join("") === "012")),
    1 / 6,
  );
});

test("a row's draw is uniform, and unrelated to the next row's and the next seed's", () => {
  expectMean(
    meanOf((row) => uniformAt(0, row)),
    1 / 2,
  );
  expectMean(
    meanOf((row) => uniformAt(0, 2 * row) * uniformAt(0, 2 * row + 1)),
    1 / 4,
  );
  expectMean(
    meanOf((row) => uniformAt(0, row) * uniformAt(1, row)),
    1 / 4,
  );
  expect(uniformAt(0, 2 ** 32)).not.toBe(uniformAt(0, 0));
});

test("the parts of a run never share a seed", () => {
  expect(new Set(Array.from({ length: 200_000 }, (_, part) => deriveSeed(5, part))).size).toBe(200_000);
});

test.each([-1, 0.5, 2 ** 32, NaN])("the seed %d is refused", (seed) => {
  expect(errorOf(() => new Random(seed)).argument).toBe("seed");
});
