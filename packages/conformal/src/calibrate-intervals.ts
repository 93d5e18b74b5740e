import {
  alphaSchema,
  bandScores,
  Calibration,
  checkFields,
  claimFields,
  ConformalError,
  countSamples,
  defineLoader,
  Intervals,
  parseOptions,
  quantileOfChecked,
  readBand,
  readEpisodes,
  roundOutwards,
  savedNumbersSchema,
  saveNumbers,
  shareOf,
  toFloat64,
  widenBand,
  type Band,
  type Claim,
  type GroupIds,
  type Groups,
  type Margins,
  type RegressorOutputs,
  type Saved,
  type Vector,
} from "@cc/core";
import * as z from "zod";
import { savedEpisodesSchema, saveEpisodes } from "./episodes.js";
import { splitGuarantee } from "./guarantees.js";

export const INTERVAL_SCORES = ["absolute", "signed", "normalized", "cqr"] as const;
export type IntervalScore = (typeof INTERVAL_SCORES)[number];

export interface IntervalData extends RegressorOutputs {
  readonly targets: Vector;
  /** Rows with the same id form one sample, such as the packets of one run. */
  readonly episodes?: GroupIds;
}

export interface IntervalOptions {
  /** The tolerated share of intervals that miss the target. */
  readonly alpha: number;
  /**
   * By default it follows the data: "absolute" for `predictions`, "normalized" for those with `scales`, and "cqr" for
   * `lower` and `upper`. "signed" takes any of these, and calibrates each end by itself at alpha / 2.
   */
  readonly score?: IntervalScore;
}

const optionsSchema = z.strictObject({ alpha: alphaSchema, score: z.enum(INTERVAL_SCORES).optional() });

/**
 * Split conformal prediction for a regressor. A new row's interval holds its target with probability at least
 * 1 − alpha, if that row is exchangeable with the calibration rows and the model was trained without them. With too
 * few rows every interval is unbounded, and the guarantee says how many are needed. O(rows), with no sort.
 *
 * @example calibrateIntervals({ predictions, targets }, { alpha: 0.1 }).predict({ predictions: fresh }).upper
 */
export function calibrateIntervals(data: IntervalData, options: IntervalOptions): IntervalCalibration {
  checkFields(data, ["episodes", "scales"]);
  const { alpha, score } = parseOptions(optionsSchema, options);
  const band = readBand(data);
  const inputs = inputsOf(band);
  if (score !== undefined && score !== "signed" && score !== symmetricScore(inputs)) {
    const needs = { absolute: "predictions alone", normalized: "predictions and scales", cqr: "lower and upper" };
    const problem = `is "${score}", which takes ${needs[score]}. Pass those, or leave the score to follow the data.`;
    throw new ConformalError("invalid-option", problem, { argument: "score" });
  }
  const targets = toFloat64(data.targets, "targets");
  const { scores, rounded } = bandScores(band, targets, score === "signed" ? "above" : "either");
  const below = score === "signed" ? bandScores(band, targets, "below") : undefined;
  const episodes = readEpisodes(data.episodes, "targets", targets.length);
  const roundsOutwards = rounded || below?.rounded === true;
  return new IntervalCalibration({ inputs, scores, scoresBelow: below?.scores, episodes, roundsOutwards }, { alpha });
}

/** Which outputs calibrated, and so must be given to predict. */
interface Inputs {
  readonly quantiles: boolean;
  readonly scales: boolean;
}

function inputsOf(band: Band): Inputs {
  return { quantiles: band.hasQuantiles, scales: band.scales !== undefined };
}

function symmetricScore({ quantiles, scales }: Inputs): IntervalScore {
  return quantiles ? "cqr" : scales ? "normalized" : "absolute";
}

interface KeptIntervals {
  readonly inputs: Inputs;
  readonly scores: Float64Array;
  /** The lower end's own scores, when it has them. `scores` is then the upper end's. */
  readonly scoresBelow?: Float64Array;
  readonly episodes?: Groups;
  readonly roundsOutwards: boolean;
}

/** What `calibrateIntervals` returns. */
export class IntervalCalibration extends Calibration<KeptIntervals> {
  /** A value is in the interval when its score is at most this. For "signed", it is the larger of the margins. */
  readonly threshold: number;
  /** How far each end moves outwards, in units of the row's scale. */
  readonly margins: Margins;
  readonly score: IntervalScore;

  constructor(kept: KeptIntervals, claim: Claim) {
    const { inputs, scores, scoresBelow, episodes } = kept;
    const { alpha } = claim;
    const level = shareOf(alpha, scoresBelow ? 2 : 1);
    const samples = countSamples(scores.length, episodes);
    super(kept, claim, splitGuarantee({ answer: "interval", alpha, level, samples, episodes: !!episodes }));
    const above = quantileOfChecked(scores, level, episodes);
    const below = scoresBelow ? quantileOfChecked(scoresBelow, level, episodes) : above;
    this.threshold = Math.max(below, above);
    this.margins = Object.freeze({ below, above });
    this.score = scoresBelow ? "signed" : symmetricScore(inputs);
    Object.freeze(this);
  }

  /** The interval for each row, in O(rows). */
  predict(data: RegressorOutputs): Intervals {
    checkFields(data, ["episodes", "scales"]);
    const { inputs, roundsOutwards } = this.kept;
    const band = readBand(data);
    const given = inputsOf(band);
    if (given.quantiles !== inputs.quantiles || given.scales !== inputs.scales) {
      const wanted = `${inputs.quantiles ? "lower and upper" : "predictions"} ${inputs.scales ? "with" : "without"} scales`;
      throw new ConformalError("invalid-option", `The calibration was made from ${wanted}. Pass the same to predict.`);
    }
    const { below, above } = this.margins;
    const margins = roundsOutwards ? { below: roundOutwards(below), above: roundOutwards(above) } : this.margins;
    const { lower, upper } = widenBand(band, margins);
    return new Intervals(lower, upper, this.guarantee, this.threshold);
  }

  toJSON(): Saved {
    const { inputs, scores, scoresBelow, episodes, roundsOutwards } = this.kept;
    return this.save(intervalsLoader, {
      inputs: { ...inputs },
      roundsOutwards,
      scores: saveNumbers(scores),
      ...(scoresBelow && { scoresBelow: saveNumbers(scoresBelow) }),
      ...saveEpisodes(episodes),
    });
  }
}

export const intervalsLoader = defineLoader({
  kind: "intervals",
  version: 1,
  schema: z
    .object({
      ...claimFields,
      inputs: z.object({ quantiles: z.boolean(), scales: z.boolean() }),
      roundsOutwards: z.boolean(),
      scores: savedNumbersSchema,
      scoresBelow: savedNumbersSchema.optional(),
      episodes: savedEpisodesSchema,
    })
    .refine(
      ({ scores, scoresBelow, episodes }) =>
        [scoresBelow, episodes?.index].every((list) => !list || list.length === scores.length),
      "the lengths differ",
    ),
  restore: (state): IntervalCalibration => new IntervalCalibration(state, state),
});
