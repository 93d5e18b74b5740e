import { expect, test } from "vitest";
import { findingsOf } from "./findings.js";
import { toRows } from "./rows.js";

const verdict = (name, latency, product) => ({
  name,
  latencyMs: { mean: latency, standardError: 0.1 },
  product: { mean: product, standardError: 0.3 },
});
const verdicts = [verdict("cheap", 5.1, 1), verdict("fair", 4, 2), verdict("safe", 1, 10)];
const run = (bestEffort, batch, greedy, adaptive) => [
  Object.fromEntries(
    Object.entries({ "best-effort": bestEffort, batch, "epsilon-greedy": greedy, adaptive }).map(
      ([method, candidate]) => [method, { candidate, evaluations: 7 }],
    ),
  ),
];
const rows = toRows([5], [run(0, 1, 2, 1), run(1, null, 2, 1)], verdicts);
const [bestEffort, batch, greedy, adaptive] = rows;

test("a run that certifies nothing stays in the mean, as the costliest candidate", () => {
  expect(batch).toMatchObject({ product: 6, abstained: 1, broken: 0, usualChoice: "fair", bestProduct: 2 });
});

test("a choice is broken if the judge finds it above the target, and close calls are counted", () => {
  expect(bestEffort).toMatchObject({ product: 1.5, broken: 1, tooClose: 1 });
});

test("standard errors include the judge's, except where it cancels between two methods", () => {
  expect(adaptive.productError).toBeCloseTo(0.3, 12);
  expect(batch.productError).toBeCloseTo(Math.hypot(4, 0.15, 0.15), 12);
  expect(greedy.excess).toBe(8);
  expect(greedy.excessError).toBeCloseTo(Math.hypot(0.3, 0.3), 12);
  expect(toRows([5], [run(1, 1, 1, 1), run(2, 2, 2, 2)], verdicts)[2]).toMatchObject({ excess: 0, excessError: 0 });
});

test("findings follow the rows, also when adaptive testing loses", () => {
  expect(findingsOf(rows, 0.1)).toEqual([
    "Against epsilon-greedy testing, adaptive testing's product is lower at 5 ms. The widest gap is at 5 ms: 2.0 ± 0.3 against 10.0 ± 0.3.",
    "The products of adaptive testing and batch testing do not clearly differ at any target.",
    "Runs that certified nothing: batch, 1 of 2 at 5 ms.",
    "The products of adaptive testing and best-effort choice do not clearly differ at any target.",
    "The target is broken by 1 of 2 best-effort choices (1 too close to call), which have no guarantee, and by 0 of 5 certified ones.",
  ]);
  const reversed = toRows([5], [run(1, 1, 1, 2), run(1, 1, 1, 2)], verdicts);
  expect(findingsOf(reversed, 0.1)[0]).toMatch(/product is higher at 5 ms/);
});

test("findings warn of a broken guarantee, and name a target that nothing keeps", () => {
  const findings = findingsOf(toRows([0.5], new Array(10).fill(run(2, null, null, 2)), verdicts), 0.1);
  expect(findings[0]).toMatch(/^Warning: adaptive testing breaks the target of 0.5 ms in 10 of 10 runs/);
  expect(findings.at(-1)).toMatch(/^No candidate keeps 0.5 ms/);
});
