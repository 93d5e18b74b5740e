import * as z from "zod";

const count = z.int().min(0);
const total = z.number().min(0);
export const totalsSchema = z.object({
  rows: count,
  /** Rows with no value. */
  missing: count,
  /** Rows with a value and no interval: the first of a series, or one whose prediction is missing. */
  withoutInterval: count,
  misses: count,
  /** Scored rows whose interval was the whole line. The sums leave them out. */
  unbounded: count,
  width: total,
  score: total,
});
export type Totals = z.output<typeof totalsSchema>;

/** What became of a row. */
export type Outcome = "covered" | "missed" | "no value" | "no interval";

/** How the intervals fared on the scored rows, which have both an interval and a value. */
export type Figures = Record<"rows" | "scoredRows" | "missing" | "withoutInterval" | "unbounded", number> &
  Record<"coverage" | "meanWidth" | "intervalScore", number | null>;

export function noTotals(): Totals {
  return { rows: 0, missing: 0, withoutInterval: 0, misses: 0, unbounded: 0, width: 0, score: 0 };
}

/** Adds a row to the totals. NaN is a missing value, or no interval. */
export function record(totals: Totals, value: number, lower: number, upper: number, alpha: number): Outcome {
  totals.rows++;
  if (Number.isNaN(value)) return (totals.missing++, "no value");
  if (Number.isNaN(lower)) return (totals.withoutInterval++, "no interval");
  if (upper === Infinity) return (totals.unbounded++, "covered");
  const distance = Math.max(lower - value, value - upper, 0);
  totals.width += upper - lower;
  totals.score += upper - lower + (2 / alpha) * distance;
  return distance > 0 ? (totals.misses++, "missed") : "covered";
}

/** The figures of several totals together. One unbounded interval makes the means infinite, as they are. */
export function figuresOf(all: readonly Totals[]): Figures {
  const sum = (key: keyof Totals): number => all.reduce((total, totals) => total + totals[key], 0);
  const [rows, missing, withoutInterval, unbounded] = [
    sum("rows"),
    sum("missing"),
    sum("withoutInterval"),
    sum("unbounded"),
  ];
  const scoredRows = rows - missing - withoutInterval;
  const mean = (total: number): number | null => (scoredRows === 0 ? null : total / scoredRows);
  return {
    coverage: mean(scoredRows - sum("misses")),
    meanWidth: mean(unbounded > 0 ? Infinity : sum("width")),
    intervalScore: mean(unbounded > 0 ? Infinity : sum("score")),
    ...{ rows, scoredRows, missing, withoutInterval, unbounded },
  };
}
