import { once } from "node:events";
import { createRequire } from "node:module";
import { isMainThread, parentPort, Worker } from "node:worker_threads";
import { mlpDemodulator } from "../dist/index.js";
import { makePilots } from "./pilots.mjs";

const demodulator = mlpDemodulator();

if (isMainThread) {
  const threads = [0, 1].map(() => new Worker(new URL(import.meta.url)));
  const replies = await Promise.all(threads.map((thread) => once(thread, "message")));
  const loaded = Object.keys(createRequire(import.meta.url).cache).filter((file) => file.includes("@tensorflow"));
  console.log(JSON.stringify({ replies: replies.flat(), loaded }));
} else {
  const pilots = makePilots();
  const model = await demodulator.fit(pilots, { seed: 1 });
  parentPort.postMessage({ backend: await demodulator.backend(), scores: [...model.scores(pilots.received).data] });
}
