import type { Command } from "commander";
import { addCodeOptions, type CodeFlags } from "./code-options.js";

/** Adds `conformal worker`. */
export function registerWorker(program: Command): void {
  const command = program
    .command("worker")
    .summary("evaluate on this machine for runs elsewhere")
    .description("Serves the evaluations that runs put on a queue, until it is interrupted. Jobs never name code.")
    .argument("[APP]", "with STUDY: serve a built-in study, in place of --run or --module")
    .argument("[STUDY]")
    .addHelpText(
      "after",
      "\nExamples:\n  conformal worker --queue redis://10.0.0.5 --run 'python3 simulate.py'\n" +
        "  conformal worker scheduling tune --queue redis://10.0.0.5",
    );
  addCodeOptions(command).action(async (app: string | undefined, study: string | undefined, flags: CodeFlags) => {
    await (await import("./run.js")).runWorker(app, study, flags);
  });
}
