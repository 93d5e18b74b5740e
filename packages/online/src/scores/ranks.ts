import { ConformalError, notAScore, showValue } from "@cc/core";

/** Throws unless the score can be ranked. Infinity can; −Infinity is the threshold of the empty set. */
export function checkScore(score: number, argument = "score", index?: number): void {
  if (typeof score === "number" && score > -Infinity) return;
  if (index !== undefined && Number.isNaN(score)) throw notAScore({ argument, index });
  const problem = `is ${showValue(score)}, but it must be a finite number or Infinity. Correct it, or skip the round.`;
  throw new ConformalError("invalid-value", problem, { argument, index });
}

/**
 * The first position below `to` of an ascending array that holds more than `value`, or `to`. It halves by arithmetic,
 * since a branch on a fresh score is mispredicted half of the time. O(log n).
 */
export function firstAbove(sorted: Float64Array, value: number, to: number): number {
  if (to === 0) return 0;
  let first = 0;
  for (let left = to; left > 1;) {
    const half = left >> 1;
    first += half & -+(sorted[first + half - 1] <= value);
    left -= half;
  }
  return first + +(sorted[first] <= value);
}
