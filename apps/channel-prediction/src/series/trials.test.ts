import { expect, test } from "vitest";
import { ascending, upTo } from "#testing";
import { planTrials, summarizeRatio } from "./trials.js";

test("every series is tested once, and never by a trial that it calibrated", () => {
  const { splits, ordered } = planTrials({ from: 1, to: 24, ordered: true }, { trials: 5, calibration: 18 }, 0);
  expect(ascending(splits.flatMap(({ test }) => [...test]))).toEqual(upTo(23));
  for (const { calibration, test } of [...splits, ordered]) {
    const rows = [...calibration, ...test];
    expect(new Set(rows).size).toBe(rows.length);
    expect(rows.every((row) => row >= 1 && row < 24)).toBe(true);
  }
  expect(() => planTrials({ from: 1, to: 24, ordered: false }, { trials: 5, calibration: 19 }, 0)).toThrow(/only 18/);
});

test("a ratio is that of the means, and has no error when it never varies", () => {
  expect(summarizeRatio("x", [1, 5], [1, 2]).x).toBe(2);
  expect(summarizeRatio("x", [2, 6], [1, 3])).toEqual({ x: 2, xError: 0 });
});
