import { Random, take } from "@cc/core";
import { bettingBound, hoeffdingBentkusBound } from "@cc/evidence";
import { expect, test } from "vitest";
import { upTo } from "#testing";
import { controlRisk, distanceToSet, INEQUALITIES, perStepMiscoverage } from "./index.js";

const random = new Random(2);
const thresholds = upTo(40).map((step) => step / 40);
const drawScores = (rows) => upTo(rows).map(() => upTo(5).map(() => random.uniform()));
const tableOf = (loss, grid) => {
  const columns = grid.map((threshold) => loss.at(threshold));
  return { loss: (row, threshold) => columns[grid.indexOf(threshold)][row], rows: loss.rows, thresholds: grid };
};

test.each([
  ["betting", bettingBound],
  ["hoeffding-bentkus", hoeffdingBentkusBound],
])("%s equals a walk down the upper confidence bounds, for the mean and for a tail", (inequality, upperBound) => {
  for (let seed = 0; seed < 8; seed++) {
    const loss = perStepMiscoverage({ scores: drawScores(150) });
    const order = new Random(seed).permutation(150);
    const walk = (alpha, delta, pivot, tail) => {
      const failed = thresholds.findLastIndex((threshold) => {
        const excess = take(loss.at(threshold), order).map((lost) => Math.max(0, lost - pivot) / (1 - pivot));
        return pivot + ((1 - pivot) * upperBound(excess, { delta })) / tail > alpha;
      });
      return thresholds[failed + 1] ?? Infinity;
    };
    const at = (options) => controlRisk(tableOf(loss, thresholds), { delta: 0.1, inequality, seed, ...options });
    expect(at({ alpha: 0.2 }).threshold).toBe(walk(0.2, 0.1, 0, 1));
    expect(at({ alpha: 0.6, tail: 0.3, pivot: 0.25 }).threshold).toBe(walk(0.6, 0.1, 0.25, 0.3));
    const shared = [0, 0.15, 0.3, 0.42, 0.51].map((pivot) => walk(0.6, 0.02, pivot, 0.3));
    expect(at({ alpha: 0.6, tail: 0.3 }).threshold).toBe(Math.min(...shared));
  }
});

test("with no grid, Hoeffding-Bentkus gives what a grid of every score does, and betting comes close to its", () => {
  const scores = drawScores(200);
  const loss = perStepMiscoverage({ scores });
  const episodes = upTo(200).map((row) => Math.floor(row ** 0.9));
  const both = (inequality) =>
    [{ loss }, tableOf(loss, scores.flat())].map(
      (data) => controlRisk({ ...data, episodes }, { alpha: 0.2, delta: 0.1, inequality }).threshold,
    );
  const [exact, gridded] = both("hoeffding-bentkus");
  expect(exact).toBe(gridded);
  const [betting, walked] = both("betting");
  expect(Math.abs(betting - walked)).toBeLessThan(0.005);
  expect(betting).toBeLessThan(exact);
});

test.each(INEQUALITIES)("%s puts the radius where the bound meets alpha", (inequality) => {
  const loss = distanceToSet({ distances: upTo(500).map(() => 4 * random.uniform()) });
  const { threshold } = controlRisk({ loss }, { alpha: 0.5, bound: 4, delta: 0.1, inequality });
  const losses = take(loss.at(threshold), new Random(0).permutation(500)).map((lost) => lost / 4);
  const bound = 4 * (inequality === "betting" ? bettingBound : hoeffdingBentkusBound)(losses, { delta: 0.1 });
  expect(Math.abs(bound - 0.5)).toBeLessThan(0.01);
});

test.each(INEQUALITIES)("the number of samples that %s asks for is the first that can pass", (inequality) => {
  for (const options of [{ alpha: 0.1 }, { alpha: 0.003 }, { alpha: 0.3, tail: 0.1 }, { alpha: 0.1, delta: 0.9 }]) {
    const at = (rows) => controlRisk({ loss: () => 0, rows, thresholds: [1] }, { delta: 0.1, inequality, ...options });
    const { samplesNeeded } = at(0).guarantee;
    expect([at(samplesNeeded - 1).threshold, at(samplesNeeded).threshold]).toEqual([Infinity, 1]);
  }
});
