import { expect, test } from "vitest";
import { schedule } from "./schedule.js";

const settings = { alpha: 0.1, step: 0.1, slots: 4, latency: 1, seed: 0 };
const certainOf = (pattern) => ({ start: () => () => [{ pattern, probability: 1 }] });

test("a predictor that rules out the true traffic loses every frame, until it is calibrated", () => {
  for (const frames of [1, 7, 100, 2000]) {
    const patterns = new Int32Array(frames + 1).fill(0b1111);
    expect(schedule(patterns, certainOf(0), "conventional", settings).outcome.reliability).toBe(0);
    const { reliability, provenReliability } = schedule(patterns, certainOf(0), "conformal", settings).outcome;
    expect(reliability).toBeGreaterThanOrEqual(provenReliability);
    expect(reliability).toBeLessThan(0.9);
    expect(provenReliability).toBeCloseTo(Math.max(0, 0.9 - (0.2048 + 0.09) / (0.1 * frames)), 3);
  }
});

test("a long idle spell buys only a short run of lost frames", () => {
  const patterns = new Int32Array(5201).fill(0b0110, 5001);
  const { unserved } = schedule(patterns, certainOf(0), "conformal", settings).schedule;
  expect(unserved.filter(Boolean).length).toBeLessThanOrEqual(0.1 * 200 + 11);
});

test("the figures count frames, slots and packets", () => {
  const sure = { ...settings, alpha: 1e-12 };
  const { outcome } = schedule(Int32Array.of(0, 0b0001, 0b1010, 0, 0b0010), certainOf(0b0010), "conventional", sure);
  expect(outcome).toEqual({ reliability: 0.75, efficiency: 0.75, delivered: 0.75, provenReliability: null });
});
