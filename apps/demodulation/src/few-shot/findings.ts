import { complement, percent } from "@cc/core";
import type { FewShotRow } from "./rows.js";

interface Setting {
  readonly alpha: number;
  /** The number of points in the constellation. */
  readonly order: number;
  readonly trials: number;
}

/** A standard error from fewer trials is itself too uncertain to accuse a model with. */
const TRIALS_TO_WARN = 10;

/** What the rows show, the most useful first. */
export function findingsOf(rows: readonly FewShotRow[], { alpha, order, trials }: Setting): string[] {
  const target = complement(alpha);
  const informative = rows.filter((row) => isInformative(row, order));
  const proven = informative.filter((row) => row.provenCoverage! >= target);
  const counts = proven.map((row) => row.pilots);
  const ends = counts.length > 0 ? [...new Set([Math.min(...counts), Math.max(...counts)])] : [];
  return [
    trials >= TRIALS_TO_WARN ? brokenPromise(rows) : undefined,
    ...ends.map((pilots) =>
      smallestSets(
        rows.filter((row) => row.pilots === pilots),
        target,
        order,
      ),
    ),
    naiveCoverage(rows, target),
    crossCoverage(informative.filter((row) => row.provenCoverage! < target)),
    fullSets(rows, order),
  ].filter((finding) => finding !== undefined);
}

function isInformative(row: FewShotRow, order: number): boolean {
  return row.provenCoverage !== null && row.meanSize < order;
}

function least(rows: readonly FewShotRow[], key: "coverage" | "meanSize"): FewShotRow | undefined {
  return rows.toSorted((a, b) => a[key] - b[key])[0];
}

function covered({ coverage, coverageError }: FewShotRow): string {
  const share = (100 * coverage).toFixed(1);
  return coverageError === null ? `${share}%` : `${share} ± ${(100 * coverageError).toFixed(1)}%`;
}

function span(values: readonly string[]): string {
  return [...new Set([values[0], values.at(-1)])].join(" to ");
}

/** The best proven sets at one number of pilots, beside whatever a reader might take instead. */
function smallestSets(rows: readonly FewShotRow[], target: number, order: number): string {
  const calibrated = rows.filter((row) => isInformative(row, order));
  const best = least(
    calibrated.filter((row) => row.provenCoverage! >= target),
    "meanSize",
  )!;
  const rival = least(
    calibrated.filter((row) => row.model !== best.model),
    "meanSize",
  );
  const unproven = least(
    rows.filter((row) => row.coverage >= target && row.meanSize < best.meanSize - (best.meanSizeError ?? 0)),
    "meanSize",
  );
  const size = (row: FewShotRow): string => row.meanSize.toFixed(2);
  const name = (row: FewShotRow): string => `${row.model} (${row.method})`;
  const sentences = [
    `With ${best.pilots} pilots, the smallest sets with a proven ${percent(target)} come from ${name(best)}:`,
    `${size(best)} of ${order} symbols on average, covering ${covered(best)}.`,
    rival && rival !== unproven && `The best of any other calibrated model, ${name(rival)}, needs ${size(rival)}.`,
    unproven && `Without that proof, ${name(unproven)} reaches the target here with ${size(unproven)}.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

function naiveCoverage(rows: readonly FewShotRow[], target: number): string | undefined {
  const naive = rows.filter((row) => row.method === "naive");
  const worst = least(naive, "coverage");
  if (!worst) return undefined;
  const lowest = `${covered(worst)} (${worst.model}, ${worst.pilots} pilots)`;
  const short = naive.filter((row) => row.coverage + 2 * (row.coverageError ?? Infinity) < target).length;
  return short > 0
    ? `Uncalibrated (naive) sets fall clearly short of ${percent(target)} in ${short} of ${naive.length} cases, down to ${lowest}.`
    : `Uncalibrated (naive) sets have no guarantee. Their lowest coverage here is ${lowest}, against a target of ${percent(target)}.`;
}

function crossCoverage(rows: readonly FewShotRow[]): string | undefined {
  if (rows.length === 0) return undefined;
  const sorted = (values: number[]): number[] => values.sort((a, b) => a - b);
  const seen = span(sorted(rows.map((row) => row.coverage)).map((share) => `${(100 * share).toFixed(1)}%`));
  const bound = span(sorted(rows.map((row) => row.provenCoverage!)).map(percent));
  const names = [...new Set(rows.map((row) => row.method))].join(" and ");
  return `Cross-validation (${names}) covers ${seen} here, but proves only ${bound}.`;
}

function fullSets(rows: readonly FewShotRow[], order: number): string | undefined {
  const useless = rows.filter((row) => row.provenCoverage !== null && row.meanSize === order);
  const phrases = [...new Set(useless.map((row) => row.method))].map((method) => {
    const counts = new Set(useless.filter((row) => row.method === method).map((row) => row.pilots));
    return `${method} at ${[...counts].join(", ")} pilots`;
  });
  return phrases.length > 0
    ? `Sets hold all ${order} symbols, which is safe but says nothing, for ${phrases.join("; ")}.`
    : undefined;
}

function brokenPromise(rows: readonly FewShotRow[]): string | undefined {
  const broken = rows.filter((row) => row.coverage + 4 * (row.coverageError ?? Infinity) < (row.provenCoverage ?? 0));
  const worst = least(broken, "coverage");
  if (!worst) return undefined;
  return (
    `Warning: ${worst.model} (${worst.method}, ${worst.pilots} pilots) covers ${covered(worst)}, far below the proven ${percent(worst.provenCoverage!)}. ` +
    "Check that the model ignores the order of its pilots, and that the channel treats pilots and payload alike."
  );
}
