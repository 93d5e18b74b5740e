import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import type { Variant } from "./workloads.js";

export interface Timing {
  readonly workload: string;
  /** Ours is "cc". */
  readonly peer: string;
  /** The best warm time. */
  readonly ms: number;
  readonly firstMs?: number;
  /** How much the process grew during the first call. */
  readonly firstMegabytes?: number;
  readonly backend?: string;
}

export function timeOurs(name: string, { order, scale }: Variant): Timing {
  const [timing] = run(process.execPath, [beside("./time-workload.worker.js"), name, order, String(scale)]);
  if (!timing) throw new Error(`The workload ${name} failed.`);
  return timing;
}

export function timePeers(name: string): Timing[] {
  return run(process.env.CC_PYTHON ?? "python3", [beside("../peers.py"), name]);
}

function beside(path: string): string {
  return fileURLToPath(new URL(path, import.meta.url));
}

function run(command: string, args: string[]): Timing[] {
  // Where these are set, they hold NumPy to slower kernels than it would choose.
  const env = { ...process.env, OPENBLAS_CORETYPE: undefined, OPENBLAS_L2_SIZE: undefined };
  const { stdout, error } = spawnSync(command, args, { env, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
  if (error) console.error(`${command} did not start (${error.message}). CC_PYTHON names the peers' Python.`);
  return (stdout ?? "")
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line) as Timing);
}
