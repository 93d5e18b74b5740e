import { parseOptions, seedSchema, type Vector } from "@cc/core";
import * as z from "zod";
import { readCosts } from "../choice.js";
import { readRules, requirementFields, type RequirementOptions, type Rule } from "../requirement.js";
import { Certification } from "./certification.js";
import { findEvidence, INEQUALITIES, type Inequality } from "./findings.js";
import { readSources, type Source, type TestData } from "./observations.js";
import { METHODS, procedureSchema, readPlan, type Plan, type ProcedureOptions } from "./procedures.js";

/** What every batch test takes. */
export interface BatchOptions extends RequirementOptions {
  /**
   * By default "binomial" where the losses are known to be 0 or 1, and otherwise "hoeffding-bentkus". "betting" gains
   * from losses that vary little, and needs every sample.
   */
  readonly inequality?: Inequality;
  /** Shuffles the samples for betting and for a split. 0 by default. */
  readonly seed?: number;
  /** A second objective, with one value for each candidate. The certified one with the lowest is `chosen`. */
  readonly costs?: Vector;
}

export type LearnThenTestOptions = BatchOptions & ProcedureOptions;

export const batchFields = {
  ...requirementFields,
  inequality: z.enum(INEQUALITIES).optional(),
  seed: seedSchema.default(0),
  costs: z.custom<Vector>().optional(),
};

const optionsSchema = z.strictObject({ ...batchFields, ...procedureSchema.shape });

/**
 * Learn then test: tests each candidate against "it breaks a requirement", and certifies those that pass. By default
 * the probability of any false certificate is at most delta, so any choice among them is safe. Each candidate's samples
 * must be independent draws, and candidates may share them. The risk need not be monotone in anything. O(data).
 *
 * @example learnThenTest({ losses }, { alpha: 0.1, delta: 0.1 }).certified
 * @example learnThenTest({ kpis: latencies }, { atMost: 10, alpha: 0.01, delta: 0.1, costs: energy }).chosen
 * @example learnThenTest([{ sums, counts }, { logs }], { requirements: [{ alpha: 0.1 }, { alpha: 0.2 }], delta: 0.1 })
 */
export function learnThenTest(data: TestData, options: LearnThenTestOptions): Certification {
  const given = parseOptions(optionsSchema, options);
  const rules = readRules(given);
  return certify(readSources(data, rules), rules, readPlan(given), given);
}

export function certify(
  sources: readonly Source[],
  rules: readonly Rule[],
  plan: Plan,
  { inequality, seed = 0, costs }: BatchOptions,
): Certification {
  const { candidates } = sources[0];
  const level = plan.delta / METHODS[plan.procedure].parts(candidates, 0, plan);
  const findings = sources.map((source, index) => findEvidence(source, rules[index], { inequality, level, seed }));
  return new Certification({
    rules,
    findings,
    plan,
    costs: costs === undefined ? costs : readCosts(costs, candidates),
  });
}
