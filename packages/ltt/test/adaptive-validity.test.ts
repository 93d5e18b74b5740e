import { estimateMean } from "@cc/core";
import { expect, test } from "vitest";
import { ascending, expectMean, upTo } from "#testing";
import { coin, expectErrorRate, falseShare, fifty, playOut, showFigure } from "./helpers.mjs";

const NULL = 0.300001;
const variants = [
  {},
  { procedure: "bonferroni" },
  { procedure: "e-bh" },
  { bet: "agrapa" },
  { bet: "ons" },
  { bet: "unit" },
  { acquisition: "epsilon-greedy" },
  { acquisition: "round-robin" },
  { costs: [3, 2, 1] },
];
const cases = [[{}, 1], [{ procedure: "e-bh" }, 1], ...variants.map((options) => [options, 32])];

test.each(cases)("%j with %i in flight: all just above alpha", (options, inFlight) => {
  const risks = [NULL, NULL, NULL];
  // Stopping at the first certificate, whatever is still in flight, is the hardest case.
  const stop = (adaptive) => adaptive.certified.length > 0;
  const runs = upTo(400).map((seed) =>
    playOut(risks, { ...options, alpha: 0.3, budget: 300, seed }, { inFlight, stop }),
  );
  const errors = runs.map((run) => falseShare(run, risks, 0.3));
  expectErrorRate(expect.getState().currentTestName, errors, 0.003);
});

test.each(cases)("%j with %i in flight: good and bad mixed", (options, inFlight) => {
  const risks = [0.05, NULL, NULL];
  const runs = upTo(300).map((seed) =>
    playOut(risks, { ...options, alpha: 0.3, budget: 400, seed }, { inFlight, patience: 64 }),
  );
  const errors = runs.map((run) => falseShare(run, risks, 0.3));
  expectErrorRate(expect.getState().currentTestName, errors, 0.003);
  expect(estimateMean(runs.map((run) => +run.certified.includes(0))).mean).toBeGreaterThan(0.9);
});

test("a lone candidate uses up nearly all of delta, with 32 in flight and the good results first", () => {
  const runs = upTo(1500).map((seed) => playOut([NULL], { alpha: 0.3, budget: 200, seed }, { inFlight: 32 }));
  expectErrorRate(
    "a lone candidate",
    runs.map((run) => run.certified.length),
    0.06,
  );
});

test("an e-value keeps a mean of 1 when it is read as soon as only bad results are out", () => {
  const stop = (adaptive) => adaptive.asked === 4 && adaptive.pending.every(({ seed }) => coin(0.5, seed));
  const options = { alpha: 0.5, procedure: "e-bh", budget: 4 };
  const values = upTo(3000).map((seed) => playOut([0.5], { ...options, seed }, { inFlight: 4, stop }).eValues[0]);
  expectMean(estimateMean(values), 1);
});

function medianEvaluations(options, runs, inFlight) {
  const counts = upTo(runs).map(
    (seed) => playOut(fifty, { ...options, wanted: 3, seed }, { inFlight, patience: inFlight }).evaluations,
  );
  const median = ascending(counts)[runs >> 1];
  showFigure(`evaluations, ${JSON.stringify({ ...options, inFlight })}`, median);
  return median;
}

test("the default certifies three of fifty within 1,500 evaluations, and half of what epsilon-greedy needs", () => {
  const ours = medianEvaluations({}, 201);
  expect(ours).toBeLessThanOrEqual(1500);
  expect(ours).toBeLessThanOrEqual(medianEvaluations({ acquisition: "epsilon-greedy" }, 101) / 2);
  expect(medianEvaluations({}, 101, 32)).toBeLessThan(2 * ours);
  expect(medianEvaluations({ acquisition: "round-robin" }, 21)).toBeGreaterThan(5 * ours);
});

test("it also needs fewer than epsilon-greedy with our bet or with ONS", () => {
  for (const bet of ["kelly", "ons"]) {
    expect(medianEvaluations({ bet }, 201)).toBeLessThan(
      medianEvaluations({ bet, acquisition: "epsilon-greedy" }, 201),
    );
  }
});

test("on one budget, it finds a cheaper candidate than epsilon-greedy", () => {
  const risks = upTo(33).map((step) => 0.3 * (step / 33) ** 2);
  const costs = risks.map((risk) => 1 - risk);
  const [ours, greedy] = ["optimistic", "epsilon-greedy"].map((acquisition) => {
    const chosen = upTo(30).map((seed) => playOut(risks, { acquisition, costs, budget: 4000, seed }).chosen);
    return estimateMean(chosen.map((candidate) => costs[candidate] ?? 1));
  });
  expect(ours.mean).toBeLessThan(greedy.mean - 2 * Math.hypot(ours.standardError, greedy.standardError));
});
