import { Console } from "node:console";
import { ConformalError } from "@cc/core";
import { workerData } from "piscina";
import type { Reply, Task, ThreadData } from "./task.js";

// Standard output belongs to the results: a task that logs must not break the JSON there.
globalThis.console = new Console(process.stderr);

const { module, name, shared } = workerData as ThreadData;
let loading: Promise<Record<string, unknown>> | undefined;

/** What every thread runs for each task. */
export default async function runTask(task: Task | null): Promise<Reply> {
  if (task === null) return { output: null };
  try {
    const run = (await (loading ??= import(module)))[name];
    if (typeof run !== "function") {
      throw new ConformalError("invalid-option", `${module} exports no function named ${name}. Correct the name.`);
    }
    return { output: await run(task.input, { seed: task.seed, shared }) };
  } catch (error) {
    if (!(error instanceof Error)) throw new Error(`A task threw ${String(error)}`);
    // By name, since the task may have loaded another copy of the class.
    if (error.name !== "ConformalError") throw error;
    const { code, problem, argument, index, column } = error as ConformalError;
    return { refusal: { code, problem, place: argument === undefined ? undefined : { argument, index, column } } };
  }
}
