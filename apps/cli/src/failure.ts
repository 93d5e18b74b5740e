import { CommanderError } from "commander";
import { printNote } from "./print.js";

/** A failure outside this program, such as that of a simulator. Its message says all, so it has no stack trace. */
export class Failure extends Error {}

/** Tells the user what went wrong, and returns the exit code: 2 for their mistake, 1 for a failure. */
export function reportFailure(error: unknown): number {
  // Commander has printed its own message, or the help.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  // Known by name, so that --help need not load @cc/core.
  if (error instanceof Error && error.name === "ConformalError") {
    printNote(error.message, "error");
    return 2;
  }
  if (error instanceof Failure || (error instanceof Error && error.name === "QueueError")) {
    printNote(error.message, "error");
    return 1;
  }
  process.stderr.write(`failed: ${error instanceof Error ? error.stack : String(error)}\n`);
  return 1;
}
