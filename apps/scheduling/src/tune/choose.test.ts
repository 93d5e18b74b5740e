import { deriveSeed, uniformAt } from "@cc/core";
import { expect, test } from "vitest";
import { chooseAll } from "./choose.js";

const RUNS = 200;
const tests = ["batch", "epsilon-greedy", "adaptive"];

/** For each method, its choice in every run. A latency is 0 or 10, the most that it can vary, and the target is 5. */
async function choices(means) {
  const runs = [];
  for (let seed = 0; seed < RUNS; seed++) {
    const source = async (candidate, number) => ({
      latencyMs: uniformAt(deriveSeed(seed, candidate), number) < means[candidate] / 10 ? 10 : 0,
      product: candidate,
    });
    const problem = { candidates: means.length, maxLatencyMs: 10, targets: [5], budget: 300, delta: 0.1, seed };
    runs.push((await chooseAll(source, problem, () => {}))[0]);
  }
  return (method, holds) => runs.filter((run) => holds(run[method].candidate)).length / RUNS;
}

const ALLOWED = 0.1 + 3 * Math.sqrt(0.09 / RUNS);

test("with every candidate just above the target, tests abstain, and best effort answers all the same", async () => {
  const share = await choices([5.001, 5.001, 5.001]);
  for (const method of tests) expect(share(method, (candidate) => candidate !== null)).toBeLessThanOrEqual(ALLOWED);
  expect(share("best-effort", (candidate) => candidate !== null)).toBe(1);
});

test("beside cheap candidates just above the target, tests take the dear, safe one and best effort does not", async () => {
  const share = await choices([5.001, 5.001, 2]);
  for (const method of tests) expect(share(method, (candidate) => candidate === 2)).toBeGreaterThan(1 - ALLOWED);
  expect(share("best-effort", (candidate) => candidate === 2)).toBeLessThan(0.4);
});
