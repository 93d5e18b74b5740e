import { checkFields, toMatrix, type GroupIds, type Guarantee, type MatrixLike } from "@cc/core";
import { controlRisk, type RiskOptions } from "./control-risk.js";
import { missedShare } from "./losses/missed-items.js";

/** A detector's output beside the truth. Both are rows × cells, and a cell is a label, a pixel or a subband. */
export interface DetectionData {
  /** A larger feature speaks for a target, as a probability or a power does. */
  readonly features: MatrixLike;
  /** 1 where there is a target, else 0. */
  readonly truth: MatrixLike;
  /** Rows with the same id form one sample. */
  readonly episodes?: GroupIds;
}

/**
 * `controlRisk` of the `falseNegativeRate`, in a detector's own terms: declare every cell whose feature is at least
 * `cutoff`. Features point the other way from scores, so a lower cutoff is safer, and −Infinity declares everything.
 * The guarantee and the cost are those of `controlRisk`.
 *
 * @example controlMissRate({ features: probabilities, truth: masks }, { alpha: 0.1 }).cutoff
 */
export function controlMissRate(
  data: DetectionData,
  options: Omit<RiskOptions, "bound">,
): { readonly cutoff: number; readonly guarantee: Guarantee } {
  checkFields(data, ["episodes"]);
  const features = toMatrix(data.features, "features");
  const scores = { ...features, data: features.data.map((feature) => -feature) };
  const loss = missedShare(scores, toMatrix(data.truth, "truth"), ["features", "truth"]);
  const { threshold, guarantee } = controlRisk({ loss, episodes: data.episodes }, options);
  return Object.freeze({ cutoff: -threshold, guarantee });
}
