import { serveQueue, type Code } from "@cc/workers";
import { usageError } from "../data/places.js";
import { counted } from "../data/wording.js";
import { printNote } from "../print.js";
import type { CodeFlags } from "./code-options.js";
import { codeOf, rethrowByFlag, shownQueue } from "./code.js";
import { onInterrupt } from "./signals.js";

/** The studies that take --queue, each with the code that it gives to its evaluator. */
const studies = new Map([["scheduling tune", async () => (await import("@cc/scheduling")).tuneEpisode]]);

/** Runs `conformal worker`. */
export async function runWorker(app: string | undefined, study: string | undefined, flags: CodeFlags): Promise<void> {
  const { queue, queueName, threads, timeout } = flags;
  if (queue === undefined) throw usageError("Name the Redis to serve with --queue redis://HOST.");
  const own = codeOf(flags);
  if ((own === undefined) === (app === undefined)) {
    throw usageError("Name one thing to serve: --run COMMAND, --module FILE, or a study such as scheduling tune.");
  }
  const code = own ?? (await studyCode(`${app} ${study}`));
  const server = await serveQueue(code, { queue, queueName, threads, timeout, onNote: printNote }).catch(rethrowByFlag);
  const interrupted = new Promise(onInterrupt);
  printNote(`Serving the queue ${server.name} at ${shownQueue(flags)}, ${counted(server.threads, "task")} at a time.`);
  await interrupted;
  await server.close();
}

function studyCode(name: string): Promise<Code> {
  const load = studies.get(name);
  if (load) return load();
  throw usageError(`That is no study that runs on a queue. Those that do: ${[...studies.keys()].join(", ")}.`);
}
