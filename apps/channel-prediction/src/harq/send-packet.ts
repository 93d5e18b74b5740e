import type { Matrix } from "@cc/core";
import { information, planHarq, type HarqPlan } from "@cc/wireless";

/** Plans the slots from `slot` on, for the information that is still needed. */
export type Planner = (slot: number, needed: number) => HarqPlan;

export interface Packet {
  /** The power of each slot that was used. */
  readonly powers: number[];
  /** The information that had arrived after each. */
  readonly received: number[];
  readonly decoded: boolean;
  /** Whether it reached the last slot, and no plan for that slot was feasible. */
  readonly infeasible: boolean;
}

/** Provides for the worst of each future's signal-to-noise ratios. */
export function provideFor(worstSnr: (slot: number) => Matrix): Planner {
  return (slot, needed) => planHarq({ snr: worstSnr(slot) }, { needed });
}

/** Sends until the packet decodes or the slots run out. Each slot plans afresh, and applies only the plan's first power. */
export function sendPacket(snr: Float64Array, rate: number, plan: Planner): Packet {
  const powers: number[] = [];
  const received: number[] = [];
  let needed = rate;
  let feasible = true;
  for (let slot = 0; slot < snr.length && needed > 0; slot++) {
    const planned = plan(slot, needed);
    feasible = planned.feasible;
    needed -= information([planned.powers[0]], snr[slot]);
    powers.push(planned.powers[0]);
    received.push(rate - needed);
  }
  return { powers, received, decoded: needed <= 0, infeasible: powers.length === snr.length && !feasible };
}
