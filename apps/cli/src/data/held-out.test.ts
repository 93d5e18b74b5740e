import { conformalQuantile, estimateMean, indexGroups, Random } from "@cc/core";
import { expect, test } from "vitest";
import { expectMean } from "#testing";
import { measureOnSplits } from "./held-out.js";

const options = { alpha: 0.1, seed: 0, samplesNeeded: 9 };
const method = {
  calibrate: ({ scores }) => conformalQuantile(scores, 0.1),
  judge: (threshold, { scores }) => ({
    covered: scores.map((score) => +(score <= threshold)),
    sizes: scores.map(() => threshold),
  }),
};
const uniform = (rows, random = new Random(1)) => ({
  rows,
  data: { scores: new Float64Array(rows).map(() => random.uniform()) },
});

test("coverage is that of a split, and the errors are those seen over fresh tables", () => {
  const random = new Random(2);
  const tables = Array.from({ length: 200 }, () => uniform(1000, random));
  const runs = tables.map((table, seed) => measureOnSplits(method, table, { ...options, seed }));
  expectMean(estimateMean(runs.map(({ coverage }) => coverage.mean)), 811 / 901);

  const rootMeanSquare = (values) => Math.sqrt(estimateMean(values.map((value) => value ** 2)).mean);
  // For uniform scores, the threshold is its own true coverage.
  const coverageErrors = runs.map(({ coverage }, at) => coverage.mean - method.calibrate(tables[at].data));
  const sizeErrors = runs.map(({ size }) => size.mean - 811 / 901);
  for (const [key, errors] of [
    ["coverage", coverageErrors],
    ["size", sizeErrors],
  ]) {
    const ratio = rootMeanSquare(runs.map((run) => run[key].standardError)) / rootMeanSquare(errors);
    expect(ratio).toBeGreaterThan(0.85);
    expect(ratio).toBeLessThan(1.25);
  }
});

test("a small table leaves out only as many rows as it can spare", () => {
  expect(measureOnSplits(method, uniform(9), options)).toBeUndefined();
  for (let rows = 10; rows < 30; rows++) {
    const measured = measureOnSplits(method, uniform(rows), options);
    expect(measured.calibrationSamples).toBeGreaterThanOrEqual(9);
    expect(measured.size.mean).toBeLessThan(1);
  }
  expect(measureOnSplits(method, uniform(10), options).coverage.mean).toBeCloseTo(0.9, 12);
});

test("too few rows cover always, at an infinite size", () => {
  for (const rows of [1, 8]) {
    expect(measureOnSplits(method, uniform(rows), options)).toMatchObject({
      coverage: { mean: 1 },
      size: { mean: Infinity },
    });
  }
});

test("no row of a tested episode calibrates, and an episode is one sample whatever its length", () => {
  const ids = Int32Array.from({ length: 300 }, (_, row) => (row < 200 ? row % 20 : 20));
  const spy = {
    calibrate: (data) => new Set(data.ids),
    judge: (seen, data) => ({
      covered: data.ids.map((id) => +seen.has(id)),
      sizes: data.ids.map((id) => (id === 20 ? 21 : 0)),
    }),
  };
  const measured = measureOnSplits(spy, { data: { ids }, rows: 300, episodes: indexGroups(ids, "ids") }, options);
  expect(measured).toMatchObject({ coverage: { mean: 0 }, size: { mean: 1 }, rows: 300 });
});

test("a huge table is measured on a part drawn from all along it", () => {
  const rows = 200_000;
  const measured = measureOnSplits(
    method,
    { rows, data: { scores: new Float64Array(rows).map((_, row) => row / rows) } },
    options,
  );
  expect(measured.rows).toBeLessThan(rows / 3);
  expectMean(measured.size, 0.9);
});
