import { spawnSync, type SpawnSyncReturns } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";

export const bin = join(import.meta.dirname, "../dist/bin.js");

/** A folder with the given files, in which the built command runs. A command is split at its spaces. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- the shape is the object below
export function sandbox(files = {}) {
  const cwd = mkdtempSync(join(tmpdir(), "cc-cli-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
  const run = (command, ...more): SpawnSyncReturns<string> =>
    spawnSync(process.execPath, [bin, ...command.split(" "), ...more], { cwd, encoding: "utf8" });
  const read = (name): string => readFileSync(join(cwd, name), "utf8");
  return {
    cwd,
    run,
    read,
    lines: (name) => read(name).trimEnd().split("\n"),
    json(command, ...more) {
      const { status, stdout, stderr } = run(command, ...more, "--json");
      expect(status, stderr).toBe(0);
      return JSON.parse(stdout);
    },
    /** Checks for exit 2, the message, no stack trace, and that no file was made. */
    refuses(command, message) {
      const before = readdirSync(cwd);
      const { status, stdout, stderr } = run(command);
      expect(stderr).toMatch(message);
      expect(stderr).not.toMatch(/^\s+at /m);
      expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
      expect(readdirSync(cwd)).toEqual(before);
    },
  };
}

export const csv = (header, count, row): string =>
  [header, ...Array.from({ length: count }, (_, index) => row(index)), ""].join("\n");

/** The numbers 1 to 19, in an order without a trend. */
export const shuffled = (index): number => ((index * 7) % 19) + 1;
