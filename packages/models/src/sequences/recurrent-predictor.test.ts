import { estimateMean, load, Random, rowOf } from "@cc/core";
import { expect, test } from "vitest";
import { errorOf, upTo } from "#testing";
import { loadBackend } from "../backend.js";
import { loaders, recurrentPredictor } from "./index.js";

const random = new Random(1);

/** A level near 1000, and then a climb or a fall of 10 a step, with noise of 1. */
function forks(count) {
  const series = upTo(count).map(() => {
    const [level, slope] = [1000 + 20 * random.normal(), random.integer(2) ? 10 : -10];
    return [0, 0, 0, 0, 0, 0, 1, 2, 3].map((steps) => level + slope * steps + random.normal());
  });
  return { past: series.map((row) => row.slice(0, 6)), futures: series.map((row) => row.slice(6)) };
}

const small = { hidden: 16, components: 3 };
const model = await recurrentPredictor({ ...small, updates: 400 }).fit(forks(2000), { seed: 1 });
const fresh = forks(150);
const pathsOf = ({ samples: { data, steps } }) =>
  upTo(data.length / steps).map((at) => [...data.subarray((at - 1) * steps, at * steps)]);
const shareOf = (items, holds) => items.filter(holds).length / items.length;
const flat = Array(6).fill(1000);

test("it learns both modes, and each sample keeps to one", () => {
  const paths = pathsOf(model.sample([flat], { count: 1000, seed: 1 }));
  for (const slope of [10, -10]) {
    expect(
      shareOf(paths, (path) => path.every((y, step) => Math.abs(y - 1000 - slope * (step + 1)) < 5)),
    ).toBeGreaterThan(0.42);
  }
});

test("its likelihood nears the true law's, and cannot pass it", () => {
  const best = -Math.log(2) - 1.5 * Math.log(2 * Math.PI * Math.E);
  const { mean } = estimateMean(model.logLikelihoods(fresh));
  expect(mean).toBeGreaterThan(best - 0.8);
  expect(mean).toBeLessThan(best + 0.2);
});

test("the likelihood is a density, and is the one given with the samples", () => {
  const grid = upTo(2000).map((at) => [900 + at / 10]);
  const densities = model.logLikelihoods({ past: grid.map(() => flat), futures: grid }).map(Math.exp);
  expect(densities.reduce((a, b) => a + b) / 10).toBeCloseTo(1, 3);
  const drawn = model.sample([flat], { count: 20, seed: 3 });
  const again = model.logLikelihoods({ past: Array(20).fill(flat), futures: pathsOf(drawn) });
  again.forEach((value, at) => expect(drawn.logLikelihoods.data[at]).toBeCloseTo(value, 3));
});

test("steps that have been seen settle the mode, and without jitter a mode's samples bunch", () => {
  const ends = (jitter) =>
    pathsOf(model.sample([[...flat, 990]], { count: 200, seed: 1, jitter })).map((path) => path[1]);
  expect(shareOf(ends(1), (y) => Math.abs(y - 970) < 5)).toBeGreaterThan(0.95);
  expect(shareOf(ends(0), (y) => Math.abs(y - 970) < 1)).toBeGreaterThan(
    shareOf(ends(1), (y) => Math.abs(y - 970) < 1) + 0.15,
  );
});

test.each([1, 7, 600])("with %i samples each, batching changes no bit, and the seed and the number do", (count) => {
  const past = fresh.past.slice(0, count > 100 ? 4 : 150);
  const whole = model.sample(past, { count, seed: 5 });
  const edges = [0, 0, 1, 3, past.length];
  const parts = edges
    .slice(1)
    .map((end, at) => model.sample(past.slice(edges[at], end), { count, seed: 5, firstSeries: edges[at] }));
  expect(parts.flatMap(pathsOf)).toEqual(pathsOf(whole));
  expect(parts[3].logLikelihoods.data.subarray(0, count)).toEqual(rowOf(whole.logLikelihoods, 3));
  for (const options of [{ seed: 6 }, { seed: 5, firstSeries: 1 }]) {
    expect(pathsOf(model.sample([past[0]], { count, ...options }))[0]).not.toEqual(pathsOf(whole)[0]);
  }
});

test("it saves and loads whole, and a damaged state is refused", async () => {
  const loaded = await load(JSON.stringify(model), loaders);
  expect(loaded.sample(fresh.past, { count: 4, seed: 1 })).toEqual(model.sample(fresh.past, { count: 4, seed: 1 }));
  const saved = model.toJSON();
  expect(errorOf(() => load({ ...saved, state: { ...saved.state, hidden: 17 } }, loaders)).code).toBe("invalid-state");
});

test("angles are learned across the seam", async () => {
  const wrap = (angle) => angle - 360 * Math.round(angle / 360);
  const series = upTo(500)
    .map(() => 360 * random.uniform())
    .map((start) => [0, 1, 2, 3].map((step) => wrap(start + 20 * step + random.normal())));
  const data = { past: series.map((row) => row.slice(0, 3)), futures: series.map((row) => row.slice(3)) };
  const turning = await recurrentPredictor({ ...small, updates: 200 }).fit(data, { seed: 1, period: 360 });
  const paths = pathsOf(turning.sample([[130, 150, 170]], { count: 100, seed: 1 }));
  expect(shareOf(paths, ([angle]) => Math.abs(angle + 170) < 5)).toBeGreaterThan(0.95);
});

test("the seed decides the model, constant and wild series stay finite, and no tensor is left", async () => {
  const { tf, name } = await loadBackend();
  const before = tf.memory().numTensors;
  const constant = { past: [[5, 5]], futures: [[5]] };
  const [first, again, other] = await Promise.all(
    [1, 1, 2].map((seed) => recurrentPredictor({ ...small, updates: 30 }).fit(constant, { seed })),
  );
  expect(first.toJSON()).toEqual(again.toJSON());
  expect(first.toJSON()).not.toEqual(other.toJSON());
  expect(first.sample([[1e200, -1e200]], { count: 9, seed: 1 }).samples.data.every(Number.isFinite)).toBe(true);
  expect([first.backend, tf.memory().numTensors]).toEqual([name, before]);
});

test("bad input is named", async () => {
  const fit = (data) => recurrentPredictor().fit(data, { seed: 1 });
  await expect(fit({ past: [[1, NaN]], futures: [[1]] })).rejects.toThrow(/past at row 0, column 1/);
  await expect(fit({ past: [], futures: [] })).rejects.toThrow(/nothing to train on/);
  await expect(fit({ past: [[1, 2]], futures: [] })).rejects.toThrow(/futures has 0 rows/);
  expect(() => model.sample([[1, 2]], { count: 1, seed: 1 })).toThrow(/Pass at least 6/);
  expect(() => model.sample([flat], { count: 1, steps: 4, seed: 1 })).toThrow(/learned 3 steps/);
  expect(errorOf(() => recurrentPredictor({ updates: 0 })).argument).toBe("updates");
});
