import * as z from "zod";
import { longRun, outOfReach, type Slack, type TrackerGuarantee } from "../guarantees.js";
import { Tally, tallySchema } from "../tally.js";
import type { RiskReport } from "../tracker.js";
import { Walk, walkSchema, type Plan } from "./walk.js";

export const laneSchema = z.object({ walk: walkSchema, tally: tallySchema });
export type LaneState = z.output<typeof laneSchema>;

/** One risk that is being tracked: its walk and its tally. */
export class Lane {
  readonly walk: Walk;
  readonly tally: Tally;
  readonly #safeThreshold: number;

  constructor(plan: Plan, safeThreshold: number | undefined, saved?: LaneState) {
    this.walk = new Walk(plan, saved?.walk);
    this.tally = new Tally(plan, saved?.tally);
    this.#safeThreshold = safeThreshold ?? Infinity;
  }

  /** Takes a checked loss that was met at `threshold`, and returns the step that was used. */
  learn(threshold: number, loss: number, weight: number): number {
    this.tally.record(loss, threshold >= this.#safeThreshold, weight);
    return this.walk.move(weight * (loss - this.walk.plan.alpha));
  }

  /** What a slack assumes of the safe end. */
  assumptions({ basis }: Slack): string[] {
    if (basis === "observed") return [];
    return [`A threshold of ${this.#safeThreshold} or more loses at most ${this.walk.plan.alpha}.`];
  }

  prove(open: number): TrackerGuarantee {
    const slack = this.walk.slack(open);
    return longRun(this.walk.plan, slack, { rounds: this.tally.state.rounds, assumes: this.assumptions(slack) });
  }

  report(open: number): RiskReport {
    const { risk, unreachable, target, state } = this.tally;
    const guarantee = unreachable ? outOfReach(this.tally) : this.prove(open);
    return { alpha: target.alpha, rounds: state.rounds, risk, unreachable, guarantee };
  }

  toJSON(): LaneState {
    return { walk: this.walk.state, tally: this.tally.state };
  }
}
