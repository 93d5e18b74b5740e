import type { TableOptions } from "@cc/tables";
import { Option, type Command } from "commander";
import { pathEndingIn } from "../flag-values.js";
import { addTableOptions, parseSeed, type OutputFlags } from "../common-options.js";

/** The flags of the commands that follow a log row by row. */
export interface StreamFlags extends Omit<OutputFlags, "save">, TableOptions {
  readonly alpha: number;
  readonly by?: string;
  readonly state?: string;
  readonly repeated?: "skip" | "count";
}

/** Adds the argument for the log, and the flags of `StreamFlags` apart from --alpha. */
export function addStreamOptions(command: Command): Command {
  const repeated = "what to do with an input that looks like one that --state has read";
  command
    .argument("<TABLE...>", "CSV, TSV, JSON Lines or Parquet files in order of time, or - for standard input")
    .optionsGroup("Series and runs:")
    .option("--by <COL>", "follow each id apart, such as each cell or user")
    .option("--state <FILE.json>", "resume from this file if it exists, and save to it", pathEndingIn(".json"))
    .addOption(new Option("--repeated <RULE>", repeated).choices(["skip", "count"]))
    // Nothing here is random, but a script may pass a seed to every command.
    .addOption(new Option("--seed <N>").argParser(parseSeed).hideHelp())
    .optionsGroup("Output (with - and neither --json nor --out, each row is printed as it comes):")
    .option("--json", "print the result as JSON")
    .option("--out <FILE>", "write the input rows with the results added (.csv, .tsv or .jsonl)")
    .option("--report <FILE.html>", "write a report that opens offline", pathEndingIn(".html", ".htm"));
  return addTableOptions(command);
}
