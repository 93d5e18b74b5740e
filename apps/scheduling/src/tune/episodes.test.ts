import { expect, test } from "vitest";
import { chooseAll } from "./choose.js";
import { Episodes, firstEpisodes } from "./episodes.js";

const simulator = { maxLatencyMs: 10, candidates: [{ mean: 1 }, { mean: 4 }, { mean: 9 }] };
const problem = { candidates: 3, maxLatencyMs: 10, targets: [3, 5], budget: 50, delta: 0.1, seed: 0 };
const open = (run) => new Episodes({ run }, simulator, { seed: 0, budget: 50 });

test("no two runs or candidates, nor the judge, share a seed, and a run simulates each episode once", async () => {
  const seeds = [];
  const episodes = open(async ({ seed }) => (seeds.push(seed), { output: { latencyMs: 1, product: 1 } }));
  for (const source of [episodes.forJudge(), episodes.forRun(0), episodes.forRun(1)]) {
    for (const candidate of [0, 1, 2]) await firstEpisodes(source, candidate, 50);
  }
  expect(new Set(seeds).size).toBe(450);
  const source = episodes.forRun(2);
  await Promise.all([source(0, 0), source(0, 0)]);
  expect(episodes.simulated).toBe(451);
});

test("each method takes a candidate's episodes once each, and keeps to the budget", async () => {
  const asked = new Map();
  const source = async (candidate, number) => {
    asked.set(`${candidate} ${number}`, (asked.get(`${candidate} ${number}`) ?? 0) + 1);
    return { latencyMs: 5, product: candidate };
  };
  const [choices] = await chooseAll(source, { ...problem, targets: [3] }, () => {});
  // The even split serves two methods, and each adaptive test asks for itself.
  expect(Math.max(...asked.values())).toBe(3);
  expect([...asked.values()].reduce((sum, count) => sum + count)).toBe(150);
  expect(Object.values(choices).map(({ evaluations }) => evaluations)).toEqual([50, 50, 50, 50]);
});

test("failed episodes count as the worst latency, so a candidate that is quick only when it works is not chosen", async () => {
  const episodes = open(async ({ input: { candidate }, seed }) =>
    candidate.mean === 1 && seed % 4 > 0
      ? { failed: true, reason: "crash" }
      : { output: { latencyMs: candidate.mean === 9 ? 9 : 0, product: candidate.mean } },
  );
  const [choices] = await chooseAll(episodes.forRun(0), problem, () => {});
  expect(choices["best-effort"].candidate).toBe(1);
  expect(choices.adaptive.candidate).toBe(1);
  expect(choices["epsilon-greedy"].candidate).toBe(1);
  expect(episodes.failed).toBeGreaterThan(10);
});

test.each([
  [{ latencyMs: 11, product: 1 }, /latencyMs 11 for "mean 1" at seed \d+\. Return a number from 0 to/],
  [{ latencyMs: "1", product: 1 }, /latencyMs "1"/],
  [{ latencyMs: 1, product: NaN }, /product NaN/],
  [null, /latencyMs undefined/],
])("the result %j is refused", async (output, message) => {
  await expect(open(async () => ({ output })).forRun(0)(0, 0)).rejects.toThrow(message);
});
