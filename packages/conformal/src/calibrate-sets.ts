import {
  Calibration,
  checkFields,
  claimFields,
  countSamples,
  defineLoader,
  LabelMask,
  LabelSets,
  parseOptions,
  quantileOfChecked,
  readEpisodes,
  savedNumbersSchema,
  saveNumbers,
  type Claim,
  type GroupIds,
  type Groups,
  type Saved,
} from "@cc/core";
import * as z from "zod";
import { readOutputs, type ClassifierOutputs } from "./classifier-outputs.js";
import { savedEpisodesSchema, saveEpisodes } from "./episodes.js";
import { splitGuarantee } from "./guarantees.js";
import {
  addMostPlausible,
  savedScorerSchema,
  scoreLabels,
  type LabelledOutputs,
  type LabelScorer,
} from "./label-scorer.js";
import { predictOptionsSchema, type PredictOptions, type SetOptions, type SetSettings } from "./set-options.js";

export interface SetData extends LabelledOutputs {
  /** Rows with the same id form one sample, such as the packets of one run. */
  readonly episodes?: GroupIds;
}

/**
 * Split conformal prediction for a classifier. A new row's set holds its true label with probability at least
 * 1 − alpha, if that row is exchangeable with the calibration rows and the model was trained without them. With too
 * few rows every set is full, and the guarantee says how many are needed. O(rows × labels), with no sort.
 *
 * @example calibrateSets({ probabilities, labels }, { alpha: 0.1 }).predict({ probabilities: fresh }).at(0) // [3, 5]
 */
export function calibrateSets(data: SetData, options: SetOptions): SetCalibration {
  checkFields(data, ["episodes"]);
  const { alpha, scorer, scores } = scoreLabels(data, options);
  const episodes = readEpisodes(data.episodes, "labels", scores.length);
  return new SetCalibration({ scorer, scores, episodes }, { alpha });
}

interface KeptSets {
  readonly scorer: LabelScorer;
  readonly scores: Float64Array;
  readonly episodes?: Groups;
}

/** What `calibrateSets` returns. */
export class SetCalibration extends Calibration<KeptSets> {
  /** A label is in the set when its score is at most this. */
  readonly threshold: number;
  readonly score: SetSettings["score"];
  readonly labelCount: number;
  readonly classes: readonly string[] | undefined;

  constructor(kept: KeptSets, claim: Claim) {
    const { scorer, scores, episodes } = kept;
    const { alpha } = claim;
    const { score, randomized } = scorer.settings;
    const samples = countSamples(scores.length, episodes);
    super(kept, claim, splitGuarantee({ answer: "set", alpha, samples, episodes: !!episodes, randomized }));
    this.threshold = quantileOfChecked(scores, alpha, episodes);
    this.score = score;
    this.labelCount = scorer.space.count;
    this.classes = scorer.space.classes;
    Object.freeze(this);
  }

  /** The set for each row, in O(rows × labels). */
  predict(data: ClassifierOutputs, options: PredictOptions = {}): LabelSets {
    checkFields(data, ["episodes"]);
    const { firstRow } = parseOptions(predictOptionsSchema, options);
    const { scorer } = this.kept;
    const scored = scorer.read(readOutputs(data), data.classes);
    const mask = new LabelMask(scored.rows, scored.labelCount);
    const scores = new Float64Array(scored.labelCount);
    for (let row = 0; row < scored.rows; row++) {
      const draw = scorer.draw("prediction", scored, row, firstRow);
      scored.keep(row, this.threshold, draw, mask);
      if (scorer.settings.nonEmpty && mask.size(row) === 0) {
        scored.scoreAll(row, draw, scores);
        addMostPlausible(mask, row, scores);
      }
    }
    return new LabelSets(mask, scorer.space, this.guarantee, this.threshold);
  }

  toJSON(): Saved {
    const { scorer, scores, episodes } = this.kept;
    return this.save(setsLoader, { scorer: scorer.toJSON(), scores: saveNumbers(scores), ...saveEpisodes(episodes) });
  }
}

export const setsLoader = defineLoader({
  kind: "sets",
  version: 1,
  schema: z
    .object({ ...claimFields, scorer: savedScorerSchema, scores: savedNumbersSchema, episodes: savedEpisodesSchema })
    .refine(({ scores, episodes }) => !episodes || episodes.index.length === scores.length, "the lengths differ"),
  restore: (state): SetCalibration => new SetCalibration(state, state),
});
