interface Claim {
  /** What is promised, as a sentence. */
  readonly statement: string;
  /** What must be true for the promise to hold. */
  readonly assumes: readonly string[];
}

/** Holds on average over the calibration data and the new point, and not for any one input. */
export interface MarginalGuarantee extends Claim {
  readonly kind: "marginal";
  /** The level that was asked for. */
  readonly alpha: number;
  /** The coverage that is proven for these settings. Cross-validation proves less than 1 − alpha. */
  readonly coverage: number;
  /** The number of exchangeable samples that calibrated. */
  readonly samples: number;
  /** Present when there are too few samples for this level, so that every answer is the full set. */
  readonly samplesNeeded?: number;
}

/** A baseline that promises nothing, or a guarantee that was withdrawn. The statement gives the reason. */
export interface NoGuarantee extends Claim {
  readonly kind: "none";
}

/** What a result promises. Every result carries one. */
export type Guarantee = MarginalGuarantee | NoGuarantee;

export function noGuarantee(statement: string): NoGuarantee {
  return Object.freeze({ kind: "none", statement, assumes: Object.freeze([]) });
}
