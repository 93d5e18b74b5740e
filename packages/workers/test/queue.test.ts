import { join } from "node:path";
import { inspect } from "node:util";
import { openEvaluator, queueAddress, runTasks, serveQueue } from "@cc/workers";
import { Redis } from "ioredis";
import { describe, expect, onTestFinished, test } from "vitest";
import { errorOf } from "#testing";
import { kill, linesOf, scratch, skipRedis, start, startRedis, until } from "./helpers.js";

const module = new URL("./fixtures/tasks.mjs", import.meta.url);
const flaky = { module, name: "flaky" };
const stuckOnce = () => ({ input: { log: join(scratch(), "log"), how: "spin", times: 1 }, seed: 7 });
const quick = (seed) => ({ input: { wait: 0 }, seed });

async function closing(opening) {
  const opened = await opening;
  onTestFinished(() => opened.close());
  return opened;
}

function client(queue) {
  const redis = new Redis(queue).on("error", () => {});
  onTestFinished(() => redis.disconnect());
  return redis;
}

test("an address is shown without its password, and a bad one is not shown at all", () => {
  expect(queueAddress("rediss://me:se%2Fcret@example.org:6380/2")).toBe("rediss://example.org:6380/2");
  for (const bad of [
    "me:secret@host",
    "redis://me:1/secret@host",
    "redis://host?password=secret",
    "redis://:secret%@h",
  ]) {
    expect(errorOf(() => queueAddress(bad)).message).toMatch(/^queue must have the form(?!.*secret)/);
  }
});

describe.skipIf(skipRedis)("with redis-server", () => {
  test("two runs on two workers each get their own results, equal to those of threads", async () => {
    const { queue } = await startRedis("se/cret");
    for (const threads of [1, 2]) await closing(serveQueue({ module }, { queue, threads }));
    const lists = [0, 1000].map((first) => Array.from({ length: 200 }, (_, index) => quick(first + index)));
    const values = async (tasks, options) => (await runTasks({ module }, tasks, options)).map(({ value }) => value);
    const queued = await Promise.all(lists.map((tasks) => values(tasks, { queue })));
    expect(queued.flat()).toEqual(await values(lists.flat(), { threads: 1 }));
    expect(await client(queue).keys("*-*-*-*-*")).toEqual([]);
  });

  test("a job holds the input and the seed alone, and waits for a worker that comes late", async () => {
    const { queue } = await startRedis();
    const notes = [];
    const options = { queue, queueName: "late" };
    const evaluator = await closing(openEvaluator({ module }, { ...options, onNote: (note) => notes.push(note) }));
    const outcome = evaluator.run({ ...quick(5), module: "other" });
    await until(() => notes.length > 0);
    expect(notes).toEqual([expect.stringMatching(/No worker serves the queue late.*conformal worker/)]);
    const redis = client(queue);
    const [key] = await redis.keys("conformal:late:*_0");
    expect(JSON.parse(await redis.hget(key, "data"))).toEqual(quick(5));
    await closing(serveQueue({ module }, { ...options, threads: 1 }));
    expect(await outcome).toMatchObject({ failed: false, attempts: 1 });
  });

  test("a worker runs its own command, under the run's time limit", async () => {
    const { queue } = await startRedis();
    const code = { command: "grep -v stuck || sleep 600" };
    await closing(serveQueue(code, { queue, threads: 2 }));
    const evaluator = await closing(openEvaluator(code, { queue, timeout: 2, attempts: 1 }));
    expect(
      await Promise.all(["fine", "stuck"].map((mode) => evaluator.run({ input: { mode }, seed: 7 }))),
    ).toMatchObject([
      { output: { mode: "fine", seed: 7 } },
      { failed: true, reason: expect.stringMatching(/did not end within 2 s/) },
    ]);
  });

  test("a worker with other code gets none of a run's tasks, and the run says so", async () => {
    const { queue } = await startRedis();
    await closing(serveQueue(flaky, { queue, threads: 1 }));
    await expect(runTasks({ module }, [quick(0)], { queue, patience: 1 })).rejects.toThrow(/No worker serves/);
  });

  test("the task of a killed worker runs on another with its seed, and counts once", async () => {
    const { queue } = await startRedis();
    const doomed = start(process.execPath, [join(import.meta.dirname, "fixtures/serve.mjs"), queue]);
    const task = stuckOnce();
    const outcome = (await closing(openEvaluator(flaky, { queue }))).run(task);
    await until(() => linesOf(task.input.log).length > 0);
    await kill(doomed);
    await closing(serveQueue(flaky, { queue, threads: 1, lease: 3 }));
    expect(await outcome).toMatchObject({ failed: false, output: { seed: 7 }, attempts: 2 });
    expect(linesOf(task.input.log)).toEqual(["7", "7"]);
  });

  test("a worker that is closed hands its task back, which costs no attempt", async () => {
    const { queue } = await startRedis();
    const leaving = await closing(serveQueue(flaky, { queue, threads: 1 }));
    const task = stuckOnce();
    const outcome = (await closing(openEvaluator(flaky, { queue, attempts: 1 }))).run(task);
    await until(() => linesOf(task.input.log).length > 0);
    await leaving.close();
    await closing(serveQueue(flaky, { queue, threads: 1 }));
    expect(await outcome).toMatchObject({ failed: false, attempts: 1 });
  });

  test("a run and its worker outlast a restart that empties Redis", async () => {
    const { queue, stop, restart } = await startRedis();
    await closing(serveQueue({ module }, { queue, threads: 1, lease: 3 }));
    const evaluator = await closing(openEvaluator({ module }, { queue, attempts: 1 }));
    const outcomes = [0, 1, 2, 3].map((seed) => evaluator.run({ input: { wait: 300 }, seed }));
    await outcomes[0];
    await stop();
    await restart();
    expect((await Promise.all(outcomes)).map(({ failed }) => failed)).toEqual([false, false, false, false]);
  });

  test("a wrong password, a Redis that goes and one that has gone are named, and the password never is", async () => {
    const { queue, port, stop } = await startRedis("secret");
    const evaluator = await closing(openEvaluator({ module }, { queue, patience: 1 }));
    const errors = [
      await openEvaluator({ module }, { queue: queue.replace("secret", "secret2") }).catch((error) => error),
    ];
    await stop();
    errors.push(await evaluator.run(quick(0)).catch((error) => error));
    errors.push(await openEvaluator({ module }, { queue }).catch((error) => error));
    errors.push(await serveQueue({ module }, { queue, threads: 1 }).catch((error) => error));
    const causes = [/WRONGPASS/, /does not answer/, /ECONNREFUSED/, /ECONNREFUSED/];
    expect(errors.map(({ message }) => message)).toEqual(causes.map((cause) => expect.stringMatching(cause)));
    for (const error of errors) {
      expect(error).toMatchObject({
        name: "QueueError",
        message: expect.stringContaining(`redis://127.0.0.1:${port}`),
      });
      expect(inspect(error, { depth: null })).not.toMatch(/secret/);
    }
  });
});
