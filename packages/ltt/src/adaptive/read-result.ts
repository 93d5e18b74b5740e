import { badOption, ConformalError, isList, notFinite, type Vector } from "@cc/core";
import type { Rule } from "../requirement.js";
import type { Result } from "./saved-test.js";

/** One evaluation's loss or KPI, or a list with one for each requirement. */
export type Values = number | Vector;

/** Checks what one evaluation gave. `wantsCost` says whether costs are observed. */
export function readResult(
  values: Values,
  cost: number | undefined,
  rules: readonly Rule[],
  wantsCost: boolean,
): Result {
  const list: ArrayLike<unknown> = isList(values) ? values : [values];
  if (list.length !== rules.length) {
    const problem = `has ${list.length} values for ${rules.length} requirements. Pass one for each, in their order.`;
    throw new ConformalError("shape-mismatch", problem, { argument: "loss" });
  }
  const losses = rules.map((rule, index) => {
    const value = list[index];
    const loss = typeof value === "number" ? rule.lossOf(value) : NaN;
    if (Number.isNaN(loss)) throw rule.refuse(value, { argument: "loss", ...(list === values && { index }) });
    return loss;
  });
  if (!wantsCost && cost !== undefined) throw badOption("cost", 'needs the option costs: "observed". Give that too.');
  if (wantsCost && !Number.isFinite(cost)) throw notFinite(cost, { argument: "cost" });
  return { losses, cost };
}
