import { ConformalError } from "@cc/core";
import binomialCdf from "@stdlib/stats-base-dists-binomial-cdf";
import { readSum } from "./read-sum.js";

/** P(Binomial(samples, probability) ≤ count), for arguments that are already checked. */
export function binomialTail(count: number, samples: number, probability: number): number {
  return count >= samples ? 1 : binomialCdf(count, samples, probability);
}

/**
 * The exact p-value against "the probability of a loss exceeds alpha", for independent losses that can only be 0 or 1.
 * That must be known beforehand: a sample of 0s and 1s does not show it. It also tests a quantile of any KPI, bounded
 * or not, by counting the samples beyond the limit. O(1).
 *
 * @example binomialPValue(5, 100, 0.1) // 0.057577
 */
export function binomialPValue(losses: number, samples: number, alpha: number): number {
  const { value, count } = readSum(losses, samples, alpha);
  if (value === count) return binomialTail(count, samples, alpha);
  const problem = `is ${value}, but losses of 0 or 1 sum to a whole number. Use the Hoeffding-Bentkus p-value.`;
  throw new ConformalError("invalid-value", problem, { argument: "sum" });
}
