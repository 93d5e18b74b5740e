import { ConformalError, parseOptions } from "@cc/core";
import { CommandLane } from "./command-lane.js";
import { Evaluator } from "./evaluator.js";
import type { Lane } from "./lane.js";
import { evaluatorSchema, type EvaluatorOptions } from "./options.js";
import { defaultQueueName } from "./queue/names.js";
import type { Code } from "./task.js";
import { ThreadLane } from "./thread-lane.js";

/** The most jobs that one run has on a queue at a time. */
const mostQueued = 1024;

/**
 * Opens an evaluator for a module's export or a command: on this machine, or with `queue` on the machines that serve
 * it. Code that does not load and a Redis that does not answer are refused here. Close it when the run ends.
 *
 * @example
 * const evaluator = await openEvaluator<number>({ module: new URL("./trial.worker.js", import.meta.url) }, { queue });
 * const outcome = await evaluator.run({ input: { power: 3 }, seed });
 * const loss = outcome.failed ? 1 : outcome.output;
 * await evaluator.close();
 */
export async function openEvaluator<Output = unknown>(
  code: Code,
  options: EvaluatorOptions = {},
): Promise<Evaluator<Output>> {
  const { threads, shared, queue, queueName, patience, onNote, ...limits } = parseOptions(evaluatorSchema, options);
  if (shared !== undefined && (queue !== undefined || "command" in code)) {
    const problem = "reaches threads alone. Put the data in each task's input, or have the code load it.";
    throw new ConformalError("invalid-option", problem, { argument: "shared" });
  }
  if (queue !== undefined) {
    const { openQueueLane } = await import("./queue/queue-lane.js");
    const name = queueName ?? defaultQueueName(code);
    const lane = await openQueueLane(queue, { name, patience, timeout: limits.timeout, onNote });
    return new Evaluator(new Array<Lane>(mostQueued).fill(lane), limits);
  }
  if ("command" in code) {
    return new Evaluator(
      Array.from({ length: threads }, () => new CommandLane(code.command)),
      limits,
    );
  }
  const data = { module: code.module.href, name: code.name ?? "default", shared };
  const lanes = Array.from({ length: threads }, () => new ThreadLane(data));
  const evaluator = new Evaluator<Output>(lanes, limits);
  // Node can abort if a thread is stopped while it loads a module, so all of them finish before any is closed.
  const starts = await Promise.allSettled(lanes.map((lane) => lane.start()));
  const failure = starts.find((start) => start.status === "rejected");
  if (!failure) return evaluator;
  await evaluator.close();
  throw failure.reason;
}
