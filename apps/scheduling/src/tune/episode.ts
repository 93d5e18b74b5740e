import { Downlink, TRAFFIC, type SchedulerName, type Traffic } from "@cc/wireless";

/** One setting of the hyperparameters. */
export type Candidate = Readonly<Record<string, string | number | boolean>>;

/** What one episode tells of a candidate. */
export interface EpisodeResult {
  /** The high-priority users' mean latency, whose expectation must keep the target. */
  readonly latencyMs: number;
  /** The low-priority users' energy-delay product, which should be small. */
  readonly product: number;
}

/** A candidate of the built-in simulator. */
export type GridPoint = {
  readonly scheduler: SchedulerName;
  readonly compensation: number;
  readonly fairness?: number;
};

/**
 * The time that a full high-priority buffer stands for: 8 packets, 20 ms apart. By Little's law, a latency as a share
 * of this is about the buffer's mean fill, which is the loss in the adaptive LTT paper's code.
 */
export const MAX_DELAY_MS = 160;

const HIGH_PRIORITY: Traffic = { bits: 1000, gapMs: 20, arrivals: "geometric", budgetMs: 30 };

function openCell({ scheduler, compensation, fairness }: GridPoint): Downlink {
  // The paper's code gives Bosch another budget than the others.
  const lowPriority = { ...TRAFFIC.bestEffort, budgetMs: scheduler === "bosch" ? 300 : 100 };
  const classes = [lowPriority, HIGH_PRIORITY].map((traffic) => ({ users: 16, traffic }));
  // 156 ms are the paper's 2,500 grants.
  const cell = { classes, resourceBlocks: 16, bufferPackets: 8, durationMs: 156, maxDelayMs: MAX_DELAY_MS };
  return new Downlink(cell, { scheduler, fairness, power: { baseDbm: -70, compensation, maxDbm: 23, pilotDbm: 14 } });
}

/** Building a cell costs more than an episode. A worker that serves many studies starts afresh beyond this many. */
const MOST_KEPT = 1024;
const cells = new Map<string, Downlink>();

/** One episode of 16 low-priority and 16 high-priority users. The product is in mJ × ms. */
export function runEpisode(
  { candidate }: { readonly candidate: GridPoint },
  { seed }: { readonly seed: number },
): EpisodeResult {
  const key = JSON.stringify(candidate);
  if (!cells.has(key)) {
    if (cells.size === MOST_KEPT) cells.clear();
    cells.set(key, openCell(candidate));
  }
  const [low, high] = cells.get(key)!.run(seed);
  return { latencyMs: high.meanDelayMs, product: low.millijoules * low.meanDelayMs };
}
