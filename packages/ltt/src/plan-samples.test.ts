import { binomialTail } from "@cc/evidence";
import { expect, test } from "vitest";
import { errorOf } from "#testing";
import { learnThenTest, planSamples } from "./index.js";

test("with no losses it takes ln delta / ln(1 − alpha) samples", () => {
  expect(planSamples({ alpha: 0.1, delta: 0.1 })).toEqual({ samples: 22, allowedLosses: 0, power: 1 });
  expect(planSamples({ alpha: 0.0001, delta: 0.1 }).samples).toBe(23025);
  expect(planSamples({ alpha: 0.02, delta: 0.1, candidates: 10 }).samples).toBe(228);
  expect(planSamples({ meanAtLeast: 90, range: [0, 100], delta: 0.1 }).samples).toBe(22);
});

test.each([true, false])("binary %s: the plan passes with its power, and one sample fewer does not", (binary) => {
  const options = { alpha: 0.01, delta: 0.05, binary };
  const { samples, allowedLosses, power } = planSamples({ ...options, expected: 0.005, power: 0.9 });
  const data = { sums: [allowedLosses, allowedLosses, allowedLosses + 1], counts: [samples, samples - 1, samples] };
  expect(Array.from(learnThenTest(data, options).pValues, (p) => p <= 0.05)).toEqual([true, false, false]);
  expect(power).toBe(binomialTail(allowedLosses, samples, 0.005));
  expect(power).toBeGreaterThanOrEqual(0.9);
  expect(power).toBeLessThan(0.92);
});

test("no number of samples helps a candidate that breaks the requirement", () => {
  expect(planSamples({ alpha: 0.1, delta: 0.1, expected: 0.1 }).samples).toBe(Infinity);
  expect(planSamples({ alpha: 1e-20, delta: 0.1 }).samples).toBe(Infinity);
  expect(errorOf(() => planSamples({ alpha: 0.1, delta: 0.1, expected: -1 })).argument).toBe("expected");
});
