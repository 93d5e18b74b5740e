import { deltaSchema, parseOptions, type AnytimeGuarantee, type Saved } from "@cc/core";
import { EProcess, eProcessStateSchema } from "@cc/evidence";
import * as z from "zod";
import { checkLoss, checkTarget, resumable, targetFields, type TargetOptions } from "../checks.js";
import { BetLadder, healthyRisk, wealthsSchema } from "./bet-ladder.js";
import { Monitor, savedMonitorFields } from "./monitor.js";

export interface RiskAlarmOptions extends TargetOptions {
  /** The probability that a healthy stream ever raises the alarm, however long it runs. */
  readonly delta: number;
  /**
   * "mixture", the default, starts fresh bets in every round, so it stays quick after a healthy spell. "agrapa" and
   * "ons" learn one bet from the whole past, which suits a risk that is too high from the start.
   */
  readonly bet?: "mixture" | "agrapa" | "ons";
}

const optionsSchema = z.strictObject({
  ...targetFields,
  delta: deltaSchema,
  bet: z.enum(["mixture", "agrapa", "ons"]).default("mixture"),
});
const savedFields = { ...savedMonitorFields, bettor: z.union([wealthsSchema, eProcessStateSchema]) };

/** The part of the unit of capital that has not been staked after this many rounds. It falls slowly, to last. */
function reserve(rounds: number): number {
  return 1 / (1 + Math.log1p(rounds));
}

/**
 * Raises an alarm when a risk exceeds alpha. It bets against the target with one unit of capital, and sounds when that
 * has grown to 1 / delta. While each loss has a mean of at most alpha given the past, the chance that it ever sounds
 * is at most delta (Ville's inequality). By default the capital is staked a little in each round, so a healthy spell
 * of t rounds delays the alarm only in proportion to log t. O(log(1 / alpha)) a round, in constant memory.
 *
 * @example const alarm = new RiskAlarm({ alpha: 0.1, delta: 0.05 }); if (alarm.update(loss)) recalibrate();
 */
export class RiskAlarm extends Monitor {
  readonly #options: z.output<typeof optionsSchema>;
  readonly #bettor: BetLadder | EProcess;

  /** `saved` is for `load`. */
  constructor(options: RiskAlarmOptions, saved?: z.output<z.ZodObject<typeof savedFields>>) {
    const checked = parseOptions(optionsSchema, options);
    const { alpha, bound, delta, bet } = checked;
    checkTarget(checked);
    super(checked, -Math.log(delta), saved);
    this.#options = checked;
    this.#bettor =
      bet === "mixture"
        ? new BetLadder(checked, saved && parseOptions(wealthsSchema, saved.bettor, "bettor"))
        : new EProcess(
            { alpha: 1 - alpha / bound, bet },
            saved && parseOptions(eProcessStateSchema, saved.bettor, "bettor"),
          );
  }

  get guarantee(): AnytimeGuarantee {
    const { alpha, delta } = this.#options;
    const statement = `While the risk is at most ${alpha}, the probability that the alarm ever sounds is at most ${delta}.`;
    return Object.freeze({ kind: "anytime", statement, assumes: healthyRisk(this.#options), alpha, delta });
  }

  toJSON(): Saved {
    const bettor = this.#bettor;
    return this.save(riskAlarmLoader, { bettor: bettor instanceof BetLadder ? bettor.wealths : bettor.state });
  }

  protected weigh(loss: number, round: number): number {
    const bettor = this.#bettor;
    checkLoss(loss, this.#options.bound);
    if (bettor instanceof BetLadder) {
      const left = reserve(round);
      return Math.log(left + bettor.play(reserve(round - 1) - left, loss));
    }
    // An e-process bets on low losses, so it is shown what each round was spared.
    bettor.update(1 - loss / this.#options.bound);
    return bettor.logWealth;
  }
}

export const riskAlarmLoader = resumable(
  "risk-alarm",
  savedFields,
  (saved): RiskAlarm => new RiskAlarm(saved.options, saved),
);
