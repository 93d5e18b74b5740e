import { resolve } from "node:path";
import { fewShot } from "@cc/demodulation";
import { renderText } from "@cc/report";
import { textWidth } from "../print.js";
import { printResult, runStudy } from "./run-study.js";

const settings = { pilots: [12, 20, 32], models: ["mlp", "channel-fit"] };

/** A small run of the few-shot study. The terminal gets its findings, and the report has the rest. */
export async function runDemo({ json, report }: { json?: boolean; report: string }): Promise<void> {
  const result = await runStudy(fewShot, settings, { report });
  if (json) return printResult(result, { json, report });
  const findings = renderText({ ...result, rows: [], notes: [] }, { width: textWidth() });
  process.stdout.write(
    `${findings}\nThe report, with the figures and the table: ${resolve(report)}\n` +
      "Change the study with: conformal demodulation few-shot --help\n",
  );
}
