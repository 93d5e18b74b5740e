import type { Command } from "commander";
import { parseAlpha } from "../common-options.js";
import { addStreamOptions, type StreamFlags } from "../stream/options.js";

export interface TrackFlags extends StreamFlags {
  readonly target: string;
  readonly prediction?: string;
}

const examples = `
Examples:
  conformal track drive.csv --target RSRP --out intervals.csv
  tail -n +1 -f kpis.csv | conformal track - --target rate --by cell`;

/** Adds `conformal track`. */
export function registerTrack(program: Command): void {
  const command = program
    .command("track")
    .summary("online intervals over a log or a live stream")
    .description("Gives each row an interval from the rows before it. On any log, about 1 - alpha of them hold.")
    .addHelpText("after", examples)
    .optionsGroup("Intervals:")
    .requiredOption("--target <COL>", "the KPI")
    .option("--prediction <COL>", "your model's prediction of it (default: the column forecasts itself)")
    .option("--alpha <A>", "tolerated share of misses", parseAlpha, 0.1);
  addStreamOptions(command).action(async (files: string[], flags: TrackFlags) => {
    await (await import("./run.js")).runTrack(files, flags);
  });
}
