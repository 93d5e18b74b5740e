import { alphaSchema, ConformalError, parseOptions, showValue, type Vector } from "@cc/core";
import binomialCdf from "@stdlib/stats-base-dists-binomial-cdf";
import { readBoundInput, smallestRejected, type BoundOptions } from "./bound.js";
import { sumOf, Total } from "./total.js";

/**
 * The Hoeffding-Bentkus p-value against "the mean loss exceeds alpha", for independent losses in [0, 1] from one
 * distribution. It takes their sum and not their mean, since the sum is rounded up to a count and 100 × 0.07 is more
 * than 7 in doubles. Pass `sumOf(losses)` where the losses are not whole numbers. It never falls as the sum grows. O(1).
 *
 * @example hoeffdingBentkusPValue(7, 100, 0.15) // 0.033068
 */
export function hoeffdingBentkusPValue(sum: number | Total, samples: number, alpha: number): number {
  if (typeof alpha !== "number" || !(alpha > 0 && alpha < 1)) parseOptions(alphaSchema, alpha, "alpha");
  if (!Number.isSafeInteger(samples) || samples < 0) {
    const problem = `is ${showValue(samples)}, but it must be a whole number, 0 or more.`;
    throw new ConformalError("invalid-option", problem, { argument: "samples" });
  }
  const value = sum instanceof Total ? sum.value : sum;
  const count = sum instanceof Total && Number.isFinite(value) ? sum.ceil() : Math.ceil(value);
  if (typeof value !== "number" || !(count >= 0 && count <= samples) || (typeof sum === "number" && sum < 0)) {
    const problem = `is ${showValue(value)}, but ${samples} losses from 0 to 1 sum to between 0 and ${samples}.`;
    throw new ConformalError("invalid-value", problem, { argument: "sum" });
  }
  return pValue(Math.max(value, 0), count, samples, alpha);
}

function pValue(sum: number, count: number, samples: number, alpha: number): number {
  const mean = sum / samples;
  if (!(mean < alpha)) return 1;
  const below = mean > 0 ? mean * Math.log(mean / alpha) : 0;
  const divergence = below + (1 - mean) * (Math.log1p(-mean) - Math.log1p(-alpha));
  return Math.min(1, Math.exp(-samples * divergence), Math.E * binomialCdf(count, samples, alpha));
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
  return smallestRejected((mean) => pValue(sum.value, count, losses.length, mean) <= delta);
}
