import { deriveSeed, rowOf, uniformAt, type Matrix } from "@cc/core";
import { GroupTracker, IntermittentTracker, LocalizedTracker, RiskTracker, type Tracker } from "@cc/online";
import { selectBeams } from "@cc/wireless";
import { regionsOf, spreadOf } from "./geography.js";
import type { ScoredSweeps } from "./scores.js";
import type { Settings } from "./settings.js";
import type { Sweeps } from "./source.js";

export const methods = ["fixed", "global", "per-region", "localized", "intermittent"] as const;
export type Method = (typeof methods)[number];

/** What a method's set came to at each step, whether or not it was told. */
export interface Course {
  readonly losses: Float64Array;
  readonly sizes: Float64Array;
  /** The bound that its tracker proves for the mean of `losses`. */
  readonly riskAtMost: number | null;
}

/** One predictor on one deployment, under every method. */
export interface Outcome {
  readonly courses: Record<Method, Course>;
  readonly positions: Matrix;
  /** Each step's region. */
  readonly regions: Int32Array;
}

/** All methods get the same scores, users and first threshold, and are measured on the sets they issue. */
export function deploy(training: Sweeps, live: ScoredSweeps, settings: Settings & { start: number }): Outcome {
  const { alpha, step, start, feedback } = settings;
  const { positions, gains, scores } = live;
  const options = { alpha, step, start, decay: 0.5, emptyThreshold: 0, safeThreshold: gains.columns };
  const { lengthScale = spreadOf(training.positions) / 5 || 1 } = settings;
  const regionOf = regionsOf(training.positions, settings.regions);
  const regions = new Int32Array(gains.rows).map((_, at) => regionOf(rowOf(positions, at)));
  const [coinSeed, seed] = [0, 1].map((part) => deriveSeed(settings.seed, part));

  function courseOf<Context>(tracker: Tracker<Context> | null, contextOf: (at: number) => Context, chance = 1): Course {
    const [losses, sizes] = [new Float64Array(gains.rows), new Float64Array(gains.rows)];
    for (let at = 0; at < gains.rows; at++) {
      const context = contextOf(at);
      const threshold = tracker?.thresholdAt(context) ?? start;
      const { loss, size } = selectBeams(rowOf(scores, at), rowOf(gains, at), threshold);
      losses[at] = loss;
      sizes[at] = size;
      if (uniformAt(coinSeed, at) < chance) tracker?.update(loss, context);
      else tracker?.skip();
    }
    const guarantee = tracker?.guarantee;
    return { losses, sizes, riskAtMost: guarantee?.kind === "long-run" ? guarantee.riskAtMost : null };
  }

  const nothing = (): void => {};
  const localized = new LocalizedTracker({ ...options, lengthScales: [lengthScale, lengthScale], seed });
  // A loss that counts 1 / p times has 1 / p times the variance, which a step √p times as large makes up for.
  const sampled = new IntermittentTracker({ ...options, step: step * Math.sqrt(feedback), probability: feedback });
  const courses = {
    fixed: courseOf(null, nothing),
    global: courseOf(new RiskTracker(options), nothing),
    "per-region": courseOf(new GroupTracker(options), (at) => regions[at]),
    localized: courseOf(localized, (at) => rowOf(positions, at)),
    intermittent: courseOf(sampled, nothing, feedback),
  };
  return { courses, positions, regions };
}

/** The least threshold that meets alpha on these sweeps, to a thousandth of a beam. */
export function thresholdFor({ scores, gains }: ScoredSweeps, alpha: number): number {
  let [low, high] = [0, gains.columns];
  while (high - low > 1e-3) {
    const middle = (low + high) / 2;
    let total = 0;
    for (let row = 0; row < gains.rows; row++) total += selectBeams(rowOf(scores, row), rowOf(gains, row), middle).loss;
    if (total <= alpha * gains.rows) high = middle;
    else low = middle;
  }
  return high;
}
