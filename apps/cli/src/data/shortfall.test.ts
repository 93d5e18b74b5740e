import { calibrateIntervals } from "@cc/conformal";
import { estimateMean, indexGroups, Random } from "@cc/core";
import { controlRisk } from "@cc/risk-control";
import { expect, test } from "vitest";
import { checkRiskDrift } from "../risk/drift.js";
import { lossesAt, measureRisk } from "../risk/measure.js";
import { checkBlockDrift } from "./drift.js";
import { measure } from "./held-out.js";
import { checkCoverage, checkLoss, excessPValue, falseAlarmRate, shortfallPValue } from "./shortfall.js";

const trials = 2000;
const indices = (count) => Array.from({ length: count }, (_, index) => index);
const thresholds = [1, 1.4, 1.8, 2.2, 3, Infinity];

/** Blocks of four rows, which share the part `shared` of their variance. */
function draw(random, count, shared, scaleOf = () => 1) {
  const targets = Float64Array.from(
    indices(count).flatMap((block) => {
      const common = Math.sqrt(shared) * random.normal();
      return indices(4).map(() => scaleOf(block / count) * (common + Math.sqrt(1 - shared) * random.normal()));
    }),
  );
  const rows = targets.length;
  const blocks = indexGroups(
    indices(rows).map((row) => row >> 2),
    "episodes",
  );
  return { data: { targets, predictions: new Float64Array(rows) }, rows, blocks };
}

function lossesOf({ data, rows }) {
  const lost = new Float64Array(6 * rows).map(
    (_, at) => +(Math.abs(data.targets[Math.floor(at / 6)]) > thresholds[at % 6]),
  );
  return { data: lost, rows, columns: 6 };
}

const methodOf = (score) => ({
  calibrate: (data, episodes) => calibrateIntervals({ ...data, episodes }, { alpha: 0.1, score }),
  judge: (calibration, data) => ({ covered: calibration.predict(data).covers(data.targets), sizes: data.targets }),
});

/** A valid p-value is at most u in at most a share u of tables. Returns the share at the widest u. */
function expectValid(pValues) {
  const shares = [falseAlarmRate, 0.05, 0.3].map((level) => {
    const { mean } = estimateMean(pValues.map((p) => +(p <= level)));
    expect(mean).toBeLessThanOrEqual(level + 3 * Math.sqrt((level * (1 - level)) / pValues.length));
    return mean;
  });
  return shares[2];
}

test("for losses of 0 or 1, the bound lies above the exact tail, and within a factor of 3", () => {
  for (const misses of [12, 20, 35, 100]) {
    const exact = shortfallPValue({ coverage: { mean: 1 - misses / 100 }, rows: 100 }, 99, 0.1);
    const ratio = excessPValue({ mean: misses / 100, samples: 100 }, 99, 9) / exact;
    expect(ratio).toBeGreaterThanOrEqual(1);
    expect(ratio).toBeLessThan(3);
  }
  expect(excessPValue({ mean: 0, samples: 5 }, 0, -0.9)).toBe(1);
  expect(excessPValue({ mean: 1 + 1e-15, samples: 1 }, 99, 9)).toBeCloseTo(0.1, 6);
});

test.each([
  ["absolute", 19, 100],
  ["absolute", 99, 10],
  ["signed", 39, 60],
])("a shortfall of %s intervals is rare with %i and %i episodes of equal rows", (score, calibrated, samples) => {
  const random = new Random(1);
  const { calibrate, judge } = methodOf(score);
  const pValues = indices(trials).map(() => {
    const [first, second] = [calibrated, samples].map((count) => draw(random, count, 1));
    const fitted = calibrate(first.data, first.blocks.index);
    const measured = measure(judge(fitted, second.data), second.blocks);
    return checkCoverage(measured, { samples, grouped: true }, fitted.guarantee).pValue;
  });
  expect(expectValid(pValues)).toBeGreaterThan(0.03);
});

test("an excess loss is rare with exchangeable episodes", () => {
  const random = new Random(2);
  const pValues = indices(trials).map(() => {
    const [first, second] = [30, 60].map((count) => draw(random, count, 1));
    const fitted = controlRisk({ losses: lossesOf(first), thresholds, episodes: first.blocks.index }, { alpha: 0.1 });
    const measured = measureRisk(lossesAt(lossesOf(second), thresholds, fitted.threshold), second.blocks);
    return checkLoss(measured, 60, fitted.guarantee).pValue;
  });
  expect(expectValid(pValues)).toBeGreaterThan(0.01);
});

test("a tail above its limit is a shortfall, though the mean is below it", () => {
  const guarantee = { kind: "high-probability", alpha: 0.3, bound: 1, tail: 0.1, samples: 2000 };
  const check = (tailRisk) => checkLoss({ risk: { mean: tailRisk / 10 }, tailRisk }, 2000, guarantee).significant;
  expect([0.35, 0.9].map(check)).toEqual([false, true]);
});

function blockDrift(table, seed) {
  const method = methodOf("absolute");
  const pooled = method.calibrate(table.data, table.blocks.index);
  return checkBlockDrift(method, table, pooled, { alpha: 0.1, seed, samplesNeeded: 9 });
}

function blockRiskDrift(table, seed) {
  const calibrate = ({ losses }, episodes) => controlRisk({ losses, thresholds, episodes }, { alpha: 0.1 });
  const data = { losses: lossesOf(table) };
  const { threshold } = calibrate(data, table.blocks.index);
  return checkRiskDrift(calibrate, { data, rows: table.rows, thresholds, episodes: table.blocks }, threshold, { seed });
}

test.each([
  ["coverage", 0, blockDrift],
  ["coverage", 0.7, blockDrift],
  ["coverage", 1, blockDrift],
  ["loss", 0.7, blockRiskDrift],
])("drift in %s is rare with exchangeable blocks that share %d of their variance", (_, shared, check) => {
  const random = new Random(3);
  const pValues = indices(trials).map((seed) => check(draw(random, 60, shared), seed).pValue);
  expect(expectValid(pValues)).toBeGreaterThan(0.05);
});

test.each([blockDrift, blockRiskDrift])(
  "blocks whose errors grow are caught, and those that shrink are not",
  (check) => {
    const random = new Random(4);
    const alarms = (count, factor) =>
      indices(10).filter(
        (seed) =>
          check(
            draw(random, count, 0.5, (time) => (time < 0.5 ? 1 : factor)),
            seed,
          ).drifts,
      ).length;
    expect([alarms(200, 2), alarms(200, 0.5)]).toEqual([10, 0]);
  },
);

test("drift is caught among thousands of blocks, and where ties leave all of them covered", () => {
  const random = new Random(5);
  expect(
    blockDrift(
      draw(random, 5001, 0.5, (time) => 1 + time / 4),
      0,
    ).drifts,
  ).toBe(true);
  const table = draw(random, 60, 0);
  table.data.targets.fill(0).fill(1, 120);
  expect(blockDrift(table, 0).drifts).toBe(true);
});
