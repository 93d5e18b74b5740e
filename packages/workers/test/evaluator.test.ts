import { join } from "node:path";
import { openEvaluator, serveQueue } from "@cc/workers";
import { describe, expect, onTestFinished, test } from "vitest";
import { linesOf, scratch, skipRedis, startRedis, until } from "./helpers.js";

const code = { module: new URL("./fixtures/tasks.mjs", import.meta.url), name: "flaky" };

// One suite holds both implementations to the same behaviour.
describe.for(["threads", "a queue"])("on %s", (place) => {
  const it = test.skipIf(place === "a queue" && skipRedis);

  async function open(options = {}) {
    const queue = place === "a queue" ? (await startRedis()).queue : undefined;
    const server = queue && (await serveQueue(code, { queue, threads: 1 }));
    const evaluator = await openEvaluator(code, { threads: 1, queue, ...options });
    onTestFinished(() => Promise.all([evaluator.close(), server?.close()]));
    return evaluator;
  }

  const task = (how, times) => ({ input: { log: join(scratch(), "log"), how, times }, seed: 7 });

  it.each(["throwError", "throwLater", "exit", "spin"])("a task that does %s runs again with its seed", async (how) => {
    const evaluator = await open({ timeout: how === "spin" ? 1.5 : undefined });
    const flaky = task(how, 2);
    const output = { seed: 7, odd: Float64Array.of(Infinity, NaN) };
    expect(await evaluator.run(flaky)).toEqual({ failed: false, output, attempts: 3 });
    expect(linesOf(flaky.input.log)).toEqual(["7", "7", "7"]);
  });

  it("a task that keeps failing is reported, and the others go on", async () => {
    const evaluator = await open({ attempts: 2 });
    const outcomes = await Promise.all([task("exit", 9), task("exit", 0)].map((each) => evaluator.run(each)));
    expect(outcomes).toMatchObject([
      { failed: true, reason: expect.stringMatching(/exited with code 7/), attempts: 2 },
      { failed: false, attempts: 1 },
    ]);
  });

  it("a ConformalError rejects at once, with its fields", async () => {
    const refused = task("refuse", 9);
    await expect((await open()).run(refused)).rejects.toMatchObject({ name: "ConformalError", index: 3 });
    expect(linesOf(refused.input.log)).toEqual(["7"]);
  });

  it("closing rejects the tasks under way and those that wait, and calls none of them failed", async () => {
    const evaluator = await open({ attempts: 1 });
    const tasks = [task("spin", 9), task("spin", 9)];
    const outcomes = Promise.allSettled(tasks.map((each) => evaluator.run(each)));
    await until(() => linesOf(tasks[0].input.log).length > 0);
    await evaluator.close();
    expect((await outcomes).map(({ reason }) => reason.message)).toEqual(tasks.map(() => "The evaluator was closed."));
  });
});

test("the wait for a free thread is no part of a task's time", async () => {
  const evaluator = await openEvaluator({ module: code.module }, { threads: 1, timeout: 2, attempts: 1 });
  onTestFinished(() => evaluator.close());
  const outcomes = await Promise.all(
    Array.from({ length: 25 }, () => evaluator.run({ input: { wait: 100 }, seed: 0 })),
  );
  expect(outcomes.filter(({ failed }) => failed)).toEqual([]);
});
