import { badOption, checkFields, checkList, deltaSchema, deriveSeed, parseOptions } from "@cc/core";
import * as z from "zod";
import { readResult, type Values } from "../adaptive/read-result.js";
import type { Certification } from "../batch/certification.js";
import { batchFields, certify, type BatchOptions } from "../batch/learn-then-test.js";
import { readSources } from "../batch/observations.js";
import { safestFirst } from "../batch/pareto-front.js";
import { readPlan } from "../batch/procedures.js";
import { sharedSamples } from "../errors.js";
import { readRules } from "../requirement.js";
import type { AppGraph } from "./app-graph.js";

export interface GraphData<Sample> {
  /** Independent real samples. */
  readonly real: readonly Sample[];
  /** A twin's samples, or other real ones. They set the order of testing. Without them, Holm tests every candidate. */
  readonly twin?: readonly Sample[];
}

export interface GraphOptions<Sample, Outputs> extends Omit<BatchOptions, "costs"> {
  readonly delta: number;
  /** With a twin: walks from this many evenly spaced places on the front, at delta / starts. */
  readonly starts?: number;
  /** The end-to-end loss or KPI of one sample, or one for each requirement, and its cost. */
  measure(outputs: Outputs, sample: Sample, candidate: number): { readonly loss: Values; readonly cost: number };
}

const optionsSchema = z
  .strictObject({
    ...batchFields,
    delta: deltaSchema,
    starts: z.int().min(1, "must be 1 or more").optional(),
    measure: z.custom((value) => typeof value === "function", "must be a function"),
  })
  .omit({ costs: true });

/**
 * Certifies the settings of a graph of apps end to end. With a twin it is Pareto testing: every candidate runs on the
 * twin's samples, and only those on its front run on the real ones. The probability of any false certificate is at
 * most delta, however wrong the twin is. `chosen` has the lowest mean cost on the real samples.
 *
 * @example graph.settingsOf(certifyGraph(graph, { real, twin }, { alpha: 0.2, delta: 0.05, measure }).chosen)
 */
export function certifyGraph<Sample, Outputs extends object, Setting>(
  graph: AppGraph<Sample, Outputs, Setting>,
  data: GraphData<Sample>,
  options: GraphOptions<Sample, Outputs>,
): Certification {
  checkFields(data, []);
  const given = parseOptions(optionsSchema, options);
  const { delta, starts, seed } = given;
  const rules = readRules(given);
  const all = Array.from({ length: graph.candidates }, (_, candidate) => candidate);
  checkList(data.real, "real");

  /** Runs the candidates on each sample, and returns their mean costs. */
  function sweep(
    samples: readonly Sample[],
    stream: number,
    candidates: readonly number[],
    record: Recorder,
  ): Float64Array {
    const costs = new Float64Array(graph.candidates);
    samples.forEach((sample, row) => {
      const outputsOf = graph.on(sample, deriveSeed(deriveSeed(seed, stream), row));
      for (const candidate of candidates) {
        const { loss, cost } = options.measure(outputsOf(candidate), sample, candidate);
        record(candidate, row, readResult(loss, cost, rules, true).losses, loss);
        costs[candidate] += cost;
      }
    });
    return costs.map((sum) => sum / Math.max(1, samples.length));
  }

  let order: number[] | undefined;
  if (data.twin) {
    checkTwin(data.twin, data.real);
    const sums = rules.map(() => new Float64Array(graph.candidates));
    const costs = sweep(data.twin, 3, all, (candidate, _, losses) =>
      losses.forEach((loss, at) => (sums[at][candidate] += loss)),
    );
    const risks = sums.map((own) => own.map((sum) => sum / data.twin!.length));
    order = safestFirst(
      risks,
      rules.map((rule) => rule.level),
      costs,
    );
  } else if (starts) throw badOption("starts", "applies only with a twin, which sets the order. Leave it out.");

  const tested = new Set(order ?? all);
  const logs = rules.map(() => all.map((candidate) => new Float64Array(tested.has(candidate) ? data.real.length : 0)));
  const costs = sweep(data.real, 4, order ?? all, (candidate, row, _, values) => {
    logs.forEach((own, at) => (own[candidate][row] = typeof values === "number" ? values : values[at]));
  });
  const sources = readSources(
    logs.map((own) => ({ logs: own })),
    rules,
  );
  return certify(sources, rules, readPlan({ delta, order, starts }), { ...given, costs });
}

type Recorder = (candidate: number, row: number, losses: readonly number[], values: Values) => void;

function checkTwin(twin: readonly unknown[], real: readonly unknown[]): void {
  checkList(twin, "twin");
  if (twin.length === 0) throw badOption("twin", "has no samples to learn an order from. Pass some, or leave it out.");
  const testing = new Set(real.filter((sample) => typeof sample === "object"));
  if (twin !== real && !twin.some((sample) => testing.has(sample as object))) return;
  throw sharedSamples();
}
