import { realpathSync } from "node:fs";
import { samplesNeeded } from "@cc/core";
import { listNames } from "@cc/tables";
import type { CalibrationFlags } from "../common-options.js";
import { checkBlockDrift, checkDrift, type DriftCheck } from "./drift.js";
import { samplesOf } from "./episodes.js";
import { measure, measureOnSplits, type Measurement, type SplitMeasurement } from "./held-out.js";
import type { Columns, Method } from "./method.js";
import { inUsersTerms, usageError } from "./places.js";
import { checkCoverage, type Shortfall } from "./shortfall.js";
import type { Calibration, Dataset } from "./task.js";

/** A calibration on all rows, and how the method fared on rows that did not calibrate. */
export interface Assessment<Fitted> {
  readonly calibration: Fitted;
  readonly tested?: Measurement;
  readonly shortfall?: Shortfall;
  readonly splits?: SplitMeasurement;
  /** Whether the user left it open if the rows or blocks are exchangeable, so that drift had to be checked. */
  readonly needsDriftCheck: boolean;
  readonly drift?: DriftCheck;
  readonly notes: readonly string[];
}

/** Calibrates, measures on `test` or else on random splits, and checks for drift. */
export function assess<Data extends Columns, Fitted extends Calibration>(
  method: Method<Data, Fitted>,
  dataset: Dataset<Data>,
  test: Dataset<Data> | undefined,
  flags: CalibrationFlags,
): Assessment<Fitted> {
  const { alpha, seed, independent, episode } = flags;
  const { data, episodes, locate } = dataset;
  const calibration = inUsersTerms(locate, () => method.calibrate(data, episodes?.index));
  // Each end of a signed interval is calibrated at alpha / 2.
  const options = { alpha, seed, samplesNeeded: samplesNeeded(calibration.score === "signed" ? alpha / 2 : alpha) };
  const needsDriftCheck = episode === undefined && !independent;
  const tested = test && inUsersTerms(test.locate, () => measure(method.judge(calibration, test.data), test.episodes));
  const checkOrder = (): DriftCheck | undefined =>
    episodes
      ? checkBlockDrift(method, { ...dataset, blocks: episodes }, calibration, options)
      : checkDrift(method, dataset, options);
  return {
    calibration,
    tested,
    shortfall:
      tested && checkCoverage(tested, { ...samplesOf(test, flags), grouped: !!episodes }, calibration.guarantee),
    splits: test ? undefined : measureOnSplits(method, dataset, options),
    needsDriftCheck,
    drift: needsDriftCheck ? checkOrder() : undefined,
    notes: test ? checkApart(dataset, test) : [],
  };
}

/** A file that is read twice would pass for more samples than there are, or be tested on its own calibration. */
export function checkReadOnce(files: readonly string[]): void {
  const real = files.map((file) => (file.startsWith("/dev/") ? file : realpathSync(file)));
  const again = real.findIndex((path, index) => real.indexOf(path) < index);
  if (again < 0) return;
  throw usageError(`${files[again]} is given twice. Each row must count once, and rows of --test must not calibrate.`);
}

/** A note if the test table shares episodes with the calibration. */
export function checkApart(dataset: Dataset<Columns>, test: Dataset<Columns>): string[] {
  const calibrating = new Set(dataset.episodeIds);
  const shared = test.episodeIds?.filter((id) => calibrating.has(id)) ?? [];
  if (shared.length === 0) return [];
  const risk = "If they are the same episodes, the measured figures are not those of a new one.";
  return [`--test has episode ids that also calibrate: ${listNames(shared, 4)}. ${risk}`];
}
