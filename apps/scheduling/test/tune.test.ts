import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { renderHtml } from "@cc/report";
import { serveQueue } from "@cc/workers";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { skipRedis, startRedis } from "../../../packages/workers/test/helpers.js";
// Threads can only run built files.
import { tune, tuneEpisode } from "../dist/index.js";

const folder = mkdtempSync(join(tmpdir(), "cc-scheduling-"));
afterAll(() => rmSync(folder, { recursive: true }));
let count = 0;
function write(text) {
  const path = join(folder, `${count++}.mjs`);
  writeFileSync(path, text);
  return path;
}

const small = {
  schedulers: ["knapsack"],
  compensation: [0.75, 0.85, 1],
  targets: [15, 60],
  budget: 120,
  runs: 2,
  judgeEpisodes: 10,
};
const result = await tune.run({ ...small, threads: 2 });

test("on the downlink, a loose target buys a lower product, and adaptive testing is no worse than epsilon-greedy", () => {
  const rowOf = (method, target) => result.rows.find((row) => row.method === method && row.targetMs === target);
  expect(rowOf("batch", 15)).toMatchObject({ abstained: 2, usualChoice: null });
  expect(rowOf("adaptive", 60)).toMatchObject({ abstained: 0, broken: 0, usualChoice: "knapsack, compensation 0.75" });
  expect(rowOf("adaptive", 60).product).toBeLessThan(rowOf("adaptive", 15).product);
  for (const target of small.targets) expect(rowOf("epsilon-greedy", target).excess).toBeGreaterThanOrEqual(0);
});

test("a row depends neither on the threads nor on the other targets", async () => {
  expect((await tune.run({ ...small, targets: [60], threads: 1 })).rows).toEqual(result.rows.slice(4));
});

test("the page has its figures, and says that the simulator is a stand-in", async () => {
  const page = await renderHtml(result);
  expect(page.match(/<figure/g)).toHaveLength(3);
  expect(page).toContain("stand-in");
});

test.skipIf(skipRedis)("a queue gives the same rows, and its password is not in the result", async () => {
  const { queue } = await startRedis("open-sesame");
  const server = await serveQueue(tuneEpisode, { queue, threads: 1 });
  onTestFinished(() => server.close());
  const queued = await tune.run({ ...small, targets: [60], queue });
  expect(queued.rows).toEqual(result.rows.slice(4));
  expect(JSON.stringify(queued)).not.toContain("open-sesame");
});

const own = { targets: [5], budget: 100, runs: 2, judgeEpisodes: 20, threads: 1 };
const HEAD = "export const maxLatencyMs = 10; export const candidates = [{ watts: 1 }, { watts: 3 }, { watts: 9 }];";
const WORKS = "export default ({ candidate: { watts } }) => ({ latencyMs: 9 / watts, product: watts });";

test("a researcher's simulator brings its own candidates and bound", async () => {
  const { rows, notes } = await tune.run({ ...own, simulator: write(HEAD + WORKS) });
  expect(rows.at(-1)).toMatchObject({ method: "adaptive", usualChoice: "watts 3", product: 3, bestProduct: 3 });
  expect(notes.join()).not.toContain("stand-in");
});

test("without candidates it gets the grid, each point once, and its failures are reported", async () => {
  const simulator = write(`export const maxLatencyMs = 10;
    export default ({ candidate: { fairness = 9 } }, { seed }) => { if (seed % 10 === 0) throw new Error("lost"); return { latencyMs: 0, product: fairness }; };`);
  const grid = { schedulers: ["round-robin", "channel-aware"], compensation: [1, 1], fairness: [2, 0.5] };
  const { summary, rows, notes } = await tune.run({ ...own, ...grid, simulator });
  expect(summary).toContain("among 3 candidates");
  expect(rows[0].usualChoice).toBe("channel-aware, compensation 1, fairness 0.5");
  expect(notes.at(-1)).toMatch(/episodes failed at every attempt.*lost/);
});

test.each([
  [{ targets: [160] }, /targets has 160, but no latency counts for more than 160/],
  [{ budget: 32 }, /budget is 32, less than one episode for each of 33/],
  [{ runs: 10_000, budget: 100_000 }, /needs more than 2³² seeds/],
  [{ queueName: "cell" }, /queueName applies only with a queue/],
  [{ queue: "localhost" }, /queue must have the form redis/],
  [{ simulator: join(folder, "absent.mjs") }, /is not a file/],
  [{ simulator: write("export default {") }, /Loading .* failed/],
  [{ simulator: write(HEAD) }, /export default must be a function/],
  [{ simulator: write(WORKS) }, /export maxLatencyMs must be a positive number/],
  [{ simulator: write(HEAD + WORKS), fairness: [1] }, /fairness does not apply/],
  [
    { simulator: write(`${HEAD} export default () => { throw new Error("oops"); };`) },
    /failed in 20 of 20 episodes.*oops/,
  ],
])("bad settings %# are refused with the cause", async (settings, message) => {
  await expect(tune.run({ ...own, ...settings })).rejects.toThrow(message);
});
