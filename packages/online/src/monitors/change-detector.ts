import { parseOptions, type RunLengthGuarantee, type Saved } from "@cc/core";
import * as z from "zod";
import { checkLoss, checkTarget, resumable, targetFields, type TargetOptions } from "../checks.js";
import { BetLadder, healthyRisk, wealthsSchema } from "./bet-ladder.js";
import { Monitor, savedMonitorFields } from "./monitor.js";

export interface ChangeDetectorOptions extends TargetOptions {
  /** The least mean number of rounds before a healthy stream raises a false alarm. */
  readonly runLength: number;
}

const length = { error: "must be a number of rounds above 1, such as 10000" };
const optionsSchema = z.strictObject({ ...targetFields, runLength: z.number(length).gt(1, length).max(1e100, length) });
const savedFields = { ...savedMonitorFields, wealths: wealthsSchema };

/**
 * Detects a rise of a risk above alpha, as quickly after a long healthy spell as at the start. It is a
 * Shiryaev-Roberts statistic, S ← (1 + S)(1 + bet × (loss − alpha)), averaged over a ladder of bets, with an alarm at
 * `runLength`. Unlike `RiskAlarm`, it will sound sooner or later on a stream whose risk is exactly alpha: what it
 * promises is that this takes at least `runLength` rounds on average. O(log(1 / alpha)) a round, in constant memory.
 *
 * @example const detector = new ChangeDetector({ alpha: 0.1, runLength: 100_000 }); detector.update(loss);
 */
export class ChangeDetector extends Monitor {
  readonly #options: z.output<typeof optionsSchema>;
  readonly #ladder: BetLadder;

  /** `saved` is for `load`. */
  constructor(options: ChangeDetectorOptions, saved?: z.output<z.ZodObject<typeof savedFields>>) {
    const checked = parseOptions(optionsSchema, options);
    checkTarget(checked);
    super(checked, Math.log(checked.runLength), saved);
    this.#options = checked;
    this.#ladder = new BetLadder(checked, saved?.wealths);
  }

  get guarantee(): RunLengthGuarantee {
    const { alpha, runLength } = this.#options;
    const statement = `While the risk is at most ${alpha}, a false alarm takes at least ${runLength} rounds on average.`;
    return Object.freeze({ kind: "run-length", statement, assumes: healthyRisk(this.#options), alpha, runLength });
  }

  toJSON(): Saved {
    return this.save(changeDetectorLoader, { wealths: this.#ladder.wealths });
  }

  protected weigh(loss: number): number {
    checkLoss(loss, this.#options.bound);
    return Math.log(this.#ladder.play(1, loss));
  }
}

export const changeDetectorLoader = resumable(
  "change-detector",
  savedFields,
  (saved): ChangeDetector => new ChangeDetector(saved.options, saved),
);
