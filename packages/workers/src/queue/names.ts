import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { ConformalError } from "@cc/core";
import type { Code } from "../task.js";

/** Every key that we put in Redis begins with this. */
export const prefix = "conformal";

/**
 * The queue of some code: a digest of the command's text, or of the module's file and the export's name. A worker
 * with another simulator then serves another queue, where it would otherwise answer with wrong results.
 */
export function defaultQueueName(code: Code): string {
  const digest = (text: string): string => createHash("sha256").update(text).digest("hex").slice(0, 12);
  if ("command" in code) return `command-${digest(code.command.trim())}`;
  try {
    return `module-${digest(`${code.name ?? "default"}\n${readFileSync(code.module, "utf8")}`)}`;
  } catch (error) {
    throw new ConformalError("invalid-option", `Cannot use the module ${code.module}. ${(error as Error).message}.`);
  }
}

/** A key that workers renew while they live. */
export function servedKey(name: string): string {
  return `${prefix}:${name}:served`;
}

/** A key that a run renews while it lives. It holds the run's time limit in seconds, or 0 for none. */
export function runKey(name: string, run: string): string {
  return `${prefix}:${name}:run:${run}`;
}

/** A job's id. BullMQ takes neither a colon nor a plain number, and ignores a job whose id it already holds. */
export function jobId(run: string, number: number): string {
  return `${run}_${number}`;
}

/** The run that queued a job. */
export function runOf(id: string): string {
  return id.split("_")[0];
}
