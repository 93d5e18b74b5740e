import { ConformalError, Random } from "@cc/core";
import { runTasks } from "@cc/workers";
import { expect, test } from "vitest";

const module = new URL("./fixtures/tasks.mjs", import.meta.url);
const tasks = [60, 0, 30, 0, 0, 10].map((wait, seed) => ({ input: { wait }, seed }));

/** The task beside the failing one never ends, so the call returns only if it stops the other threads. */
const failure = (how) =>
  runTasks(
    { module, name: "fail" },
    ["spin", how, "spin"].map((input) => ({ input, seed: 0 })),
    { threads: 2 },
  );

test.each([1, 3])("results come in the order of the tasks, on %i threads", async (threads) => {
  const steps = [];
  const progress = (...step) => steps.push(step);
  const results = await runTasks({ module }, tasks, { threads, shared: Float64Array.of(2), progress });
  expect(results.map(({ value }) => value)).toEqual(tasks.map(({ seed }) => 2 * new Random(seed).uniform()));
  expect(new Set(results.map(({ threadId }) => threadId)).size).toBe(threads);
  expect(steps).toEqual([0, 1, 2, 3, 4, 5, 6].map((done) => [done, 6]));
});

test("no tasks give no results", async () => {
  expect(await runTasks({ module }, [])).toEqual([]);
});

test("a ConformalError keeps its class, its code and its place", async () => {
  const error = await failure("refuse").catch((thrown) => thrown);
  // The built package has the built core's class, and this file sees core's source.
  expect(error.constructor.name).toBe(ConformalError.name);
  expect(error).toMatchObject({ code: "invalid-value", problem: "is NaN.", argument: "scores", index: 3, column: 1 });
  expect(error.message).toBe("scores at row 3, column 1 is NaN.");
});

test.each([
  ["throwError", /out of range/],
  ["throwNull", /A task threw null/],
  ["throwLater", /out of range/],
  ["exit", /exited with code 7/],
  ["returnFunction", /plain data/],
])("a task that does %s fails the call and stops the others", async (how, message) => {
  await expect(failure(how)).rejects.toThrow(message);
});

test("a missing module or export, and a bad number of threads, are named", async () => {
  await expect(runTasks({ module: new URL("absent.mjs", module) }, tasks)).rejects.toThrow(/absent\.mjs/);
  await expect(runTasks({ module, name: "absent" }, tasks)).rejects.toThrow(/no function named absent/);
  await expect(runTasks({ module }, tasks, { threads: 0 })).rejects.toMatchObject({ argument: "threads" });
});
