import { conformalRank } from "@cc/core";
import { measure, type Measurement } from "./held-out.js";
import { sliceColumns, type Columns, type Method } from "./method.js";

/** The share of exchangeable tables, at most, in which a shortfall is called significant. */
export const falseAlarmRate = 0.005;

/** How the second half of a table fared under a calibration on the first. */
export interface DriftCheck extends Measurement {
  readonly pValue: number;
  readonly drifts: boolean;
}

/** Calibrates on the first half of the rows and tests on the second. Undefined when a half is too few to calibrate. */
export function checkDrift<Data extends Columns, Calibration>(
  method: Method<Data, Calibration>,
  { data, rows }: { readonly data: Data; readonly rows: number },
  { alpha, samplesNeeded }: { readonly alpha: number; readonly samplesNeeded: number },
): DriftCheck | undefined {
  const half = Math.floor(rows / 2);
  if (half < samplesNeeded) return undefined;
  const later = measure(method.judge(method.calibrate(sliceColumns(data, 0, half)), sliceColumns(data, half, rows)));
  const pValue = shortfallPValue(later, half, alpha);
  return { ...later, pValue, drifts: pValue <= falseAlarmRate };
}

/**
 * The probability of at least this many misses, if the tested rows were exchangeable with the `calibrated` ones.
 *
 * The threshold is the k-th of n scores, so its own miss rate is Beta(n + 1 − k, k) and the count of misses is
 * beta-binomial. A binomial test would forget that first source of chance, and raise many false alarms. Ties can only
 * remove misses, so with them the value errs on the high side. O(rows).
 */
export function shortfallPValue({ coverage, rows }: Measurement, calibrated: number, alpha: number): number {
  const misses = Math.round((1 - coverage.mean) * rows);
  const b = conformalRank(calibrated, alpha);
  const a = calibrated + 1 - b;
  if (misses === 0 || a === 0) return 1;

  // Terms are taken relative to one near the mode, so that none overflows and no gamma function is needed.
  const ratioToNext = (x: number): number => ((rows - x) * (x + a)) / ((x + 1) * (rows - x - 1 + b));
  const start = Math.floor((rows * a) / (a + b));
  let tail = 0;
  let rest = 0;
  const add = (x: number, term: number): number => (x >= misses ? (tail += term) : (rest += term));
  for (let x = start, term = 1; x <= rows && term > 1e-300; term *= ratioToNext(x++)) add(x, term);
  for (let x = start - 1, term = 1; x >= 0 && (term /= ratioToNext(x)) > 1e-300; x--) add(x, term);
  return tail / (tail + rest);
}
