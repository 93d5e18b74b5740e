import {
  badOption,
  checkFields,
  checkFinite,
  checkFiniteMatrix,
  checkRows,
  ConformalError,
  createMatrix,
} from "@cc/core";
import { parseOptions, Random, seedSchema, toFloat64, toMatrix } from "@cc/core";
import type { Matrix, MatrixLike, Vector } from "@cc/core";
import * as z from "zod";
import { sizeSchema } from "../checks.js";

export interface BootstrapOptions {
  /** The number of models in the ensemble. */
  readonly models: number;
  /** The length of the runs of consecutive rows that are drawn together. Choose one longer than their memory. */
  readonly block: number;
  /** 0 by default. */
  readonly seed?: number;
}

const bootstrapSchema = z.strictObject({
  models: sizeSchema(1e4),
  block: sizeSchema(1e8),
  seed: seedSchema.default(0),
});

/**
 * How many times each model is to train on each row, as rows × models. The rows are cut into blocks, and each model
 * draws as many blocks as there are, with replacement. O(rows × models).
 *
 * @example blockBootstrap(1000, { models: 20, block: 50 })
 */
export function blockBootstrap(rows: number, options: BootstrapOptions): Matrix {
  const { models, block, seed } = parseOptions(bootstrapSchema, options);
  const blocks = Math.ceil(parseOptions(sizeSchema(Math.floor(1e8 / models)), rows, "rows") / block);
  if (blocks < 2) throw badOption("block", `is ${block}, so no model could leave any of ${rows} rows out. Shorten it.`);
  const random = new Random(seed);
  const counts = createMatrix(rows, models);
  for (let model = 0; model < models; model++) {
    for (let draw = 0; draw < blocks; draw++) {
      const first = block * random.integer(blocks);
      for (let row = first; row < Math.min(rows, first + block); row++) counts.data[row * models + model]++;
    }
  }
  return counts;
}

export interface EnsembleData {
  /** Each model's prediction for each training row, as rows × models, oldest row first. */
  readonly predictions: MatrixLike;
  /** How many times each model trained on each row, as `blockBootstrap` gives it. */
  readonly counts: MatrixLike;
  readonly targets: Vector;
}

/** What `EnsembleIntervals` starts from. */
export interface OutOfBag {
  /** Each row's absolute error under the models that did not train on it. A row that all trained on is left out. */
  readonly scores: number[];
  /** Each model's share in the mean of those leave-one-out predictors. */
  readonly weights: number[];
}

/**
 * Calibration scores from the training rows themselves, with no further fit. O(rows × models).
 *
 * @example new EnsembleIntervals({ alpha: 0.1, ...outOfBag({ predictions, counts, targets }) })
 */
export function outOfBag(data: EnsembleData): OutOfBag {
  checkFields(data, []);
  const predictions = toMatrix(data.predictions, "predictions");
  const counts = toMatrix(data.counts, "counts");
  const targets = toFloat64(data.targets, "targets");
  const { rows, columns: models } = predictions;
  checkRows("counts", counts.rows, "predictions", rows);
  checkRows("targets", targets.length, "predictions", rows);
  if (counts.columns !== models) {
    const problem = `has ${counts.columns} columns, but predictions has ${models}. Pass one for each model.`;
    throw new ConformalError("shape-mismatch", problem, { argument: "counts" });
  }
  checkFiniteMatrix(predictions, "predictions");
  checkFiniteMatrix(counts, "counts");
  checkFinite(targets, "targets");

  const scores: number[] = [];
  const weights = new Array<number>(models).fill(0);
  for (let row = 0; row < rows; row++) {
    const blind = [...weights.keys()].filter((model) => counts.data[row * models + model] === 0);
    if (blind.length === 0) continue;
    const sum = blind.reduce((total, model) => total + predictions.data[row * models + model], 0);
    scores.push(Math.abs(targets[row] - sum / blind.length));
    for (const model of blind) weights[model] += 1 / blind.length;
  }
  if (scores.length === 0) throw badOption("counts", "leaves no row out of any model. Train each on a resample.");
  return { scores, weights: weights.map((weight) => weight / scores.length) };
}
