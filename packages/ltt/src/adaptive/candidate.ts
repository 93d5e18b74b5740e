import { EProcess, eProcessStateSchema, type BetRule } from "@cc/evidence";
import * as z from "zod";
import type { Rule } from "../requirement.js";

export const candidateSchema = z.object({
  evidence: z.array(eProcessStateSchema),
  asked: z.int().min(0),
  settled: z.boolean(),
  cost: z.object({ count: z.int().min(0), mean: z.number(), squares: z.number().min(0) }),
});
export type CandidateState = z.output<typeof candidateSchema>;

/** All that an adaptive test knows of one candidate. */
export class Candidate {
  /** One for each requirement. */
  readonly evidence: readonly EProcess[];
  /** How often it was asked for, which counts evaluations that are still in flight. */
  asked: number;
  /** Whether it has the evidence that it needs. */
  settled: boolean;
  readonly #cost: CandidateState["cost"];

  constructor(rules: readonly Rule[], bet: BetRule, state?: CandidateState) {
    this.evidence = rules.map((rule, at) => new EProcess({ alpha: rule.level, bet }, state?.evidence[at]));
    this.asked = state?.asked ?? 0;
    this.settled = state?.settled ?? false;
    this.#cost = state?.cost ?? { count: 0, mean: 0, squares: 0 };
  }

  /** The smallest current log wealth. Whichever requirement is broken, the wealth is at most that one's e-value. */
  get logWealth(): number {
    return this.evidence.reduce((least, one) => Math.min(least, one.logWealth), Infinity);
  }

  /** The smallest of the running maxima, which gives the largest p-value. */
  get logPeak(): number {
    return this.evidence.reduce((least, one) => Math.min(least, one.logPeak), Infinity);
  }

  addCost(value: number): void {
    const cost = this.#cost;
    const surprise = value - cost.mean;
    cost.mean += surprise / ++cost.count;
    cost.squares += surprise * (value - cost.mean);
  }

  /** The mean observed cost, or Infinity before there is one. */
  get meanCost(): number {
    return this.#cost.count > 0 ? this.#cost.mean : Infinity;
  }

  /** The mean observed cost less `errors` standard errors. It is −Infinity until a few costs show their spread. */
  lowCost(errors: number): number {
    const { count, mean, squares } = this.#cost;
    if (count < 3) return -Infinity;
    return mean - errors * Math.sqrt(squares / (count - 1) / count);
  }

  get state(): CandidateState {
    const { asked, settled } = this;
    return { evidence: this.evidence.map((one) => one.state), asked, settled, cost: { ...this.#cost } };
  }
}
