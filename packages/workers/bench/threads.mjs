// node packages/workers/bench/threads.mjs, after a build and on an idle machine.
import { isMainThread } from "node:worker_threads";

/** A queue under random traffic. The work is fixed, not the time, so threads that share a core gain nothing. */
export default function simulate({ packets }, { seed }) {
  let state = seed + 1;
  let wait = 0;
  for (let packet = 0; packet < packets; packet++) {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    wait = Math.max(0, wait + 0.8 + Math.log(((state >>> 0) + 1) / 2 ** 32));
  }
  return wait;
}

/** Milliseconds from opening to closing. As in an adaptive test, 8 are in flight and results are taken in order. */
async function time(threads, count, packets) {
  const { openEvaluator } = await import("../dist/index.js");
  const start = performance.now();
  const evaluator = await openEvaluator({ module: new URL(import.meta.url) }, { threads });
  const running = [];
  for (let seed = 0; seed < count; seed++) {
    if (running.push(evaluator.run({ input: { packets }, seed })) === 8) await running.shift();
  }
  await Promise.all(running);
  await evaluator.close();
  return performance.now() - start;
}

if (isMainThread) {
  const rounds = [];
  for (let round = 0; round < 3; round++) rounds.push([await time(1, 400, 500_000), await time(2, 400, 500_000)]);
  const [one, two] = [0, 1].map((at) => rounds.map((round) => round[at]).sort((a, b) => a - b)[1]);
  const verdict = one / two >= 1.7 ? "met" : "MISSED";
  console.log(`400 evaluations, median of 3: ${one.toFixed(0)} ms on one thread, ${two.toFixed(0)} ms on two`);
  console.log(`Two threads are ${(one / two).toFixed(2)}× as fast, target 1.7×: ${verdict}`);
  console.log(`An empty evaluation takes ${((await time(2, 20_000, 0)) / 20).toFixed(0)} µs`);
}
