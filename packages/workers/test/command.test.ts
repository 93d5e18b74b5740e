import { existsSync } from "node:fs";
import { join } from "node:path";
import { openEvaluator } from "@cc/workers";
import { expect, test } from "vitest";
import { isRunning, kill, linesOf, scratch, start, until } from "./helpers.js";

async function run(command, options = {}, input = {}) {
  const evaluator = await openEvaluator({ command }, options);
  return evaluator.run({ input, seed: 7 }).finally(() => evaluator.close());
}

test("the input and the seed arrive as JSON, and no shell reads them", async () => {
  const marker = join(scratch(), "marker");
  const input = { name: `'; touch ${marker}; "$(touch ${marker})" NaN é` };
  expect((await run("cat", {}, input)).output).toEqual({ ...input, seed: 7 });
  expect(existsSync(marker)).toBe(false);
});

test.each([
  [`printf 'starting\\n{"a": 1}\\n\\n'`, { a: 1 }],
  [`printf '{\\r\\n "a": 1\\r\\n}'`, { a: 1 }],
  [`echo '{"a": NaN, "b": Infinity, "c": -Infinity}'`, { a: null, b: Infinity, c: -Infinity }],
])("the result of %s is read", async (command, output) => {
  expect(await run(command)).toEqual({ failed: false, output, attempts: 1 });
});

test.each([
  ["echo {}; echo no licence >&2; exit 3", /exited with code 3: no licence/],
  ["echo latency=3", /not JSON: latency=3/],
  ["true", /printed no result/],
])("%s fails with its message", async (command, reason) => {
  expect(await run(command)).toMatchObject({ failed: true, reason: expect.stringMatching(reason), attempts: 3 });
});

test("a program that does not exist is refused", async () => {
  await expect(run("./no-such-simulator")).rejects.toThrow(/cannot be started.*no-such-simulator/);
});

test.each([
  ["ends", "echo 1", undefined, { output: 1 }],
  ["times out", "wait", 1.5, { reason: "It did not end within 1.5 s" }],
])("what a command started goes when it %s", async (_, ending, timeout, outcome) => {
  const pids = join(scratch(), "pids");
  expect(await run(`sleep 600 & echo $! > ${pids}; ${ending}`, { timeout, attempts: 1 })).toMatchObject(outcome);
  expect(linesOf(pids)).toHaveLength(1);
  await until(() => !linesOf(pids).some(isRunning));
});

test.each(["SIGINT", "SIGKILL"])("no process outlives a caller that gets %s", async (signal) => {
  const pids = join(scratch(), "pids");
  const command = `sleep 600 & echo $! >> ${pids}; echo $$ >> ${pids}; wait`;
  const caller = start(process.execPath, [join(import.meta.dirname, "fixtures/run-command.mjs"), command]);
  await until(() => linesOf(pids).length === 2);
  expect(linesOf(pids).map(isRunning)).toEqual([true, true]);
  await kill(caller, signal);
  await until(() => !linesOf(pids).some(isRunning));
});
