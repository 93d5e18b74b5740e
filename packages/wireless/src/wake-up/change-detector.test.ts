import { Random } from "@cc/core";
import { expect, test } from "vitest";
import { eventCusum, firstCrossing } from "./change-detector.js";

test("the statistic is the largest log-likelihood ratio over all moments of change", () => {
  const random = new Random(1);
  const events = Float32Array.from({ length: 3 * 30 }, () => +(random.uniform() < 0.25));
  const ratio = (from, to) =>
    events.slice(3 * from, 3 * to).reduce((sum, event) => sum + Math.log(event ? 0.4 / 0.1 : 0.6 / 0.9), 0);
  eventCusum(events, 3, { noise: 0.1, signal: 0.4 }).forEach((sum, step) => {
    expect(sum).toBeCloseTo(Math.max(...Array.from({ length: step + 2 }, (_, from) => ratio(from, step + 1))), 10);
  });
});

test("a tie does not cross, and no crossing is Infinity", () => {
  expect([0, 1, 2].map((threshold) => firstCrossing([0, 1, 2, 0], threshold))).toEqual([1, 2, Infinity]);
});
