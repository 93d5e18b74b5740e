import { ConformalError, firstAtLeast, notAScore, showValue } from "@cc/core";

/** Throws unless the score can be ranked. Infinity can; −Infinity is the threshold of the empty set. */
export function checkScore(score: number, argument = "score", index?: number): void {
  if (typeof score === "number" && score > -Infinity) return;
  if (index !== undefined && Number.isNaN(score)) throw notAScore({ argument, index });
  const problem = `is ${showValue(score)}, but it must be a finite number or Infinity. Correct it, or skip the round.`;
  throw new ConformalError("invalid-value", problem, { argument, index });
}

/** The first position below `to` of an ascending array that holds more than `value`, or `to`. O(log n). */
export function firstAbove(sorted: Float64Array, value: number, to: number): number {
  let from = firstAtLeast(sorted, value, 0, to);
  if (from === to || sorted[from] > value) return from;
  while (from < to) {
    const middle = (from + to) >>> 1;
    if (sorted[middle] <= value) from = middle + 1;
    else to = middle;
  }
  return from;
}
