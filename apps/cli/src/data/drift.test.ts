import { calibrateIntervals } from "@cc/conformal";
import { conformalRank, estimateMean, Random } from "@cc/core";
import { expect, test } from "vitest";
import { expectMean } from "#testing";
import { checkDrift } from "./drift.js";
import { falseAlarmRate, shortfallPValue } from "./shortfall.js";

const pValue = (misses, rows, calibrated, alpha) =>
  shortfallPValue({ coverage: { mean: 1 - misses / rows }, rows }, calibrated, alpha);

function alarms({ rows, trials, draw, score, band = false }) {
  const method = {
    calibrate: (data) => calibrateIntervals(data, { alpha: 0.1, score }),
    judge: (calibration, data) => ({ covered: calibration.predict(data).covers(data.targets), sizes: data.targets }),
  };
  const random = new Random(1);
  const column = (value) => new Float64Array(rows).map((_, row) => value(row));
  const fired = Array.from({ length: trials }, () => {
    const outputs = band
      ? { lower: column(() => -random.uniform()), upper: column(() => random.uniform()) }
      : { predictions: new Float64Array(rows) };
    const data = { ...outputs, targets: column((row) => draw(random, row / rows)) };
    return +checkDrift(method, { data, rows }, { alpha: 0.1, samplesNeeded: 19 }).drifts;
  });
  return estimateMean(fired);
}

test("the p-value is the share of all orderings with that many misses", () => {
  const [calibrated, tested, alpha] = [9, 6, 0.3];
  const counts = new Array(tested + 1).fill(0);
  for (let bits = 0; bits < 2 ** (calibrated + tested); bits++) {
    const ranks = [...bits.toString(2).padStart(calibrated + tested, "0")];
    if (ranks.filter((bit) => bit === "1").length !== tested) continue;
    const threshold = ranks.flatMap((bit, at) => (bit === "0" ? [at] : []))[conformalRank(calibrated, alpha) - 1];
    counts[ranks.slice(threshold).filter((bit) => bit === "1").length]++;
  }
  const sum = (values) => values.reduce((a, b) => a + b);
  counts.forEach((_, misses) => {
    expect(pValue(misses, tested, calibrated, alpha)).toBeCloseTo(sum(counts.slice(misses)) / sum(counts), 12);
  });
});

test("the p-value holds up for millions of rows", () => {
  const spread = Math.sqrt(2 * 5e6 * 0.09);
  expect(pValue(5e5 + Math.round(2 * spread), 5e6, 5e6, 0.1)).toBeCloseTo(0.02275, 3);
  expect(pValue(5e6, 5e6, 5e6, 0.1)).toBe(0);
  expect(pValue(1, 5e6, 5e6, 0.1)).toBe(1);
});

test("false alarms come at the exact rate, which is within the stated one", () => {
  const tails = Array.from({ length: 200 }, (_, misses) => pValue(misses, 200, 200, 0.1));
  const exact = tails.find((tail) => tail <= falseAlarmRate);
  expect(exact).toBeGreaterThan(falseAlarmRate / 2);
  expectMean(alarms({ rows: 400, trials: 12_000, draw: (random) => random.uniform() }), exact);
});

test.each([
  ["heavy ties", { draw: (random) => Math.floor(random.uniform() / 0.9) }],
  ["whole decibels", { draw: (random) => Math.round(3 * random.normal()) }],
  ["two tails around quantiles", { draw: (random) => random.normal(), score: "signed", band: true }],
])("false alarms stay rare with %s", (_, setting) => {
  const { mean, standardError } = alarms({ rows: 400, trials: 3000, ...setting });
  expect(mean).toBeLessThanOrEqual(falseAlarmRate + 3 * standardError);
});

test("errors that grow by half are caught, and errors that shrink are not an alarm", () => {
  const scaled = (factor) => (random, position) => random.normal() * (position < 0.5 ? 1 : factor);
  expect(alarms({ rows: 1000, trials: 200, draw: scaled(1.5) }).mean).toBeGreaterThan(0.95);
  expect(alarms({ rows: 1000, trials: 200, draw: scaled(0.5) }).mean).toBe(0);
});
