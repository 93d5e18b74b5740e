import { calibrateSets, type SetCalibration } from "@cc/conformal";
import { usageError } from "../data/places.js";
import { runCalibration } from "../data/run-calibration.js";
import type { SetsFlags } from "./command.js";
import { readClassifier, type ClassifierData } from "./read.js";
import { setsTask } from "./task.js";

/** Runs `conformal sets`. */
export async function runSets(files: readonly string[], flags: SetsFlags): Promise<void> {
  if (flags.label === undefined) throw usageError("Name the column of true classes with --label COL.");
  const { alpha, seed, score, randomized, penalty, freeLabels, nonEmpty } = flags;
  const options = { alpha, seed, score, randomized, penalty, freeLabels, nonEmpty };
  await runCalibration<ClassifierData, SetCalibration>(
    {
      files,
      columnFlags: [flags.probabilities, flags.logits, flags.scores, flags.label],
      async open() {
        const dataset = await readClassifier(files, flags);
        const { classes, columns } = dataset;
        const known = { labelCount: classes.length, classes, classColumns: columns.classColumns };
        return {
          dataset,
          task: setsTask(classes),
          calibrate: (data, episodes) => calibrateSets({ ...data, labels: data.labels!, classes, episodes }, options),
          // --classes follows the order of the first table's columns, which the test table need not share.
          readTest: (tests) => readClassifier(tests, { ...flags, classes: undefined }, known),
        };
      },
    },
    flags,
  );
}
