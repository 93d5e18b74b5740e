import { toMatrix } from "@cc/core";
import { expect, test } from "vitest";
import { lawFor, parametricThreshold } from "./parametric-threshold.js";

function thresholdOf(values, alpha) {
  const targets = { features: toMatrix([[...values, 7]], ""), truth: toMatrix([[...values.map(() => 1), 0]], "") };
  return parametricThreshold(targets, alpha, lawFor(Float64Array.from(values)));
}

test.each([
  [0.1, -1.2815515655],
  [0.975, 1.9599639845],
  [1e-6, -4.7534243088],
])("signed features get the Gaussian quantile at %f", (alpha, quantile) => {
  expect(thresholdOf([-1, 1, 3], alpha)).toBeCloseTo(1 + 2 * quantile, 7);
});

test("powers are log-normal and probabilities logit-normal, with a point mass at 0", () => {
  expect(thresholdOf([1, 10, 100], 0.5)).toBeCloseTo(10, 8);
  expect(thresholdOf([0, 1, 10, 100], 0.625)).toBeCloseTo(10, 8);
  expect(thresholdOf([0.1, 0.5, 0.9], 0.5)).toBeCloseTo(0.5, 8);
});

test("too many zeros, or too little to fit, declare everything busy", () => {
  expect(thresholdOf([0, 1, 10, 100], 0.2)).toBe(-Infinity);
  expect(thresholdOf([], 0.1)).toBe(-Infinity);
  expect(thresholdOf([5], 0.1)).toBe(-Infinity);
});

test("features that are all alike are not missed", () => {
  expect(thresholdOf([3, 3, 3], 0.1)).toBe(3);
  expect(thresholdOf([1, 1, 1], 0.1)).toBe(1);
});
