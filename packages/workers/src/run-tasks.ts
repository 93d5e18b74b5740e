import { availableParallelism } from "node:os";
import { ConformalError, parseOptions } from "@cc/core";
import * as z from "zod";
import type { Reply, Task, TaskCode, ThreadData } from "./task.js";

const threadRange = { error: "must be a whole number from 1 to 256" };

/** A number of threads. */
export const threadsSchema = z.int(threadRange).min(1, threadRange).max(256, threadRange);

export interface RunTasksOptions {
  /** By default, one for each core. */
  readonly threads?: number;
  /** Data that all tasks read and none changes. It is copied once to each thread, not once for each task. */
  readonly shared?: unknown;
  /** Called at the start and after each task. */
  readonly progress?: (done: number, total: number) => void;
}

/**
 * Runs tasks on threads, and returns their results in the order of the tasks, whatever the number of threads.
 * The first task that throws or crashes its thread stops the rest and rejects the call; a ConformalError keeps its
 * class and its fields. What tasks log goes to standard error. No thread outlives the call.
 *
 * @example
 * const tasks = [0, 1, 2].map((trial) => ({ input: { pilots: 20 }, seed: deriveSeed(seed, trial) }));
 * await runTasks({ module: new URL("./trial.worker.js", import.meta.url) }, tasks);
 */
export async function runTasks<Output>(
  { module, name = "default" }: TaskCode,
  tasks: readonly Task[],
  { threads = Math.min(availableParallelism(), 256), shared, progress }: RunTasksOptions = {},
): Promise<Output[]> {
  const lanes = Math.min(parseOptions(threadsSchema, threads, "threads"), tasks.length);
  if (lanes === 0) return [];
  const { Piscina } = await import("piscina");
  const pool = new Piscina<Task | null, Reply>({
    filename: new URL("./task-runner.worker.js", import.meta.url).href,
    workerData: { module: module.href, name, shared } satisfies ThreadData,
    minThreads: lanes,
    maxThreads: lanes,
    // A thread that waits on an atomic cannot flush its log.
    atomics: "disabled",
  });
  const outputs = new Array<Output>(tasks.length);
  let next = 0;
  let done = 0;
  let stopped = false;

  // Each lane asks for one task at a time, so that a failure leaves no queue behind.
  async function runLane(): Promise<void> {
    while (next < tasks.length) {
      const index = next++;
      const reply = await pool.run(tasks[index]);
      if (stopped) return;
      if ("refusal" in reply) throw new ConformalError(reply.refusal.code, reply.refusal.problem, reply.refusal.place);
      outputs[index] = reply.output as Output;
      progress?.(++done, tasks.length);
    }
  }

  try {
    await new Promise((resolve, reject) => {
      // A thread can also crash between tasks.
      pool.on("error", reject);
      progress?.(0, tasks.length);
      // Piscina loads our module with require, and Node aborts if a thread is stopped during that. So every thread
      // answers an empty task before any real one can fail.
      Promise.all(Array.from({ length: lanes }, () => pool.run(null)))
        .then(() => Promise.all(Array.from({ length: lanes }, runLane)))
        .then(resolve, reject);
    });
    return outputs;
  } catch (error) {
    // The exception for a value that cannot be copied arrives as an empty object.
    throw error instanceof Error ? error : new Error("A thread failed. A task's result must be plain data.");
  } finally {
    stopped = true;
    await pool.destroy();
  }
}
