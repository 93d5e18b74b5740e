import type { Vector } from "@cc/core";
import { binomialTail } from "./binomial.js";
import { readBoundInput, smallestRejected, type BoundOptions } from "./bound.js";
import { readSum } from "./read-sum.js";
import { sumOf, type Total } from "./total.js";

/**
 * The Hoeffding-Bentkus p-value against "the mean loss exceeds alpha", for independent losses in [0, 1] from one
 * distribution. It takes their sum and not their mean, since the sum is rounded up to a count and 100 × 0.07 is more
 * than 7 in doubles. Pass `sumOf(losses)` where the losses are not whole numbers. It never falls as the sum grows. O(1).
 *
 * @example hoeffdingBentkusPValue(7, 100, 0.15) // 0.033068
 */
export function hoeffdingBentkusPValue(sum: number | Total, samples: number, alpha: number): number {
  const { value, count } = readSum(sum, samples, alpha);
  return combineBounds(value, count, samples, alpha);
}

/** The smaller of the two bounds, for arguments that are already checked. `count` is the sum rounded up. */
export function combineBounds(sum: number, count: number, samples: number, alpha: number): number {
  if (!(sum / samples < alpha)) return 1;
  return Math.min(chernoffBound(sum, samples, alpha), Math.E * binomialTail(count, samples, alpha));
}

/** The half of Hoeffding-Bentkus that is Hoeffding's, in its tight form. */
export function chernoffBound(sum: number, samples: number, alpha: number): number {
  const mean = sum / samples;
  return mean < alpha ? Math.min(1, Math.exp(-samples * divergence(mean, alpha))) : 1;
}

/**
 * The Kullback-Leibler divergence KL(mean, alpha) of two coins, for a mean from 0 to 1 and an alpha strictly between.
 * It is the evidence, in nats, that each sample of a 0/1 loss gives against alpha.
 */
export function divergence(mean: number, alpha: number): number {
  const below = mean > 0 ? mean * Math.log(mean / alpha) : 0;
  if (mean >= 1) return below;
  return below + (1 - mean) * Math.log1p((alpha - mean) / (1 - alpha));
}

/**
 * An upper confidence bound on the mean of independent losses in [0, 1] from one distribution. The true mean exceeds
 * it with probability at most delta. The order of the losses does not matter. O(n).
 *
 * @example hoeffdingBentkusBound(new Float64Array(22), { delta: 0.1 }) // 0.0994
 */
export function hoeffdingBentkusBound(given: Vector, options: BoundOptions): number {
  const { losses, delta } = readBoundInput(given, options);
  const sum = sumOf(losses);
  const count = sum.ceil();
  return smallestRejected((mean) => combineBounds(sum.value, count, losses.length, mean) <= delta);
}
