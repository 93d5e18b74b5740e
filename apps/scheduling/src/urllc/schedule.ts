import { complement, deriveSeed, Random } from "@cc/core";
import { RiskTracker } from "@cc/online";
import { allSlots, countSlots, likeliestPatterns, reserveSlots, unservedPackets } from "@cc/wireless";
import type { Predictor } from "./predictors.js";
import type { Method, Settings } from "./settings.js";

/** The figures of one run. */
export interface Outcome {
  readonly reliability: number;
  readonly efficiency: number;
  readonly delivered: number;
  readonly provenReliability: number | null;
}

/** What happened in each frame of one run, as patterns. */
export interface Schedule {
  readonly packets: Int32Array;
  readonly reserved: Int32Array;
  readonly unserved: Int32Array;
}

/**
 * Schedules each frame after the first from the forecast for it. The conventional scheduler covers a mass 1 − alpha of
 * the forecast. The conformal one starts there, and covers sin²(πq / 2) at its threshold q, which moves slowly near a
 * mass of 1, where each further pattern is dear.
 */
export function schedule(
  patterns: Int32Array,
  predictor: Predictor,
  method: Method,
  { alpha, step, slots, latency, seed }: Pick<Settings, "alpha" | "step" | "slots" | "latency" | "seed">,
): { outcome: Outcome; schedule: Schedule } {
  const frame = { slots, latency };
  const trusted = complement(alpha);
  const start = (2 / Math.PI) * Math.asin(Math.sqrt(trusted));
  // Without the floor, an idle spell would earn credit that a long run of lost frames could then spend.
  const tracker = method === "conformal" ? new RiskTracker({ alpha, step, start, safeThreshold: 1, floor: 0 }) : null;
  const forecast = predictor.start(new Random(deriveSeed(seed, 0)));
  const random = new Random(deriveSeed(seed, 1));
  const packets = patterns.subarray(1);
  const reserved = new Int32Array(packets.length);
  const unserved = new Int32Array(packets.length);
  for (let index = 0; index < packets.length; index++) {
    const expected = forecast(patterns[index]);
    const threshold = tracker?.threshold ?? 0;
    const mass = tracker ? Math.sin((Math.PI / 2) * threshold) ** 2 : trusted;
    // The safest action must serve even a pattern that the predictor rules out.
    reserved[index] = threshold >= 1 ? allSlots(slots) : reserveSlots(likeliestPatterns(expected, mass, random), frame);
    unserved[index] = unservedPackets(packets[index], reserved[index], frame);
    tracker?.update(unserved[index] === 0 ? 0 : 1);
  }
  const guarantee = tracker?.guarantee;
  const outcome = {
    reliability: unserved.filter((lost) => lost === 0).length / packets.length,
    efficiency: 1 - total(reserved) / (slots * packets.length),
    delivered: 1 - total(unserved) / Math.max(1, total(packets)),
    provenReliability: guarantee?.kind === "long-run" ? 1 - guarantee.riskAtMost : null,
  };
  return { outcome, schedule: { packets, reserved, unserved } };
}

function total(patterns: Int32Array): number {
  return patterns.reduce((sum, pattern) => sum + countSlots(pattern), 0);
}
