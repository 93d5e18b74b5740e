import {
  checkFinite,
  noGuarantee,
  parseOptions,
  savedNumbersSchema,
  toFloat64,
  type Saved,
  type Vector,
} from "@cc/core";
import * as z from "zod";
import { checkLength, checkNumber, resumable } from "../checks.js";
import type { TrackerGuarantee } from "../guarantees.js";
import type { Issued } from "../tracker.js";
import {
  savedScoreTrackerFields,
  ScoreTracker,
  scoreTrackerFields,
  type ScoreTrackerOptions,
} from "./score-tracker.js";
import { ScoreWindow, windowFields, type WindowOptions } from "./score-window.js";

export interface EnsembleIntervalsOptions extends ScoreTrackerOptions, WindowOptions {
  /** Each model's share in the prediction. `outOfBag` gives these and the first `scores`. */
  readonly weights: readonly number[];
}

const optionsSchema = z.strictObject({
  ...scoreTrackerFields,
  ...windowFields,
  weights: z
    .array(z.number().min(0).max(1))
    .refine(
      (shares) => Math.abs(shares.reduce((sum, share) => sum + share, 0) - 1) < 1e-6,
      "must sum to 1, as those from outOfBag do",
    ),
});
const savedFields = { ...savedScoreTrackerFields, scores: savedNumbersSchema };

/**
 * Ensemble batch prediction intervals (EnbPI) for a time series, from models that are never refitted. The context is
 * the models' predictions for the next value, and the outcome is that value. The interval is their weighted mean ±
 * the threshold, which is the conformal quantile of the latest absolute errors. Nothing corrects for misses, so no
 * bound is proven. O(models + log window) a round.
 *
 * @example
 * const tracker = new EnsembleIntervals({ alpha: 0.1, ...outOfBag({ predictions, counts, targets }) });
 * const { lower, upper } = tracker.intervalAt(next);
 * tracker.update(target, next);
 */
export class EnsembleIntervals extends ScoreTracker<Vector> {
  readonly #weights: readonly number[];
  readonly #window: ScoreWindow;

  /** `saved` is for `load`. */
  constructor(options: EnsembleIntervalsOptions, saved?: z.output<z.ZodObject<typeof savedFields>>) {
    const { scores, ...checked } = parseOptions(optionsSchema, options);
    super(checked, saved, 1);
    this.#weights = checked.weights;
    this.#window = new ScoreWindow(checked.window, saved?.scores ?? scores);
  }

  /** The interval that these predictions would get now. */
  intervalAt(predictions: Vector): { lower: number; upper: number } {
    const { threshold, values } = this.issue(predictions);
    return { lower: values![0] - threshold, upper: values![0] + threshold };
  }

  toJSON(): Saved {
    return this.save(ensembleIntervalsLoader, { scores: this.#window });
  }

  protected issue(context: Vector): Issued {
    const predictions = toFloat64(context, "context");
    checkLength(predictions, this.#weights.length, "context");
    checkFinite(predictions, "context");
    const center = this.#weights.reduce((sum, weight, model) => sum + weight * predictions[model], 0);
    return { threshold: this.#window.thresholdAt(this.alpha), values: [center] };
  }

  protected learn(issued: Issued, target: number): void {
    checkNumber(target, "target");
    const score = Math.abs(target - issued.values![0]);
    this.judge(issued, score);
    this.#window.push(score);
  }

  protected prove(): TrackerGuarantee {
    return noGuarantee("No bound on coverage is proven for EnbPI. AdaptiveConformal on the same errors has one.");
  }
}

export const ensembleIntervalsLoader = resumable(
  "ensemble-intervals",
  savedFields,
  (saved): EnsembleIntervals => new EnsembleIntervals(saved.options, saved),
);
