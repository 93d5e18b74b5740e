// pnpm bench [WORKLOAD…] [--json] [--growth]
import { parseArgs } from "node:util";
import { timeOurs, timePeers, type Timing } from "./timings.js";
import { workloads } from "./workloads.js";

const { values: flags, positionals } = parseArgs({
  options: { json: { type: "boolean" }, growth: { type: "boolean" } },
  allowPositionals: true,
});
const unknown = positionals.find((name) => !Object.hasOwn(workloads, name));
if (unknown) {
  console.error(`There is no workload ${unknown}. The workloads are: ${Object.keys(workloads).join(", ")}.`);
  process.exit(2);
}

function print(timing: Timing, label: string, remark: string): void {
  const text = `  ${label.padEnd(14)}${timing.ms.toFixed(2).padStart(10)} ms   ${remark}`;
  console.log(flags.json ? JSON.stringify(timing) : text);
}

function verdict(target: string, met: boolean): string {
  return `, target ${target}: ${met ? "met" : "MISSED"}`;
}

function firstCall({ firstMs, firstMegabytes, backend }: Timing): string {
  return `first call ${firstMs} ms and ${firstMegabytes} MB${backend ? `, ${backend} backend` : ""}`;
}

for (const name of positionals.length > 0 ? positionals : Object.keys(workloads)) {
  const { targets, hasScores } = workloads[name];
  if (!flags.json) console.log(name);
  const ours = timeOurs(name, { order: "random", scale: 1 });
  print(ours, "cc", firstCall(ours));

  for (const peer of timePeers(name)) {
    const ratio = peer.ms / ours.ms;
    const target = targets[peer.peer];
    print(peer, peer.peer, `cc is ${ratio.toFixed(2)}× as fast${target ? verdict(`${target}×`, ratio >= target) : ""}`);
  }
  if (!hasScores) continue;
  for (const order of ["sorted", "reversed", "equal"] as const) {
    const timing = timeOurs(name, { order, scale: 1 });
    const ratio = timing.ms / ours.ms;
    print(timing, `cc, ${order}`, `${ratio.toFixed(2)}× the time of random${verdict("2× at most", ratio <= 2)}`);
  }
  if (flags.growth) {
    const timing = timeOurs(name, { order: "random", scale: 10 });
    print(timing, "cc, 10× rows", `${(timing.ms / ours.ms).toFixed(1)}× the time; ${firstCall(timing)}`);
  }
}
