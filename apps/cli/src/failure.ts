import { CommanderError } from "commander";
import { printNote } from "./print.js";

/** Tells the user what went wrong, and returns the exit code: 2 for their mistake, 1 for a failure. */
export function reportFailure(error: unknown): number {
  // Commander has printed its own message, or the help.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  // Known by name, so that --help need not load @cc/core.
  if (error instanceof Error && error.name === "ConformalError") {
    printNote(error.message, "error");
    return 2;
  }
  process.stderr.write(`failed: ${error instanceof Error ? error.stack : String(error)}\n`);
  return 1;
}
