/** The position of the first of ascending values that exceeds `limit`, or their number. O(log n). */
export function firstAbove(sorted: Float64Array, limit: number): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle] > limit) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Replaces each term by the sum from it to the end. Compensated, so that the error does not grow with the length. */
export function sumTails(terms: Float64Array): Float64Array {
  for (let index = terms.length - 1, sum = 0, lost = 0; index >= 0; index--) {
    const term = terms[index] - lost;
    const next = sum + term;
    lost = next - sum - term;
    terms[index] = sum = next;
  }
  return terms;
}
