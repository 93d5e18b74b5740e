import { ConformalError, showValue } from "@cc/core";
import { foldName, listNames } from "@cc/tables";
import { rangeProblem, worstValue, type Demand, type Objective } from "../demands.js";
import type { Settings } from "../settings.js";
import { isRecord } from "./grid.js";

/** The key that a user's name stands for. Letter case counts only where it tells two keys apart. */
export function keyOf(record: Settings, name: string): string | undefined {
  if (Object.hasOwn(record, name)) return name;
  const alike = Object.keys(record).filter((key) => foldName(key) === foldName(name));
  return alike.length === 1 ? alike[0] : undefined;
}

/** One evaluation's result. A mistake in it would recur in every evaluation, so it stops the run. */
export class Kpis {
  readonly #record: Settings;

  /** `origin` names the evaluation, for messages. */
  constructor(
    output: unknown,
    private readonly origin: string,
  ) {
    if (!isRecord(output)) throw this.#error(`the result is not an object of KPIs, such as {"latency": 4.2}.`);
    this.#record = output;
  }

  /** The KPI that a demand is about. */
  required(demand: Demand, missingIsViolation: boolean): number {
    const value = this.#number(demand.column);
    if (Number.isNaN(value) && missingIsViolation) return worstValue(demand);
    const problem = Number.isNaN(value)
      ? "is missing. A missing KPI is often the outage itself: add --missing violation to count it as one."
      : rangeProblem(demand, value);
    if (problem) throw this.#error(`${showValue(demand.column)} ${problem}`);
    return value;
  }

  /** The objective as a cost, or null if it is missing, as it often is in an outage. */
  cost({ column, sign }: Objective): number | null {
    const value = this.#number(column);
    if (Number.isNaN(value)) return null;
    if (Number.isFinite(value)) return sign * value;
    throw this.#error(`${showValue(column)} is ${value}, but an objective needs a finite number, or null for none.`);
  }

  #number(name: string): number {
    const key = keyOf(this.#record, name);
    // An absent name is never taken for a missing value, or a misspelt one would use up the budget.
    if (key === undefined) {
      const known = `It has: ${listNames(Object.keys(this.#record), 40) || "nothing"}`;
      throw this.#error(
        `the result has no ${showValue(name)}. ${known}. Correct the name, or give null for a missing value.`,
      );
    }
    const value = this.#record[key] ?? NaN;
    if (["number", "boolean"].includes(typeof value) || value === "Infinity" || value === "-Infinity")
      return Number(value);
    throw this.#error(`${showValue(name)} is ${showValue(value)}, not a number. Give one number for each evaluation.`);
  }

  #error(problem: string): ConformalError {
    return new ConformalError("invalid-value", `For ${this.origin}, ${problem}`);
  }
}
