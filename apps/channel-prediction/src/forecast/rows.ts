import type { Column } from "@cc/report";
import { blocksOf, pooledMean, showChange, showEstimate } from "./averages.js";
import type { Followed, Method } from "./follow.js";

/** One method over the counted steps of all runs. */
export type ForecastRow = {
  readonly method: Method;
  readonly coverage: number;
  readonly coverageError: number;
  /** The least over the runs. */
  readonly provenCoverage: number | null;
  readonly meanWidth: number;
  readonly meanWidthError: number;
  readonly intervalScore: number;
  readonly intervalScoreError: number;
  /** The share of values under the lower end. */
  readonly below: number;
  readonly steps: number;
};

export const columns: readonly Column[] = [
  { key: "method", title: "Method" },
  { key: "coverage", title: "Coverage", error: "coverageError", digits: 4 },
  {
    key: "provenCoverage",
    title: "Proven",
    digits: 3,
    roundDown: true,
    description: "The least coverage that the trackers' bounds allow in any of these runs.",
  },
  { key: "below", title: "Below", digits: 3, description: "The share of values under the lower end." },
  { key: "meanWidth", title: "Mean width", error: "meanWidthError", digits: 2 },
  {
    key: "intervalScore",
    title: "Interval score",
    error: "intervalScoreError",
    digits: 2,
    description: "The width, plus 2/alpha times the distance of a miss. Lower is better.",
  },
];

type Measure = (value: number, lower: number, upper: number) => number;

export const covers: Measure = (value, lower, upper) => Number(lower <= value && value <= upper);
export const width: Measure = (_, lower, upper) => Math.max(0, upper - lower);

/** A measure at each counted step of each run. */
export function measure(runs: readonly Followed[], method: Method, of: Measure): Float64Array[] {
  return runs.map(({ values, bands }) =>
    values.map((value, at) => of(value, bands[method].lower[at], bands[method].upper[at])),
  );
}

export function toRow(runs: readonly Followed[], method: Method, alpha: number): ForecastRow {
  const score: Measure = (value, lower, upper) =>
    width(value, lower, upper) + (2 / alpha) * (Math.max(0, lower - value) + Math.max(0, value - upper));
  const isBelow: Measure = (value, lower) => Number(value < lower);
  const [coverage, meanWidth, intervalScore, below] = [covers, width, score, isBelow].map((of) => {
    const parts = measure(runs, method, of);
    return pooledMean(parts.length > 1 ? parts : blocksOf(parts[0]));
  });
  const proven = runs.flatMap(({ bands }) => bands[method].provenCoverage ?? []);
  return {
    method,
    coverage: coverage.mean,
    coverageError: coverage.standardError,
    provenCoverage: proven.length > 0 ? Math.min(...proven) : null,
    meanWidth: meanWidth.mean,
    meanWidthError: meanWidth.standardError,
    intervalScore: intervalScore.mean,
    intervalScoreError: intervalScore.standardError,
    below: below.mean,
    steps: runs.reduce((sum, { values }) => sum + values.length, 0),
  };
}

/** What the rows show, the most useful first. They must be in the order of `methods`. */
export function findingsOf([own, rolling, twoSided, linear]: readonly ForecastRow[], alpha: number): string[] {
  const covered = (row: ForecastRow): string => `${showEstimate(100 * row.coverage, 100 * row.coverageError, 2)}%`;
  const share = (value: number): string => `${(100 * value).toFixed(1)}%`;
  const gap = own.coverage - (1 - alpha);
  const side = gap < 0 ? "short of the target" : "more than the target needs";
  const verdict = Math.abs(gap) > 3 * own.coverageError ? side : "within three standard errors of the target";
  return [
    `With rolling calibration the intervals cover ${covered(rolling)} of the values, against a target of ${share(1 - alpha)}.`,
    `The model alone covers ${covered(own)}, which is ${verdict}. ` +
      (own.meanWidth > 0
        ? `Calibration makes its intervals ${showChange(rolling.meanWidth, own.meanWidth, ["narrower", "wider"])}.`
        : "Its intervals have no width."),
    `With a margin for each end, ${share(twoSided.below)} of the values fall below the interval, where ${share(alpha / 2)} should; with one margin, ${share(rolling.below)}.`,
    `The calibrated model's interval score is ${showEstimate(rolling.intervalScore, rolling.intervalScoreError, 2)}. ` +
      `The linear forecaster of conformal track scores ${showEstimate(linear.intervalScore, linear.intervalScoreError, 2)}, and covers ${covered(linear)}. Lower is better.`,
  ];
}
