import { ConformalError, deltaSchema, parseOptions, toFloat64, type Vector } from "@cc/core";
import { positionsAtMost, readPValues, sortBetween } from "./read-p-values.js";

/**
 * Benjamini-Hochberg rejects the k smallest p-values, for the largest k whose p-value is at most k × delta / m. The
 * expected share of false rejections is at most delta if the p-values are independent or positively dependent, which
 * samples shared between candidates do not ensure. It does not protect one picked afterwards. O(m log m) at worst.
 *
 * @example benjaminiHochberg([0.05, 0.06, 0.5], 0.1) // [0, 1]
 */
export function benjaminiHochberg(given: Vector, delta: number): number[] {
  return stepUp(readPValues(given, delta), delta);
}

/**
 * Benjamini-Yekutieli is Benjamini-Hochberg at delta / (1 + 1/2 + … + 1/m), which holds under any dependence.
 *
 * @example benjaminiYekutieli([0.01, 0.06, 0.5], 0.1) // [0]
 */
export function benjaminiYekutieli(given: Vector, delta: number): number[] {
  const pValues = readPValues(given, delta);
  return stepUp(pValues, delta / harmonicNumber(pValues.length));
}

/** 1 + 1/2 + … + 1/count. */
export function harmonicNumber(count: number): number {
  let sum = 0;
  for (let term = count; term >= 1; term--) sum += 1 / term;
  return sum;
}

/**
 * e-BH rejects the k largest e-values, for the largest k whose e-value is at least m / (k × delta). The expected share
 * of false rejections is at most delta under any dependence. Pass current wealths: the most that a gambler ever held
 * is not an e-value, and neither is 1 / p. Infinity is allowed. O(m log m) at worst.
 *
 * @example eBenjaminiHochberg([20, 16, 2], 0.1) // [0, 1]
 */
export function eBenjaminiHochberg(given: Vector, delta: number): number[] {
  parseOptions(deltaSchema, delta, "delta");
  const inverses = toFloat64(given, "eValues").map((value, index) => {
    if (value >= 0) return 1 / Math.abs(value);
    const problem = `is ${value}, but an e-value is 0 or more. Pass the wealth, and not its logarithm.`;
    throw new ConformalError("invalid-value", problem, { argument: "eValues", index });
  });
  return stepUp(inverses, delta);
}

function stepUp(values: Float64Array, delta: number): number[] {
  const lowest = delta / values.length;
  const { below, sorted } = sortBetween(values, lowest, delta);
  const limit = sorted.findLast((value, at) => value <= delta * ((below + at + 1) / values.length));
  return positionsAtMost(values, limit ?? lowest);
}
