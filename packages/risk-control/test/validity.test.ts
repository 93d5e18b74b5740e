import { estimateMean, Random } from "@cc/core";
import { describe, expect, test } from "vitest";
import { expectMean, upTo } from "#testing";
import * as risk from "../src/index.js";

const { controlRisk } = risk;

/** Runs `trial` on fresh calibration data again and again. It draws from its own stream. */
function redraw(trials, trial) {
  const random = new Random(1);
  const uniforms = (count) => new Float64Array(count).map(() => random.uniform());
  return estimateMean(upTo(trials).map(() => trial(uniforms, random)));
}

function expectWithin({ mean, standardError }, low, high) {
  expect(mean).toBeGreaterThanOrEqual(low - 3 * standardError);
  expect(mean).toBeLessThanOrEqual(high + 3 * standardError);
}

/** The true risk of a threshold on scores that are uniform on [0, 1]. */
const missedShare = (threshold) => Math.min(1, Math.max(0, 1 - threshold));
const meanDistance = (radius) => missedShare(radius) ** 2 / 2;

const exactLosses = {
  miscoverage: [(uniforms, rows) => risk.miscoverage({ scores: uniforms(rows) }), missedShare],
  "false negatives": [
    (uniforms, rows) => {
      const flags = uniforms(8 * rows).map((draw, at) => +(at % 8 === 0 || draw < 0.4));
      const [scores, positives] = [uniforms(8 * rows), flags].map((data) => ({ data, rows, columns: 8 }));
      return risk.falseNegativeRate({ scores, positives });
    },
    missedShare,
  ],
  distance: [(uniforms, rows) => risk.distanceToSet({ distances: uniforms(rows) }), meanDistance],
};

describe("the mean loss is at most alpha, and within 2 · bound / (n + 1) of it", () => {
  test.each(Object.keys(exactLosses).flatMap((name) => [24, 200].map((rows) => [name, rows])))(
    "%s, %i rows",
    (name, rows) => {
      const [draw, riskOf] = exactLosses[name];
      const trial = (uniforms) =>
        riskOf(controlRisk({ loss: draw(uniforms, rows) }, { alpha: 0.1, bound: 1 }).threshold);
      expectWithin(redraw(3000, trial), 0.1 - 2 / (rows + 1), 0.1);
    },
  );

  test("episodes whose rows all agree count once each", () => {
    const episodes = upTo(19).flatMap((id) => Array(id).fill(id - 1));
    const trial = (uniforms) => {
      const levels = uniforms(19);
      const loss = risk.miscoverage({ scores: episodes.map((id) => levels[id]) });
      return missedShare(controlRisk({ loss, episodes }, { alpha: 0.1 }).threshold);
    };
    expectMean(redraw(3000, trial), 0.1);
  });
});

describe.each(risk.INEQUALITIES)("%s fails in at most a share delta of draws", (inequality) => {
  const options = { alpha: 0.1, bound: 1, delta: 0.1, inequality };

  test.each(Object.keys(exactLosses))("%s, with no grid", (name) => {
    const [draw, riskOf] = exactLosses[name];
    const risks = [];
    const trial = (uniforms) => {
      risks.push(riskOf(controlRisk({ loss: draw(uniforms, 300) }, options).threshold));
      return +(risks.at(-1) > 0.1);
    };
    expectWithin(redraw(name === "distance" ? 300 : 1000, trial), 0, 0.1);
    expect(estimateMean(risks).mean).toBeGreaterThan(0.06);
  });

  test.each(["as drawn", "sorted"])("on a table whose risk is a hair above alpha, with rows %s", (order) => {
    const trial = (uniforms, random) => {
      const scores = order === "sorted" ? uniforms(400).sort() : uniforms(400);
      const data = { loss: (row, threshold) => +(scores[row] > threshold), rows: 400, thresholds: [0.8999, 0.95, 1] };
      return +(controlRisk(data, { ...options, seed: random.integer(2 ** 30) }).threshold < 0.9);
    };
    expectWithin(redraw(2000, trial), 0.02, 0.1);
  });

  test.each([undefined, 0.2])("for the worst fifth of the losses, with the pivot %s", (pivot) => {
    const tailRisk = (radius) => (radius < 0.8 ? 0.9 - radius : meanDistance(radius) / 0.2);
    const thresholds = upTo(50).map((step) => 0.5 + step / 100 - 1e-6);
    const risks = [];
    const trial = (uniforms) => {
      const distances = uniforms(1000);
      const data = { loss: (row, radius) => Math.max(0, distances[row] - radius), rows: 1000, thresholds };
      risks.push(tailRisk(controlRisk(data, { ...options, alpha: 0.3, tail: 0.2, pivot }).threshold));
      return +(risks.at(-1) > 0.3);
    };
    expectWithin(redraw(200, trial), 0, 0.1);
    expect(estimateMean(risks).mean).toBeGreaterThan(0.2);
  });
});

