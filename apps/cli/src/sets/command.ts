import { InvalidArgumentError, Option, type Command } from "commander";
import { commaList, numberThat, wholeNumber } from "../flag-values.js";
import { addCalibrationOptions, type CalibrationFlags } from "../common-options.js";

/** Where a classifier's outputs and labels are. */
export interface ClassifierFlags {
  readonly probabilities?: string;
  /** `true` when the flag stands alone, and says that the columns of --probabilities are logits. */
  readonly logits?: string | true;
  readonly scores?: string;
  readonly label?: string;
  readonly classes?: readonly string[];
}

export interface SetsFlags extends ClassifierFlags, CalibrationFlags {
  readonly score?: "lac" | "log-loss" | "aps" | "raps";
  readonly randomized?: boolean;
  readonly penalty?: number;
  readonly freeLabels?: number;
  readonly nonEmpty?: boolean;
}

/** Adds the flags of `ClassifierFlags`. */
export function addClassifierOptions(command: Command): Command {
  return command
    .optionsGroup("A classifier's columns (a name, a comma list, a pattern such as 'p_*', or a .npy file):")
    .option("--probabilities <COLS>", "one probability for each class")
    .option("--logits [COLS]", "one logit for each class; alone, says that --probabilities names logits")
    .addOption(
      new Option("--scores <COLS>", "your own score for each class; larger is less plausible").conflicts([
        "probabilities",
        "logits",
      ]),
    )
    .option("--label <COL>", "the true class, as a name or an index")
    .option(
      "--classes <NAMES>",
      "the columns' classes in order, as a,b,c or 1..64 (default: from the header)",
      parseClasses,
    );
}

function parseClasses(text: string): string[] {
  const [, first, last] = /^(\d+)\.\.(\d+)$/.exec(text)?.map(Number) ?? [];
  const isRange = last > first && last - first < 1e6;
  const names = isRange ? Array.from({ length: last - first + 1 }, (_, at) => String(first + at)) : commaList(text);
  if (names.length > 1 && !names.includes("") && new Set(names).size === names.length) return names;
  throw new InvalidArgumentError("It must name two or more classes, each once, such as cat,dog or 1..64.");
}

/** Adds `conformal sets`. */
export function registerSets(program: Command): void {
  const command = program
    .command("sets")
    .summary("label sets from a classifier's outputs")
    .description("Calibrates label sets that hold the true label with probability at least 1 - alpha.")
    .argument("[TABLE...]", "CSV, TSV, JSON Lines, Parquet or .npy files, of rows that did not train the model")
    .addHelpText(
      "after",
      "\nExample:\n  conformal sets outputs.csv --probabilities 'p_*' --label label --save sets.json",
    );
  addClassifierOptions(command)
    .optionsGroup("Score:")
    .addOption(
      new Option("--score <NAME>", "default: lac, which gives the smallest sets").choices([
        "lac",
        "log-loss",
        "aps",
        "raps",
      ]),
    )
    .option("--randomized", "for aps and raps: smaller sets, which depend on a seeded draw")
    .option(
      "--penalty <X>",
      "for raps: what each further label adds (default: 0.01)",
      numberThat((penalty) => penalty >= 0 && penalty < Infinity, "be a number, 0 or more"),
    )
    .option("--free-labels <N>", "for raps: how many labels carry no penalty (default: 1)", wholeNumber(0))
    .option("--non-empty", "put the most plausible label in a set that would be empty");
  addCalibrationOptions(command).action(async (files: string[], flags: SetsFlags) => {
    await (await import("./run.js")).runSets(files, flags);
  });
}
