import { binomialTail } from "./binomial.js";
import { chernoffBound, combineBounds } from "./hoeffding-bentkus.js";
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
 * One inequality at one alpha.
 *
 * @example sumTest("hoeffding-bentkus", 0.1)(4.5, 5, 100)
 */
export function sumTest(inequality: SumInequality, alpha: number): SumTest {
  if (inequality === "hoeffding") return (sum, _, samples) => hoeffding(sum, samples, alpha);
  if (inequality === "binomial") return (_, count, samples) => binomialTail(count, samples, alpha);
  return (sum, count, samples) => combineBounds(sum, count, samples, alpha);
}

/** The checked losses of many candidates, with one entry for each. */
export interface Tally {
  /** The numbers of samples. */
  readonly counts: Float64Array;
  readonly sums: Float64Array;
  /** The sums rounded up, which rounding in doubles has not moved. */
  readonly ceilings: Float64Array;
}

/**
 * What `sumTest` gives for each candidate. The costly binomial tail depends on whole numbers alone, so candidates
 * share it. O(candidates).
 */
export function sumPValues(inequality: SumInequality, alpha: number, { counts, sums, ceilings }: Tally): Float64Array {
  if (inequality === "hoeffding") return sums.map((sum, at) => hoeffding(sum, counts[at], alpha));
  const isBinomial = inequality === "binomial";
  const pValues = new Float64Array(sums.length);
  // A hash table in which a newer entry replaces an older one. Each has the samples, the count, the bound from the
  // tail, and whether that is the smaller bound for every sum that rounds up to this count.
  const slots = 2 ** Math.min(14, 32 - Math.clz32(sums.length));
  const table = new Float64Array(4 * slots).fill(-1);
  for (let at = 0; at < sums.length; at++) {
    const samples = counts[at];
    const count = ceilings[at];
    const slot = 4 * ((Math.imul(samples, 40503) + count) & (slots - 1));
    if (table[slot] !== samples || table[slot + 1] !== count) {
      const isTrivial = !isBinomial && count - 1 >= samples * alpha;
      const bound = isTrivial ? 1 : Math.min(1, (isBinomial ? 1 : Math.E) * binomialTail(count, samples, alpha));
      table[slot] = samples;
      table[slot + 1] = count;
      table[slot + 2] = bound;
      table[slot + 3] = +(isBinomial || bound <= chernoffBound(Math.max(0, count - 1), samples, alpha));
    }
    pValues[at] = table[slot + 2];
    if (table[slot + 3] === 0) pValues[at] = Math.min(pValues[at], chernoffBound(sums[at], samples, alpha));
  }
  return pValues;
}
