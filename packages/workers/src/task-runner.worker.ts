import { parentPort, workerData } from "node:worker_threads";
import { replyFor, type Reply } from "./lane.js";
import type { Task, TaskFunction } from "./task.js";
import type { ThreadData } from "./thread-lane.js";

const { module, name, shared } = workerData as ThreadData;

async function send(reply: Reply): Promise<void> {
  // The thread may be stopped as soon as it has answered, so its log goes first.
  for (const stream of [process.stdout, process.stderr]) {
    if (stream.writableLength > 0) await new Promise((resolve) => stream.write("", resolve));
  }
  try {
    parentPort!.postMessage(reply);
  } catch {
    parentPort!.postMessage({ failure: "A task's result must be plain data" } satisfies Reply);
  }
}

function serve(run: TaskFunction<unknown, unknown, unknown>): void {
  parentPort!.on("message", async ({ input, seed }: Task) => {
    try {
      await send({ output: await run(input, { seed, shared }) });
    } catch (error) {
      await send(replyFor(error));
    }
  });
}

// The first message says whether the code has loaded.
try {
  const run = (await import(module))[name];
  if (typeof run === "function") serve(run);
  await send(typeof run === "function" ? { output: null } : { failure: `It exports no function named ${name}` });
} catch (error) {
  await send({ failure: String(error) });
}
