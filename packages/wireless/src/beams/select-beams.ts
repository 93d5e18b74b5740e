import { checkRows, ConformalError, type Vector } from "@cc/core";

/** What came of sweeping only some of the beams. */
export interface BeamSelection {
  /** The number of beams swept. */
  readonly size: number;
  /** 1 − (the best gain among them) / (the best gain of all). */
  readonly loss: number;
}

/**
 * Sweeps the beams whose score is at most the threshold. No beam loses 1 and all beams lose 0, as does any set where
 * no beam has any gain. With powers the loss is the share of the SNR that is lost. O(beams).
 *
 * @example selectBeams([0.1, 0.9, 0.4], [3, 4, 2], 0.5) // { size: 2, loss: 0.25 }
 */
export function selectBeams(scores: Vector, gains: Vector, threshold: number): BeamSelection {
  checkRows("scores", scores.length, "gains", gains.length);
  let [size, best, found] = [0, 0, 0];
  for (let index = 0; index < gains.length; index++) {
    const gain = gains[index];
    if (!(gain >= 0 && gain < Infinity)) {
      const problem = `is ${gain}, but a gain must be finite and not negative. Convert dB to linear gains.`;
      throw new ConformalError("invalid-value", problem, { argument: "gains", index });
    }
    if (gain > best) best = gain;
    if (scores[index] > threshold) continue;
    if (!(scores[index] <= threshold)) {
      throw new ConformalError("invalid-value", "or the threshold is NaN. Correct it.", { argument: "scores", index });
    }
    size++;
    if (gain > found) found = gain;
  }
  if (size === 0) return { size, loss: 1 };
  return { size, loss: best === 0 ? 0 : 1 - found / best };
}
