import { complement, percent, samplesNeeded } from "@cc/core";
import { asPercent, withError } from "@cc/report";
import type { Comparison } from "./compare.js";
import type { TrajectoryRow } from "./rows.js";

const COVERED = { steps: "steps", path: "whole paths" };

/** What the rows show, the most useful first. */
export function findingsOf(
  comparisons: readonly Pick<Comparison, "rows" | "warning" | "calibration">[],
  alpha: number,
): string[] {
  const rows = comparisons.flatMap((comparison) => comparison.rows);
  const [{ calibration }] = comparisons;
  const needed = samplesNeeded(alpha);
  const sizes =
    calibration < needed
      ? [
          `Every calibrated set is full: alpha ${alpha} needs ${needed} calibration series, and there are ${calibration}.`,
        ]
      : [...new Set(rows.map((row) => row.cover))].flatMap((cover) =>
          comparisons.map((comparison) => compareSizes(comparison.rows.filter((row) => row.cover === cover))),
        );
  return [...comparisons.flatMap(({ warning }) => warning ?? []), ...sizes, uncalibrated(rows, alpha)];
}

function compareSizes(rows: readonly TrajectoryRow[]): string {
  const single = rows.find((row) => row.method === "single")!;
  const [best] = rows.filter((row) => row.method === "prototypes").sort((a, b) => a.meanSize - b.meanSize);
  const set = (row: TrajectoryRow): string =>
    `${Number(row.meanSize.toPrecision(3))} at ${asPercent(row.coverage)} coverage`;
  const start = `${single.scenario}, covering ${COVERED[single.cover]}:`;
  if (!best || best.sizeRatio === null) return `${start} the single forecast's sets measure ${set(single)}.`;
  const ratio = withError({ mean: best.sizeRatio, standardError: best.sizeRatioError! }, 3);
  const lead =
    best.sizeRatio < 1
      ? `${best.prototypes} prototypes give`
      : `prototypes do not help. The best number, ${best.prototypes}, gives`;
  return `${start} ${lead} sets ${ratio} times the size of the single forecast's (${set(best)}, against ${set(single)}).`;
}

function uncalibrated(rows: readonly TrajectoryRow[], alpha: number): string {
  const bands = rows.filter((row) => row.method === "uncalibrated").sort((a, b) => a.coverage - b.coverage);
  const short = bands.filter((row) => row.coverage + 2 * row.coverageError < complement(alpha)).length;
  const lowest = `${asPercent(bands[0].coverage)} (${bands[0].scenario}, ${COVERED[bands[0].cover]})`;
  const target = percent(complement(alpha));
  return short > 0
    ? `The model's own uncalibrated band falls clearly short of ${target} in ${short} of ${bands.length} cases, down to ${lowest}.`
    : `The model's own uncalibrated band has no guarantee. Its lowest coverage here is ${lowest}, against a target of ${target}.`;
}
