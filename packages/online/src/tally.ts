import { hoeffdingBentkusPValue } from "@cc/evidence";
import * as z from "zod";
import { countSchema, type Target } from "./checks.js";

const total = z.number().min(0);
export const tallySchema = z.object({
  rounds: countSchema,
  weight: total,
  loss: total,
  safeRounds: countSchema,
  safeLoss: total,
});
export type TallyState = z.output<typeof tallySchema>;

/** How unlikely the safest action's losses must be, were the target within its reach, before it is given up. */
const UNREACHABLE_LEVEL = 1e-4;

/** The running risk of one loss, and the record of the safest action during its current spell. */
export class Tally {
  readonly state: TallyState;

  constructor(
    readonly target: Target,
    saved?: TallyState,
  ) {
    this.state = { rounds: 0, weight: 0, loss: 0, safeRounds: 0, safeLoss: 0, ...saved };
  }

  /** `weight` is the number of rounds that this one stands for, when feedback is sampled. */
  record(loss: number, safest: boolean, weight: number): void {
    const { state } = this;
    state.rounds++;
    state.weight += weight;
    state.loss += weight * loss;
    state.safeRounds = safest ? state.safeRounds + 1 : 0;
    state.safeLoss = safest ? state.safeLoss + loss : 0;
  }

  get risk(): number {
    return this.state.rounds === 0 ? 0 : this.state.loss / this.state.weight;
  }

  /** One outage at the safest action does not put a mean out of reach, so the whole spell is tested. */
  get unreachable(): boolean {
    const { safeRounds, safeLoss } = this.state;
    const { alpha, bound } = this.target;
    if (!(safeLoss > alpha * safeRounds && this.risk > alpha)) return false;
    const spared = Math.max(0, safeRounds - safeLoss / bound);
    return hoeffdingBentkusPValue(spared, safeRounds, Math.min(1 - alpha / bound, 1 - 1e-15)) <= UNREACHABLE_LEVEL;
  }
}
