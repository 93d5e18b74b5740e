import { deriveSeed, rowOf, uniformAt, type Matrix } from "@cc/core";
import { GroupTracker, IntermittentTracker, LocalizedTracker, RiskTracker, type Tracker } from "@cc/online";
import { selectBeams } from "@cc/wireless";
import { regionsOf, spreadOf } from "./geography.js";
import type { BeamScores } from "./scores.js";
import type { Settings } from "./settings.js";
import type { Deployment } from "./source.js";

export const methods = ["uncalibrated", "global", "per-region", "localized", "intermittent"] as const;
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

/** All methods get the same scores, users, first threshold and step sizes, and are measured on the sets they issue. */
export function deploy({ training, live }: Deployment, scores: BeamScores, settings: Settings): Outcome {
  const { alpha, step, feedback } = settings;
  const { positions, gains } = live;
  const pace = { alpha, step, decay: 0.5, emptyThreshold: 0, safeThreshold: gains.columns };
  const options = { ...pace, start: trainingThreshold(scores.training, training.gains, alpha) };
  const { lengthScale = spreadOf(training.positions) / 5 || 1 } = settings;
  const regionOf = regionsOf(training.positions, settings.regions);
  const regions = new Int32Array(gains.rows).map((_, at) => regionOf(rowOf(positions, at)));
  const [coinSeed, seed] = [0, 1].map((part) => deriveSeed(settings.seed, part));

  function courseOf<Context>(tracker: Tracker<Context> | null, contextOf: (at: number) => Context, chance = 1): Course {
    const [losses, sizes] = [new Float64Array(gains.rows), new Float64Array(gains.rows)];
    for (let at = 0; at < gains.rows; at++) {
      const context = contextOf(at);
      const threshold = tracker?.thresholdAt(context) ?? options.start;
      const { loss, size } = selectBeams(rowOf(scores.live, at), rowOf(gains, at), threshold);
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
  const courses = {
    uncalibrated: courseOf(null, nothing),
    global: courseOf(new RiskTracker(options), nothing),
    "per-region": courseOf(new GroupTracker(options), (at) => regions[at]),
    localized: courseOf(localized, (at) => rowOf(positions, at)),
    intermittent: courseOf(new IntermittentTracker({ ...options, probability: feedback }), nothing, feedback),
  };
  return { courses, positions, regions };
}

/** The least threshold that meets alpha on the sweeps that trained the predictor, which flatter it. */
function trainingThreshold(scores: Matrix, gains: Matrix, alpha: number): number {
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
