import type { Matrix } from "@cc/core";

/** The sign test's bar, in standard deviations. It is high, since every length of overlap is tried. */
const DEVIATIONS = 4;
/** An odd multiplier with well-mixed bits. */
const BASE = 0x9e3779b1;

/**
 * The number of values that rows share because they are overlapping windows of one trace, in whatever order they
 * lie, or 0. Coarse values also agree by chance. But independent rows join end to start no more often than they agree
 * start with start or end with end, so only a clear excess of joins counts. O(rows × columns).
 */
export function findOverlap({ data, rows, columns }: Matrix): number {
  const words = new Int32Array(data.buffer, data.byteOffset, 2 * data.length);
  const hashAt = (at: number): number => mix(words[2 * at] ^ mix(words[2 * at + 1]));
  // Rolling hashes of each row's first and last `length` values. A collision is one more agreement by chance.
  const [heads, tails] = [new Int32Array(rows), new Int32Array(rows)];
  let overlap = 0;
  for (let length = 1, power = 1; length < columns; length++, power = Math.imul(power, BASE)) {
    for (let row = 0; row < rows; row++) {
      heads[row] += Math.imul(hashAt(row * columns + length - 1), power);
      tails[row] = Math.imul(tails[row], BASE) + hashAt((row + 1) * columns - length);
    }
    const { joins, others } = countPairs(heads, tails);
    if (joins - others > DEVIATIONS * Math.sqrt(joins + others)) overlap = length;
  }
  return overlap;
}

function mix(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), BASE);
  const twice = Math.imul(once ^ (once >>> 15), BASE);
  return twice ^ (twice >>> 16);
}

/** Of the hashes that occur just twice, those of a head and a tail, and the rest. A row does not join itself. */
function countPairs(heads: Int32Array, tails: Int32Array): { joins: number; others: number } {
  // The lowest bit marks a tail, so one sort brings each hash's heads and tails together.
  const marked = new Int32Array(2 * heads.length);
  let size = 0;
  for (let row = 0; row < heads.length; row++) {
    if (heads[row] === tails[row]) continue;
    marked[size++] = heads[row] & ~1;
    marked[size++] = tails[row] | 1;
  }
  const sorted = marked.subarray(0, size).sort();
  const pairs = { joins: 0, others: 0 };
  for (let start = 0, end = 0; start < size; start = end) {
    while (end < size && sorted[end] >> 1 === sorted[start] >> 1) end++;
    if (end - start === 2) pairs[sorted[start] === sorted[start + 1] ? "others" : "joins"]++;
  }
  return pairs;
}