test("the union of the folds' sets keeps alpha, also for a fit that jumps with every row", () => {
  const folds = upTo(38).map((row) => row % 19);
  const measure = (fit) =>
    redraw(4000, (uniforms) => {
      const [fresh, ...targets] = uniforms(39);
      const centres = upTo(19).map((_, fold) => fit(targets.filter((_, row) => folds[row] !== fold)));
      const loss = risk.miscoverage({ scores: targets.map((target, row) => Math.abs(target - centres[folds[row]])) });
      const { threshold } = risk.controlCrossRisk({ loss, folds }, { alpha: 0.2 });
      return +centres.every((centre) => Math.abs(fresh - centre) > threshold);
    });
  const sum = (targets) => targets.reduce((a, b) => a + b);
  const steady = measure((targets) => sum(targets) / 36);
  expectWithin(steady, 0.2 - 2 / 20, 0.2);
  const jumpy = measure((targets) => 0.4 + (sum(targets) % 0.2));
  expectWithin(jumpy, 0, 0.2);
});

test("both routes keep a mean cost, and come near it on the cost that is worst for each", () => {
  const byCoverage = redraw(4000, (uniforms) => {
    const { threshold } = controlRisk({ loss: risk.miscoverage({ scores: uniforms(19) }) }, { alpha: 0.1 });
    const level = risk.levelByCoverage({ alpha: 1, maxCost: 5.5, miscoverage: 0.1 });
    return uniforms(1)[0] > threshold ? 5.5 : level;
  });
  expectMean(byCoverage, 1);
  const byLipschitz = redraw(1000, (uniforms) => {
    const loss = risk.distanceToSet({ distances: uniforms(199) });
    const { threshold } = controlRisk({ loss }, { alpha: 0.05, bound: 1 });
    const level = risk.levelByLipschitz({ alpha: 1, lipschitz: 4, meanDistance: 0.05 });
    return level + 4 * meanDistance(threshold);
  });
  expectWithin(byLipschitz, 1 - (4 * 2) / 200, 1);
});

test("a risk-averse action earns its value in a share 1 − alpha of rows, though the model is overconfident", () => {
  const utilities = [
    [10, 2, 2, 4],
    [0, 10, 3, 7],
    [0, 3, 10, 8],
    [1, 4, 4, 10],
  ];
  const normalize = (weights) => weights.map((weight) => weight / weights.reduce((a, b) => a + b));
  const earned = redraw(500, (uniforms, random) => {
    const truths = upTo(59).map(() => normalize(upTo(4).map(() => Math.exp(2 * random.normal()))));
    const labels = Array.from(uniforms(59), (left, row) => truths[row].findIndex((p) => (left -= p) < 0));
    const probabilities = truths.map((row) => normalize(row.map((p) => p ** 2)));
    const known = { probabilities: probabilities.slice(20), labels: labels.slice(20), utilities };
    const fresh = { probabilities: probabilities.slice(0, 20) };
    const { actions, values } = risk.calibrateDecisions(known, { alpha: 0.1 }).predict(fresh);
    return estimateMean(values.map((value, row) => +(utilities[labels[row]][actions[row]] >= value))).mean;
  });
  expectWithin(earned, 0.9, 0.925);
});
