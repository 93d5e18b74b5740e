import { availableParallelism } from "node:os";
import * as z from "zod";

const threadRange = { error: "must be a whole number from 1 to 256" };

/** A number of threads. */
export const threadsSchema = z.int(threadRange).min(1, threadRange).max(256, threadRange);

/** One thread for each core. */
export function defaultThreads(): number {
  return Math.min(availableParallelism(), 256);
}

interface CommonOptions {
  /** Threads, or processes of a command, on this machine. By default, one for each core. */
  readonly threads?: number;
  /** Seconds after which an attempt is stopped and has failed. By default there is no limit. */
  readonly timeout?: number;
  /** Pairs runs with workers. By default it follows from the code, so that other code never gets these tasks. */
  readonly queueName?: string;
  /** Hears of what the user should know, such as a wait for workers. */
  readonly onNote?: (note: string) => void;
}

/** Where tasks run, and how often they are tried. */
export interface EvaluatorOptions extends CommonOptions {
  /** How often a task is run before it has failed for good. By default 3. */
  readonly attempts?: number;
  /** Data that all tasks read and none changes. It is copied once to each thread, and cannot go on a queue. */
  readonly shared?: unknown;
  /** A `redis://` or `rediss://` address. Tasks then run on its workers, and `threads` is not used. */
  readonly queue?: string;
  /** Seconds that a run waits without Redis or without any worker before it stops. By default 60. */
  readonly patience?: number;
}

/** What a worker serves, and with how much of its machine. */
export interface ServeOptions extends CommonOptions {
  /** A `redis://` or `rediss://` address. */
  readonly queue: string;
  /** Seconds of silence after which this worker counts as lost, and its tasks go to others. By default 15. */
  readonly lease?: number;
}

// A timer of more than 24 days fires at once.
const secondsRange = { error: "must be a number of seconds above 0, and at most 2000000" };
const seconds = z.number(secondsRange).positive(secondsRange).max(2e6, secondsRange);
const atLeastOnce = { error: "must be a whole number, 1 or more" };

const common = {
  threads: threadsSchema.default(defaultThreads),
  timeout: seconds.optional(),
  queueName: z
    .string()
    .regex(/^[\w.-]{1,100}$/, { error: "must be 1 to 100 letters, digits, points, dashes or underscores" })
    .optional(),
  onNote: z.custom<(note: string) => void>((value) => typeof value === "function", "must be a function").optional(),
};

// The address is checked where it is read, since a message from here would show its password.
export const evaluatorSchema = z.strictObject({
  ...common,
  attempts: z.int(atLeastOnce).min(1, atLeastOnce).default(3),
  shared: z.unknown().optional(),
  queue: z.string().optional(),
  patience: seconds.default(60),
});

export const serveSchema = z.strictObject({ ...common, queue: z.string(), lease: seconds.default(15) });
