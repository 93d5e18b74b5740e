import { ConformalError, showValue, type Fraction } from "@cc/core";
import { ExactSum, multiply, subtract, sumOf, Total, whole } from "@cc/evidence";
import { exactly, type Rule } from "../requirement.js";
import type { Columns, Source, Summaries } from "./observations.js";

/** The losses of each candidate, on the scale of [0, 1]. */
export interface Tally {
  readonly counts: Float64Array;
  readonly sums: Float64Array;
  /** The sums rounded up, which rounding in doubles has not moved. */
  readonly ceilings: Float64Array;
}

/** Checks and sums the observations. `visit` sees each candidate's losses, if there are any to see. */
export function tally(source: Source, rule: Rule, visit?: (candidate: number, losses: Float64Array) => void): Tally {
  if (!("read" in source)) return tallySummaries(source, rule);
  const [counts, sums, ceilings] = [0, 1, 2].map(() => new Float64Array(source.candidates));
  for (let candidate = 0; candidate < source.candidates; candidate++) {
    const column = source.read(candidate);
    counts[candidate] = column.losses.length;
    sums[candidate] = Math.min(sumOf(column.losses).value, counts[candidate]);
    ceilings[candidate] = rule.binary ? sums[candidate] : ceilingOf(column, sums[candidate], rule);
    visit?.(candidate, column.losses);
  }
  return { counts, sums, ceilings };
}

/** The size of the numbers that went into a sum of losses, which is what its rounding error is relative to. */
function scaleOf(sum: number, samples: number, { best, worst }: Rule): number {
  return Math.abs(sum) + (samples * 2 * Math.abs(best)) / Math.abs(worst - best);
}

function ceilingOf({ values }: ReturnType<Columns["read"]>, sum: number, rule: Rule): number {
  if (values.every((value) => value === rule.best || value === rule.worst)) return sum;
  function exact(): Fraction {
    const [gains, debts] = [new ExactSum(), new ExactSum()];
    values.forEach((value) => (value < 0 ? debts : gains).add(Math.abs(value)));
    return rule.scale(subtract(gains.fraction, debts.fraction), values.length);
  }
  return new Total(sum, exact, scaleOf(sum, values.length, rule)).ceil();
}

function tallySummaries(source: Summaries, rule: Rule): Tally {
  const { values, counts, areMeans, argument } = source;
  const { best, worst } = rule;
  const sums = new Float64Array(counts.length);
  const ceilings = new Float64Array(counts.length);
  for (let index = 0; index < counts.length; index++) {
    const given = values[index];
    const samples = counts[index];
    const value = typeof given === "number" ? given : given instanceof Total && !areMeans ? given.value : NaN;
    const sum = ((areMeans ? value * samples : value) - samples * best) / (worst - best);
    const isClose = Math.abs(sum - Math.round(sum)) <= 1e-13 * scaleOf(sum, samples, rule);
    const ceiling = isClose ? closeCeiling(given, Math.round(sum), samples, areMeans, rule) : Math.ceil(sum);
    if (!(ceiling >= 0 && ceiling <= samples && (isClose || (sum > 0 && !rule.binary)))) {
      const kind = rule.binary ? `${best} or ${worst}` : `from ${Math.min(best, worst)} to ${Math.max(best, worst)}`;
      const problem = `is ${showValue(given instanceof Total ? value : given)}, which ${samples} samples that are each ${kind} cannot give. Correct it, or its count.`;
      throw new ConformalError("invalid-value", problem, { argument, index });
    }
    ceilings[index] = ceiling;
    sums[index] = Math.min(Math.max(sum, 0), ceiling);
    if (rule.binary) sums[index] = ceiling;
  }
  return { counts, sums, ceilings };
}

/** The ceiling of a sum of losses that doubles put within a rounding of `nearest`. */
function closeCeiling(given: number | Total, nearest: number, samples: number, isMean: boolean, rule: Rule): number {
  // A sum of 0s and 1s is whole, and no sum exceeds the number of samples, so what is left over there is rounding.
  if (rule.binary || nearest >= samples) return nearest;
  const isPlain = rule.best === 0 && rule.worst === 1;
  if (isPlain && given === (isMean ? nearest / samples : nearest)) return nearest;
  const sum = typeof given === "number" ? multiply(exactly(given), whole(isMean ? samples : 1)) : given.fraction;
  return subtract(whole(nearest), rule.scale(sum, samples)).numerator >= 0n ? nearest : nearest + 1;
}
