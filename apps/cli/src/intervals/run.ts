import { calibrateIntervals, type IntervalCalibration } from "@cc/conformal";
import { usageError } from "../data/places.js";
import { runCalibration } from "../data/run-calibration.js";
import type { IntervalsFlags } from "./command.js";
import { readRegressor, type RegressorData } from "./read.js";
import { intervalsTask } from "./task.js";

/** Runs `conformal intervals`. */
export async function runIntervals(files: readonly string[], flags: IntervalsFlags): Promise<void> {
  const { target, prediction, lower, upper, scale, alpha, score } = flags;
  if (target === undefined) throw usageError("Name the column of true values with --target COL.");
  await runCalibration<RegressorData, IntervalCalibration>(
    {
      files,
      columnFlags: [target, prediction, lower, upper, scale],
      open: async () => ({
        dataset: await readRegressor(files, flags),
        task: intervalsTask(flags),
        calibrate: (data, episodes) =>
          calibrateIntervals({ ...data, targets: data.targets!, episodes }, { alpha, score }),
        readTest: (tests) => readRegressor(tests, flags),
      }),
    },
    flags,
  );
}
