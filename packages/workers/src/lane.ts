import { ConformalError, type ErrorCode, type ErrorPlace } from "@cc/core";
import type { Task } from "./task.js";

/** A ConformalError in parts, since copying an error drops its class and its fields. */
export interface Refusal {
  readonly code: ErrorCode;
  readonly problem: string;
  readonly place?: ErrorPlace;
}

/** How one attempt ended. A failure may pass on another try. A refusal is the user's mistake, and will not. */
export type Reply =
  { readonly output: unknown } | { readonly failure: string; readonly stack?: string } | { readonly refusal: Refusal };

/** A place where a task can run: a thread, a child process, or a job on a queue. */
export interface Lane {
  /** Runs a task once. `timeout` is in seconds, and counts from when the work starts. */
  attempt(task: Task, timeout: number | undefined): Promise<Reply>;
  /** Stops the work under way. */
  close(): Promise<void>;
}

/** The reply for something that a task threw. */
export function replyFor(error: unknown): Reply {
  if (!(error instanceof Error)) return { failure: `A task threw ${String(error)}` };
  // By name, since the task may have loaded another copy of the class.
  if (error.name !== "ConformalError") return { failure: `${error.name}: ${error.message}`, stack: error.stack };
  const { code, problem, argument, index, column } = error as ConformalError;
  return { refusal: { code, problem, place: argument === undefined ? undefined : { argument, index, column } } };
}

/** The error that a refusal was made from. */
export function errorOf({ code, problem, place }: Refusal): ConformalError {
  return new ConformalError(code, problem, place);
}

/** The reply for an attempt that was stopped at its time limit. */
export function timedOut(seconds: number): Reply {
  return { failure: `It did not end within ${seconds} s` };
}
