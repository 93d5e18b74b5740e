import { hostname } from "node:os";
import { parseOptions } from "@cc/core";
import type { Job } from "bullmq";
import { replyFor } from "../lane.js";
import { openEvaluator } from "../open-evaluator.js";
import { serveSchema, type ServeOptions } from "../options.js";
import type { Code, Task } from "../task.js";
import { queueAddress } from "./address.js";
import { defaultQueueName, prefix, runKey, runOf, servedKey } from "./names.js";
import { encode, type Answer } from "./wire.js";

/** A worker that is serving a queue. */
export interface QueueServer {
  /** The name of its queue. */
  readonly name: string;
  readonly threads: number;
  /** Stops at once. The tasks under way go back to their runs, and use up no attempt. */
  close(): Promise<void>;
}

/**
 * Runs the tasks that evaluators put on a queue, until it is closed. The code is named here and never by a job, so
 * whoever can write to Redis chooses inputs and seeds, and nothing else. It outlasts restarts of Redis.
 *
 * @example const server = await serveQueue({ command: "python3 simulate.py" }, { queue: "redis://10.0.0.5" });
 */
export async function serveQueue(code: Code, options: ServeOptions): Promise<QueueServer> {
  const { queue, queueName, threads, timeout, lease, onNote } = parseOptions(serveSchema, options);
  const address = queueAddress(queue);
  const name = queueName ?? defaultQueueName(code);
  const [{ Worker }, { briefly, connect, reasonOf }] = await Promise.all([import("bullmq"), import("./connect.js")]);
  // Tasks run off this thread, which stays free to renew their locks.
  const evaluator = await openEvaluator(code, { threads, timeout, attempts: 1 });
  const redis = await connect(queue).catch(async (error) => {
    await evaluator.close();
    throw error;
  });
  let closed = false;

  async function answer({ id = "", data }: Job<Task>): Promise<Answer> {
    const limit = await redis.get(runKey(name, runOf(id)));
    // Its run has ended or was killed.
    if (limit === null) return null;
    try {
      const outcome = await evaluator.run(data, { timeout: Number(limit) || undefined });
      if (!outcome.failed) return { output: outcome.output };
      onNote?.(`A task with the seed ${data.seed} failed. ${outcome.reason}`);
      return { failure: `${outcome.reason} (on ${hostname()})`, stack: outcome.stack };
    } catch (error) {
      if (closed) return null;
      onNote?.(`A task with the seed ${data.seed} was refused. ${(error as Error).message}`);
      return replyFor(error);
    }
  }

  const milliseconds = Math.ceil(lease * 1000);
  const worker = new Worker<Task>(name, async (job) => encode(await answer(job)), {
    connection: redis,
    prefix,
    concurrency: threads,
    lockDuration: milliseconds,
    stalledInterval: Math.ceil(milliseconds / 3),
    // A job whose lock ran out then fails at the next worker, and its run counts the attempt and queues another.
    maxStalledCount: 0,
    runRetryDelay: 1000,
  });
  let lastNote: string | undefined;
  function note(text: string): void {
    if (!closed && text !== lastNote) onNote?.(text);
    lastNote = text;
  }
  const complain = (error: unknown): void => {
    if (redis.status === "ready") note(`Redis at ${address}: ${reasonOf(error, redis)}`);
  };
  worker.on("error", complain);
  redis.on("reconnecting", () => note(`Redis at ${address} does not answer. Trying until it does.`));
  redis.on("ready", () => note(`Redis at ${address} answers again.`));

  async function announce(): Promise<void> {
    if (redis.status === "ready") await redis.set(servedKey(name), 1, "PX", milliseconds).catch(complain);
  }
  const timer = setInterval(announce, milliseconds / 3);
  await announce();

  return {
    name,
    threads,
    async close() {
      closed = true;
      clearInterval(timer);
      await Promise.all([briefly(worker.close(redis.status !== "ready")), evaluator.close()]);
      redis.disconnect();
    },
  };
}
