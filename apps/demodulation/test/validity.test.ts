import { conformalRank, deriveSeed } from "@cc/core";
import { apsk8 } from "@cc/wireless";
import { expect, test } from "vitest";
import { dataFile, expectMean, hasData } from "#testing";
import { readRecording } from "../src/few-shot/recording.js";
import { toRows } from "../src/few-shot/rows.js";
import { columnDefaults } from "../src/few-shot/settings.js";
import { runTrial } from "../src/few-shot/trial.js";

const simulation = (snrDb) => ({ constellation: apsk8(), simulator: "iq-imbalance", snrDb });

/** The study's rows for one case, on this thread. */
async function measure(shared, trials, entry) {
  const input = { alpha: 0.1, folds: 4, testSymbols: 96, name: entry.model, ...entry };
  const outputs = [];
  for (let trial = 0; trial < trials; trial++)
    outputs.push(await runTrial(input, { seed: deriveSeed(0, trial), shared }));
  return toRows([input], () => outputs);
}

/** Without ties, calibrating on n scores covers exactly k / (n + 1). */
function expectExactCoverage(row, n, alpha = 0.1) {
  expectMean({ mean: row.coverage, standardError: row.coverageError }, conformalRank(n, alpha) / (n + 1));
}

// From an independent simulation over 100 channels: coverage and mean size of the naive, split and 4-fold sets.
test.each([
  [8, 12, [0.71, 1.9], [1, 8], [0.92, 6.6]],
  [5, 20, [0.79, 2.5], [0.9, 5.8], [0.93, 5.6]],
])("the mlp agrees with the reference at %i dB and %i pilots", async (snrDb, pilots, ...reference) => {
  const trials = 30;
  const rows = await measure(simulation(snrDb), trials, {
    model: "mlp",
    pilots,
    methods: ["naive", "split", "k-fold"],
  });
  // The reference has the same spread for each channel as we have.
  const widen = Math.sqrt(1 + trials / 100);
  rows.forEach((row, place) => {
    expectMean({ mean: row.coverage, standardError: widen * row.coverageError }, reference[place][0]);
    expectMean({ mean: row.meanSize, standardError: widen * row.meanSizeError }, reference[place][1]);
  });
});

test.each([
  [12, 2.0],
  [20, 1.6],
])("channel-fit with full keeps its coverage at %i pilots, with at most %f symbols", async (pilots, most) => {
  const input = { model: "channel-fit", pilots, methods: ["full"], testSymbols: 48 };
  const [row] = await measure(simulation(8), 300, input);
  expectExactCoverage(row, pilots);
  expect(row.provenCoverage).toBe(0.9);
  expect(row.meanSize).toBeLessThanOrEqual(most);
  // A receiver that knows the channel needs 1.14.
  expect(row.meanSize).toBeGreaterThan(1.14);
});

test("split covers exactly what its rank says, and cross-validation at least what it proves", async () => {
  const input = { model: "channel-fit", pilots: 18, methods: ["split", "k-fold", "leave-one-out"], testSymbols: 24 };
  const [split, ...crossed] = await measure(simulation(5), 500, input);
  expectExactCoverage(split, 9);
  expect(crossed.map((row) => row.provenCoverage.toFixed(3))).toEqual(["0.527", "0.800"]);
  for (const row of crossed) expect(Math.abs(row.coverage - 0.93)).toBeLessThan(0.05);
});

test.skipIf(!hasData)("on measured 64-QAM, 200 pilots cover 99% with at most 1.3 symbols", async () => {
  const { recording } = await readRecording(dataFile("opendpd_qam64", "DPA_200MHz_symbols.csv"), columnDefaults);
  const input = { model: "channel-fit", pilots: 200, methods: ["full"], alpha: 0.01, testSymbols: 48 };
  const [row] = await measure(recording, 80, input);
  expectExactCoverage(row, 200, 0.01);
  expect(row.meanSize).toBeLessThanOrEqual(1.3);
  expect(row.meanSize).toBeGreaterThan(1);
});
