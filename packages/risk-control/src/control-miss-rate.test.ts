import { expect, test } from "vitest";
import { controlMissRate } from "./control-miss-rate.js";

const data = {
  features: [
    [0.9, 0.4, 0.1],
    [0.2, 0.8, 0.7],
    [0.6, 0.3, 0.5],
  ],
  truth: [
    [1, 1, 0],
    [0, 1, 1],
    [1, 0, 0],
  ],
};

test("the cutoff is the highest whose misses, with one more whole miss, stay within alpha", () => {
  const cutoffAt = (alpha) => controlMissRate(data, { alpha }).cutoff;
  expect([0.25, 0.375, 0.625].map(cutoffAt)).toEqual([0.4, 0.6, 0.7]);
});

test("too few samples declare every cell, and an episode is one sample", () => {
  const { cutoff, guarantee } = controlMissRate({ ...data, episodes: [0, 0, 1] }, { alpha: 0.25 });
  expect(cutoff).toBe(-Infinity);
  expect(guarantee).toMatchObject({ samples: 2, samplesNeeded: 3 });
});

test("a fault is named in the caller's terms", () => {
  expect(() => controlMissRate({ features: [[NaN]], truth: [[1]] }, { alpha: 0.5 })).toThrow(/^features/);
  expect(() => controlMissRate({ features: [[1]], truth: [[2]] }, { alpha: 0.5 })).toThrow(/^truth/);
});
