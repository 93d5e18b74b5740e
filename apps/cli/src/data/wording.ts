import { complement, percent, type Estimate } from "@cc/core";
import type { Column, Row } from "@cc/report";
import { falseAlarmRate, shortfallPValue, type DriftCheck } from "./drift.js";
import type { Measurement, SplitMeasurement } from "./held-out.js";
import type { Columns } from "./method.js";
import type { Calibration, Task } from "./task.js";

type Words = Task<Columns, Calibration>["words"];

/** Such as "1,200 rows". */
export function counted(count: number, noun: string): string {
  return `${String(count).replace(/\B(?=(\d{3})+$)/g, ",")} ${noun}${count === 1 ? "" : "s"}`;
}

/** A number to a few figures, for a sentence. */
export function rounded(value: number, figures = 4): string {
  return Number.isFinite(value) ? String(Number(value.toPrecision(figures))) : value > 0 ? "∞" : "-∞";
}

/** A measured share as a percentage, with enough decimals to be compared with the level. */
function share(value: number, alpha: number): string {
  return `${(100 * value).toFixed(coverageDigits(alpha) - 2)}%`;
}

function coverageDigits(alpha: number): number {
  return Math.min(12, Math.max(3, Math.ceil(-Math.log10(alpha)) + 2));
}

/** The sentence that gives a measurement. `where` names the rows, as in "On 500 test rows". */
export function measurementFinding(
  where: string,
  { coverage, size }: Measurement,
  words: Words,
  alpha: number,
): string {
  const held = `${share(coverage.mean, alpha)} of ${words.answer}s held the true ${words.truth}`;
  const target = `the target is ${percent(complement(alpha))}`;
  return `${where}, ${held} (${target}), with a ${words.sizeTitle.toLowerCase()} of ${rounded(size.mean)}.`;
}

/** A warning when rows that are taken as independent fall significantly short of the guarantee. */
export function shortfallFinding(measured: Measurement, { guarantee, alpha }: Calibration): string[] {
  if (guarantee.kind !== "marginal") return [];
  if (shortfallPValue(measured, guarantee.samples, alpha) > falseAlarmRate) return [];
  const cause = "these rows differ from those that calibrated, or depend on each other";
  return [`That is too far below the target to be chance: ${cause}. Do not rely on the guarantee for rows like them.`];
}

/** Why the guarantee is withdrawn, and what to do. */
export function withdrawal(drift: DriftCheck, words: Words, alpha: number, sorted: boolean): string {
  const evidence =
    `calibrated on the first half of them, ${words.answer}s cover ${share(drift.coverage.mean, alpha)} of the ` +
    `second half, not ${percent(complement(alpha))}`;
  const order = `The rows are sorted by ${words.truth}, which alone can cause this: if they were drawn independently and sorted afterwards, add --independent.`;
  return withdrawalFor(evidence, drift.pValue, sorted ? order : undefined);
}

/** The same from any evidence of drift. `order` says how the order of the rows could explain it. */
export function withdrawalFor(evidence: string, pValue: number, order?: string): string {
  const chance = pValue < 1e-9 ? "p < 1e-9" : `p = ${rounded(pValue, 2)}`;
  const reason = `Withdrawn, because the rows are not exchangeable: ${evidence} (${chance}).`;
  const remedy =
    "If the rows come in runs, make each run one sample with --episode COL or --block N. A log that drifts needs " +
    "online calibration, which is the job of `conformal track`; this release does not have that command yet.";
  return [reason, ...(order ? [order] : []), remedy].join(" ");
}

const grouping = "If rows come in runs, use --episode or --block.";
export const driftUnchecked = `Drift was not checked, as half of the rows are too few to calibrate. ${grouping}`;
export const driftPassed =
  "Calibrated on the first half of the rows, the second half does not fall significantly short. " +
  `That does not prove the rows independent. ${grouping}`;

/** How the held-out figures were made. `all` is the number of rows in the table. */
export function splitsNote({ splits, calibrationSamples, rows }: SplitMeasurement, unit: string, all: number): string {
  const source = rows < all ? " of a random part of the table" : "";
  const made = `${counted(splits, "random split")}${source}, each calibrated on ${counted(calibrationSamples, unit)}`;
  return `The threshold uses all rows. The held-out figures come from ${made}; ± is one standard error.`;
}

/** A measurement as the fields of --json, which are null when there is none. */
export function measurementFields(
  measured: { coverage?: Estimate; size?: Estimate } | undefined,
  { sizeKey }: Words,
): Row {
  return {
    coverage: measured?.coverage?.mean ?? null,
    coverageError: measured?.coverage?.standardError ?? null,
    [sizeKey]: measured?.size?.mean ?? null,
    [`${sizeKey}Error`]: measured?.size?.standardError ?? null,
  };
}

/** The columns of the table whose rows are `{ measuredOn, rows, ...measurementFields }`. */
export function measurementColumns({ sizeKey, sizeTitle }: Words, alpha: number, size = 1): Column[] {
  const digits = size > 0 && size < Infinity ? Math.min(12, Math.max(0, 3 - Math.floor(Math.log10(size)))) : 0;
  return [
    { key: "measuredOn", title: "Measured on" },
    { key: "rows", title: "Rows" },
    { key: "coverage", title: "Coverage", error: "coverageError", digits: coverageDigits(alpha) },
    { key: sizeKey, title: sizeTitle, error: `${sizeKey}Error`, digits },
  ];
}
