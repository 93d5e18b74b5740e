import {
  Calibration,
  checkRows,
  ConformalError,
  GivenScores,
  LabelMask,
  LabelSets,
  LabelSpace,
  toMatrix,
  type Claim,
  type Guarantee,
  type MatrixLike,
} from "@cc/core";
import type { Samples } from "./mean-risk.js";
import { readAlpha } from "./risk-data.js";

/** What the calibrations of a loss share. */
export abstract class ThresholdCalibration<Kept extends Samples> extends Calibration<Kept> {
  /** The smallest threshold that keeps the promise. Infinity is the full set, and −Infinity the empty one. */
  readonly threshold: number;
  readonly bound: number;
  readonly #withdrawn: string | undefined;

  protected constructor(kept: Kept, claim: Claim, guarantee: Guarantee, threshold: number) {
    super(kept, claim, guarantee);
    this.threshold = threshold;
    this.bound = kept.bound;
    this.#withdrawn = claim.withdrawn;
  }

  /** The same calibration at another level, which is in the units of the loss and so may exceed 1. */
  override withAlpha(alpha: number): this {
    const Same = this.constructor as new (kept: Kept, claim: Claim) => this;
    return new Same(this.kept, { alpha: readAlpha(alpha, this.bound), withdrawn: this.#withdrawn });
  }

  /** The labels that have a score of at most the threshold in any of the matrices, which are keyed by argument. */
  protected unionOfSets(matrices: Readonly<Record<string, MatrixLike>>): LabelSets {
    let mask: LabelMask | undefined;
    for (const [argument, given] of Object.entries(matrices)) {
      const scored = new GivenScores(toMatrix(given, argument), argument);
      mask ??= new LabelMask(scored.rows, scored.labelCount);
      checkRows(argument, scored.rows, "the first fold", mask.rows);
      if (scored.labelCount !== mask.labelCount) {
        const problem = `has ${scored.labelCount} columns, but the first fold has ${mask.labelCount}. Give all the same.`;
        throw new ConformalError("shape-mismatch", problem, { argument });
      }
      for (let row = 0; row < mask.rows; row++) scored.keep(row, this.threshold, 0, mask);
    }
    return new LabelSets(mask!, new LabelSpace(mask!.labelCount), this.guarantee, this.threshold);
  }
}
