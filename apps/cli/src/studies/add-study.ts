import type { Study } from "@cc/report";
import type { Command } from "commander";
import { pathEndingIn } from "../flag-values.js";
import { addTableOptions } from "../common-options.js";
import { printResult, runStudy } from "./run-study.js";
import { studyFlags } from "./study-flags.js";

/** Adds a study under its app's command, with flags and help from its schema. */
export function addStudy(app: Command, study: Study): void {
  const command = app.command(study.name).description(study.summary).optionsGroup("Settings:");
  for (const flag of studyFlags(study)) command.addOption(flag);
  command
    .optionsGroup("Output:")
    .option("--json", "print the result as JSON")
    .option("--out <FILE>", "write the rows (.csv, .tsv or .jsonl)")
    .option("--report <FILE.html>", "write a report that opens offline", pathEndingIn(".html", ".htm"));
  if ("table" in study.settings.shape) addTableOptions(command);

  command.action(async ({ json, out, report, ...flags }) => {
    const settings: Record<string, unknown> = {};
    for (const [name, value] of Object.entries(flags)) {
      if (name in study.settings.shape) settings[name] = value;
      else settings.table = { ...(settings.table as object), [name]: value };
    }
    printResult(await runStudy(study, settings, { out, report }), { json, out, report });
  });
}
