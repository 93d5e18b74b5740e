import { parseOptions } from "@cc/core";
import { openEvaluator } from "./open-evaluator.js";
import { defaultThreads, threadsSchema, type EvaluatorOptions } from "./options.js";
import type { Code, Task } from "./task.js";

export interface RunTasksOptions extends EvaluatorOptions {
  /** Called at the start and after each task. */
  readonly progress?: (done: number, total: number) => void;
}

/**
 * Runs a list of tasks through an evaluator, and returns their results in the order of the tasks, wherever they ran.
 * The first task that fails all its attempts stops the rest and rejects the call; a ConformalError does so at once,
 * and keeps its class and its fields. What tasks log goes to standard error. No thread outlives the call.
 *
 * @example
 * const tasks = [0, 1, 2].map((trial) => ({ input: { pilots: 20 }, seed: deriveSeed(seed, trial) }));
 * await runTasks({ module: new URL("./trial.worker.js", import.meta.url) }, tasks);
 */
export async function runTasks<Output>(
  code: Code,
  tasks: readonly Task[],
  { threads = defaultThreads(), progress, ...options }: RunTasksOptions = {},
): Promise<Output[]> {
  const needed = Math.min(parseOptions(threadsSchema, threads, "threads"), tasks.length);
  if (needed === 0) return [];
  progress?.(0, tasks.length);
  const evaluator = await openEvaluator<Output>(code, { ...options, threads: needed });
  const outputs = new Array<Output>(tasks.length);
  let next = 0;
  let done = 0;

  // Each loop asks for one task at a time, so that a failure leaves no queue behind.
  async function runInTurn(): Promise<void> {
    while (next < tasks.length) {
      const index = next++;
      const outcome = await evaluator.run(tasks[index]);
      if (outcome.failed) throw Object.assign(new Error(outcome.reason), outcome.stack && { stack: outcome.stack });
      outputs[index] = outcome.output;
      progress?.(++done, tasks.length);
    }
  }

  try {
    await Promise.all(Array.from({ length: evaluator.capacity }, runInTurn));
    return outputs;
  } finally {
    await evaluator.close();
  }
}
