import type { Matrix, MatrixLike, Vector } from "@cc/core";

/** Series with known futures. Row i of `past` is followed by row i of `futures`. */
export interface SeriesData<Rows = MatrixLike> {
  readonly past: Rows;
  readonly futures: Rows;
}

export interface SampleOptions {
  /** How many futures to draw for each series. */
  readonly count: number;
  readonly steps: number;
  /**
   * 1, the default, asks for the model's own law. 0 asks only for the centre of whichever mode each step falls in,
   * which gives better prototypes when the ball can cover the noise. A sampler may ignore it.
   */
  readonly jitter?: number;
  readonly seed: number;
  /** The number of the batch's first series. A series draws from the seed and its number, so give each batch its own. */
  readonly firstSeries?: number;
}

export interface SampledFutures {
  /** Series × count × steps: flat and row-major, or as one matrix for each series. */
  readonly samples:
    | { readonly data: Vector; readonly series: number; readonly prototypes: number; readonly steps: number }
    | readonly MatrixLike[];
  /** Series × count. A model that has them can have its samples filtered by likelihood. */
  readonly logLikelihoods?: MatrixLike;
}

/**
 * Anything that draws futures. It need not be accurate for calibration to be valid, but it must treat every series
 * alike and on its own: what it draws for one may not depend on the others in the batch.
 */
export interface Sampler {
  /** `past` has one row for each series. When a controller plans again, the rows end in the steps seen since. */
  sample(past: Matrix, options: SampleOptions): SampledFutures | Promise<SampledFutures>;
  /** Names what the model runs on. */
  readonly backend?: string;
}

export interface SequenceFitOptions {
  readonly seed: number;
  /** For angles: values this far apart are the same. */
  readonly period?: number;
  /** Hears how much of the training is done. */
  readonly progress?: (done: number, total: number) => void;
}

/** A way to get a sampler from training series. One that is trained already may ignore them. */
export interface SequencePredictor {
  readonly name: string;
  fit(series: SeriesData<Matrix>, options: SequenceFitOptions): Sampler | Promise<Sampler>;
}
