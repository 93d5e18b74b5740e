import { spawn, spawnSync, type SpawnSyncReturns } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished, vi } from "vitest";
import { bin } from "./sandbox.js";

/** Runs the command with `input` as all of its standard input. */
export function piped(cwd, command, input): SpawnSyncReturns<string> {
  return spawnSync(process.execPath, [bin, ...command.split(" ")], { cwd, input, encoding: "utf8" });
}

/** Starts the command with its standard input left open. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- the shape is the object below
export function live(cwd, command) {
  const child = spawn(process.execPath, [bin, ...command.split(" ")], { cwd });
  onTestFinished(() => void child.kill("SIGKILL"));
  const text = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) child[name].on("data", (bytes) => (text[name] += bytes));
  child.stdin.on("error", () => {});
  return {
    child,
    text,
    status: once(child, "close").then(([code]) => code),
    /** Waits until this many lines have been printed. */
    printed: (count) => vi.waitFor(() => expect(text.stdout.split("\n")).toHaveLength(count + 1), 20_000),
  };
}
