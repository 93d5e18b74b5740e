/** The first position in `from` … `to` − 1 of an ascending array that holds at least `value`, or `to`. O(log n). */
export function firstAtLeast(sorted: Float64Array, value: number, from = 0, to = sorted.length): number {
  while (from < to) {
    const middle = (from + to) >>> 1;
    if (sorted[middle] < value) from = middle + 1;
    else to = middle;
  }
  return from;
}

/** The same from `from` to the end, in time that grows with the logarithm of the distance to the answer. */
export function gallopToAtLeast(sorted: Float64Array, value: number, from: number): number {
  let step = 2;
  while (from + step <= sorted.length && sorted[from + step - 1] < value) {
    from += step;
    step *= 2;
  }
  return firstAtLeast(sorted, value, from, Math.min(from + step - 1, sorted.length));
}
