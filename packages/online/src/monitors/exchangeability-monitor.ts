import { deltaSchema, parseOptions, savedNumbersSchema, saveNumbers, seedSchema, uniformAt } from "@cc/core";
import type { AnytimeGuarantee, Saved } from "@cc/core";
import * as z from "zod";
import { checkLength, resumable, sizeSchema } from "../checks.js";
import { checkScore } from "../scores/ranks.js";
import { Monitor, savedMonitorFields } from "./monitor.js";
import { ScorePool } from "./score-pool.js";

export interface ExchangeabilityMonitorOptions {
  /** The probability that an exchangeable stream ever raises the alarm. */
  readonly delta: number;
  /** The share of the wealth that is dealt out afresh among the bets in each round. 0.01 by default. */
  readonly jump?: number;
  /** The pool of scores starts afresh when it holds this many, which bounds the memory. 1,000,000 by default. */
  readonly maxScores?: number;
  /** Breaks ties between scores. 0 by default. */
  readonly seed?: number;
}

const share = { error: "must be above 0 and at most 1, such as 0.01" };
const optionsSchema = z.strictObject({
  delta: deltaSchema,
  jump: z.number(share).gt(0, share).max(1, share).default(0.01),
  maxScores: sizeSchema(1e7).min(2, "must be at least 2").default(1e6),
  seed: seedSchema.default(0),
});

const unit = z.number().min(0).max(1);
const jumperSchema = z
  .object({ rising: unit, falling: unit, pValue: unit })
  .refine(({ rising, falling }) => rising + falling <= 1 + 1e-9, "the shares exceed the whole");
const savedFields = { ...savedMonitorFields, jumper: jumperSchema, scores: savedNumbersSchema };

/**
 * A conformal test martingale, which raises an alarm when scores stop being exchangeable. Each score's rank among the
 * earlier ones gives a p-value, and these are independent and uniform while nothing changes. A "simple jumper" bets
 * on them, moving its wealth between rising scores, falling scores and no bet. The chance of any false alarm is at
 * most delta. It needs no loss and no target, so it also flags changes that do no harm. O(log t) a round.
 *
 * @example const monitor = new ExchangeabilityMonitor({ delta: 0.01 }); monitor.update(score); monitor.pValue;
 */
export class ExchangeabilityMonitor extends Monitor {
  readonly #options: z.output<typeof optionsSchema>;
  /** The shares of the wealth on each bet. The wealth itself is kept as a logarithm, since it would underflow. */
  readonly #jumper: z.output<typeof jumperSchema>;
  #pool = new ScorePool();

  /** `saved` is for `load`. */
  constructor(options: ExchangeabilityMonitorOptions, saved?: z.output<z.ZodObject<typeof savedFields>>) {
    const checked = parseOptions(optionsSchema, options);
    super(checked, -Math.log(checked.delta), saved);
    this.#options = checked;
    this.#jumper = { rising: 1 / 3, falling: 1 / 3, pValue: 1, ...saved?.jumper };
    if (!saved) return;
    checkLength(saved.scores, this.rounds % checked.maxScores, "scores");
    for (const score of saved.scores) this.#pool.insert(score);
  }

  /** The last score's conformal p-value, which is small if the score was high. It is 1 before the first. */
  get pValue(): number {
    return this.#jumper.pValue;
  }

  get guarantee(): AnytimeGuarantee {
    const { delta } = this.#options;
    const statement = `While the scores are exchangeable, the probability that the alarm ever sounds is at most ${delta}.`;
    const assumes = Object.freeze([
      "In a healthy stream, the scores are exchangeable, as independent draws from one distribution are. Scores that depend on their neighbours are not.",
    ]);
    return Object.freeze({ kind: "anytime", statement, assumes, delta });
  }

  toJSON(): Saved {
    const state = { jumper: { ...this.#jumper }, scores: saveNumbers(this.#pool.values()) };
    return this.save(exchangeabilityMonitorLoader, state);
  }

  protected weigh(score: number, round: number): number {
    checkScore(score);
    const { jump, maxScores, seed } = this.#options;
    const pool = this.#pool;
    const below = pool.countBelow(score);
    const atMost = pool.insert(score) + 1;
    const pValue = (pool.size - atMost + uniformAt(seed, round) * (atMost - below)) / pool.size;
    // Ranks within disjoint stretches are independent, where those in a sliding window would not be.
    if (pool.size === maxScores) this.#pool = new ScorePool();

    const jumper = this.#jumper;
    const rising = (1 - jump) * jumper.rising + jump / 3;
    const falling = (1 - jump) * jumper.falling + jump / 3;
    const growth = 1 + (falling - rising) * (pValue - 0.5);
    jumper.rising = (rising * (1.5 - pValue)) / growth;
    jumper.falling = (falling * (0.5 + pValue)) / growth;
    jumper.pValue = pValue;
    return this.logEvidence + Math.log(growth);
  }
}

export const exchangeabilityMonitorLoader = resumable(
  "exchangeability-monitor",
  savedFields,
  (saved): ExchangeabilityMonitor => new ExchangeabilityMonitor(saved.options, saved),
);
