import { expect, test } from "vitest";
import { errorOf, upTo } from "#testing";
import { hoeffdingBentkusBound, hoeffdingBentkusPValue, sumOf } from "./index.js";

test.each([
  [5, 100, 0.1, 0.1565102043],
  [7, 100, 0.1, 0.5601043134],
  [0, 22, 0.1, 0.0984770902],
  [80, 1000, 0.1, 0.0478732234],
  [150, 1000, 0.2, 7.188056453e-5],
  [10, 100, 0.1, 1],
  [0, 0, 0.1, 1],
])("a sum of %i in %i at alpha %f has the p-value %f", (sum, samples, alpha, expected) => {
  expect(hoeffdingBentkusPValue(sum, samples, alpha) / expected).toBeCloseTo(1, 8);
});

test("rounding does not add one to the count", () => {
  expect(hoeffdingBentkusPValue(sumOf(new Float64Array(100).fill(0.07)), 100, 0.15)).toBeCloseTo(0.033068, 6);
});

test("with no losses at all, 22 samples are the first to pass", () => {
  expect(upTo(30).find((samples) => hoeffdingBentkusPValue(0, samples, 0.1) <= 0.1)).toBe(22);
  expect(hoeffdingBentkusBound(new Float64Array(22), { delta: 0.1 })).toBeCloseTo(1 - 0.1 ** (1 / 22), 10);
});

test("the p-value never falls as the sum grows", () => {
  const values = upTo(1600).map((step) => hoeffdingBentkusPValue(step / 8, 200, 0.3));
  expect(values).toEqual(values.toSorted((a, b) => a - b));
});

test("the bound is where the p-value reaches delta, and 1 with no evidence", () => {
  const losses = upTo(300).map((row) => (row % 7) / 20);
  const bound = hoeffdingBentkusBound(losses, { delta: 0.05 });
  expect(hoeffdingBentkusPValue(sumOf(Float64Array.from(losses)), 300, bound)).toBeCloseTo(0.05, 9);
  expect([[], [1, 1]].map((few) => hoeffdingBentkusBound(few, { delta: 0.1 }))).toEqual([1, 1]);
});

test.each([
  [[NaN, 10, 0.1], "sum"],
  [[-0.5, 10, 0.1], "sum"],
  [[11, 10, 0.1], "sum"],
  [[1, 2.5, 0.1], "samples"],
  [[1, 10, 1], "alpha"],
])("%j is an error that names %s", (given, argument) => {
  expect(errorOf(() => hoeffdingBentkusPValue(...given)).argument).toBe(argument);
});
