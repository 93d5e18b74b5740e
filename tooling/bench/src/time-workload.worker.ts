// Times one workload in a process of its own, so that no other has warmed or spoiled the compiled code.
import { mlpDemodulator } from "@cc/models";
import type { Timing } from "./timings.js";
import { workloads, type Variant } from "./workloads.js";

const [name, order, scale] = process.argv.slice(2);
const job = workloads[name].prepare({ order, scale: Number(scale) } as Variant);

const times: number[] = [];
let workingBytes = 0;
while (times.length < 4 || (times.length < 200 && times.reduce((a, b) => a + b) < 3000)) {
  const before = times.length === 0 ? process.memoryUsage.rss() : 0;
  const started = performance.now();
  await job();
  times.push(performance.now() - started);
  if (before > 0) workingBytes = process.memoryUsage.rss() - before;
}

const rounded = (value: number): number => Number(value.toFixed(2));
const timing: Timing = {
  workload: [name, ...(order === "random" ? [] : [order]), ...(scale === "1" ? [] : [`x${scale}`])].join("/"),
  peer: "cc",
  ms: rounded(Math.min(...times)),
  firstMs: rounded(times[0]),
  firstMegabytes: rounded(workingBytes / 1e6),
  backend: "torch" in workloads[name].targets ? await mlpDemodulator().backend?.() : undefined,
};
console.log(JSON.stringify(timing));
