import type { ProcedureOptions } from "@cc/ltt";
import { usageError } from "../../data/places.js";
import type { LogFlags } from "../command.js";
import type { Logs } from "./read.js";

/** Refuses flags of the procedure that do not fit together, before any file is read. */
export function checkProcedure({ procedure, order, starts }: LogFlags): void {
  if (procedure === "e-bh") throw usageError("--procedure e-bh is for --run. On logs, use benjamini-yekutieli.");
  if (order === undefined && (procedure === "fixed-sequence" || starts !== undefined)) {
    const reason = "The order of the rows is not used, as it may follow the outcomes";
    throw usageError(
      `A fixed sequence needs --order ascending or --order descending: safest candidate first. ${reason}.`,
    );
  }
  if (order !== undefined && procedure !== undefined && procedure !== "fixed-sequence") {
    throw usageError(`--order does not apply to --procedure ${procedure}. Leave one out.`);
  }
}

/**
 * How all the cells share one delta, so that it covers every condition at once. `parts` is the number of shares that
 * the first certificate must get by with. `shared` says that some episode gives samples to several cells.
 */
export function procedureOf(
  { cells, conditions }: Logs,
  shared: boolean,
  { delta, procedure = "holm", order, starts = 1 }: LogFlags,
): { options: ProcedureOptions; parts: number } {
  if (order === undefined) {
    if (procedure === "benjamini-hochberg" && shared) {
      const problem = "--procedure benjamini-hochberg needs independent evidence, but candidates share episodes here.";
      throw usageError(`${problem} Use benjamini-yekutieli, which holds under any dependence.`);
    }
    const options = { delta, procedure } as ProcedureOptions;
    // False-discovery control asks least when all pass together.
    if (procedure === "benjamini-hochberg") return { options, parts: 1 };
    if (procedure !== "benjamini-yekutieli") return { options, parts: cells.length };
    return { options, parts: cells.reduce((sum, _, place) => sum + 1 / (place + 1), 0) };
  }
  // Each condition is walked from its own start, and its cells are consecutive.
  const places = conditions.flatMap((own) => {
    const count = Math.min(starts, own.length);
    return Array.from({ length: count }, (_, walk) => own[Math.floor((walk * own.length) / count)]);
  });
  const sequence = conditions.flatMap((own) => (order === "ascending" ? own : own.toReversed()));
  return { options: { delta, order: sequence, starts: places.length > 1 ? places : undefined }, parts: places.length };
}
