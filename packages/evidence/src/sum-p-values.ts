import { binomialTail } from "./binomial.js";
import { combineBounds } from "./hoeffding-bentkus.js";
import { readSum } from "./read-sum.js";
import type { Total } from "./total.js";

/** The inequalities that need only the sum of the losses. */
export const SUM_INEQUALITIES = ["binomial", "hoeffding-bentkus", "hoeffding"] as const;
export type SumInequality = (typeof SUM_INEQUALITIES)[number];

/**
 * Hoeffding's p-value against "the mean loss exceeds alpha", for independent losses in [0, 1]. It is never smaller
 * than that of Hoeffding-Bentkus, so it serves only to compare with work that uses it. O(1).
 *
 * @example hoeffdingPValue(5, 100, 0.1) // 0.606531
 */
export function hoeffdingPValue(sum: number | Total, samples: number, alpha: number): number {
  return hoeffding(readSum(sum, samples, alpha).value, samples, alpha);
}

function hoeffding(sum: number, samples: number, alpha: number): number {
  const gap = alpha - sum / samples;
  return gap > 0 ? Math.exp(-2 * samples * gap * gap) : 1;
}

/** A p-value from checked arguments: the sum of the losses, that sum rounded up, and the number of samples. */
export type SumTest = (sum: number, count: number, samples: number) => number;

/**
 * One inequality at one alpha, to be used on many candidates. The costly binomial tail depends on whole numbers alone,
 * so each one is worked out once.
 *
 * @example sumTest("hoeffding-bentkus", 0.1)(4.5, 5, 100)
 */
export function sumTest(inequality: SumInequality, alpha: number): SumTest {
  if (inequality === "hoeffding") return (sum, _, samples) => hoeffding(sum, samples, alpha);
  const known = new Map<number, Map<number, number>>();
  function tail(count: number, samples: number): number {
    let tails = known.get(samples);
    if (!tails) known.set(samples, (tails = new Map()));
    let value = tails.get(count);
    if (value === undefined) tails.set(count, (value = binomialTail(count, samples, alpha)));
    return value;
  }
  if (inequality === "binomial") return (_, count, samples) => tail(count, samples);
  return (sum, count, samples) => combineBounds(sum, count, samples, alpha, tail);
}
