import {
  badOption,
  checkFields,
  checkFiniteMatrix,
  checkRows,
  deltaSchema,
  deriveSeed,
  parseOptions,
  Random,
} from "@cc/core";
import { take, toMatrix, type Matrix, type MatrixLike, type Vector } from "@cc/core";
import * as z from "zod";
import { readCosts } from "../choice.js";
import { sharedSamples } from "../errors.js";
import { readRules, requirementFields, type RequirementOptions, type Rule } from "../requirement.js";
import type { Certification } from "./certification.js";
import { batchFields, certify, type BatchOptions } from "./learn-then-test.js";
import { checkCandidates, readSources } from "./observations.js";
import type { Columns, Observations, Source, TestData } from "./observations.js";
import { safestFirst } from "./pareto-front.js";
import { readPlan } from "./procedures.js";
import { tally } from "./tally.js";

export interface ParetoData {
  /** The real samples. Without a twin they are split, so they must be matrices with the same rows. */
  readonly real: TestData;
  /** A digital twin's samples, or earlier real ones. They only set the order, so they may be wrong. */
  readonly twin?: TestData;
  /** Costs measured on the real samples, as samples × candidates. The order never sees the testing rows of them. */
  readonly observedCosts?: MatrixLike;
}

export interface ParetoOptions extends BatchOptions {
  readonly delta: number;
  /** Each candidate's cost, known beforehand or from the twin. Those measured on real samples are `observedCosts`. */
  readonly costs?: Vector;
  /** Without a twin: the share of the rows that learns the order. 0.5 by default. */
  readonly split?: number;
  /** Walks from this many evenly spaced places on the front, at delta / starts, for when the order may be poor. */
  readonly starts?: number;
}

const optionsSchema = z.strictObject({
  ...batchFields,
  delta: deltaSchema,
  split: z.number().gt(0, "must be above 0").lt(1, "must be below 1").optional(),
  starts: z.int().min(1, "must be 1 or more").optional(),
});

/**
 * Pareto testing (Laufer-Goldshtein et al.) keeps the candidates that no other beats on cost and risk, and tests them
 * safest first as a fixed sequence, so that delta is not divided. The order comes from a twin, or else from a random
 * part of the rows, which then does not test. A wrong order costs power and never validity: the probability of any
 * false certificate is at most delta. O(data + m log m) for one requirement.
 *
 * @example paretoTest({ real: { losses }, twin: { losses: simulated } }, { alpha: 0.1, delta: 0.1, costs }).chosen
 */
export function paretoTest(data: ParetoData, options: ParetoOptions): Certification {
  checkFields(data, []);
  const given = parseOptions(optionsSchema, options);
  const { delta, starts, split = 0.5, seed } = given;
  const rules = readRules(given);
  const real = readSources(data.real, rules, "real");
  const { candidates } = real[0];
  const observed = data.observedCosts && readObservedCosts(data.observedCosts, candidates);

  let guide: Source[];
  let testing = real;
  let guideCosts = given.costs;
  if (data.twin) {
    if (given.split !== undefined) throw badOption("split", "does not apply with a twin: all real samples test.");
    guide = readSources(data.twin, rules, "twin");
    checkApart(data.twin, data.real);
    checkCandidates(guide[0], candidates, "twin");
  } else {
    const rows = sharedRows(real);
    const shuffled = new Random(deriveSeed(seed, 2)).permutation(rows);
    const [first, second] = [
      shuffled.subarray(0, Math.round(split * rows)),
      shuffled.subarray(Math.round(split * rows)),
    ];
    [guide, testing] = [first, second].map((part) => real.map((source) => keepRows(source as Columns, part)));
    if (observed) checkRows("observedCosts", observed.rows, "real", rows);
    guideCosts ??= observed && columnMeans(observed, first);
  }
  if (!guideCosts)
    throw badOption("costs", "is missing. The front needs a cost that does not use the testing samples.");
  const order = orderOf(guide, rules, guideCosts);
  const costs = observed
    ? columnMeans(
        observed,
        Array.from({ length: observed.rows }, (_, row) => row),
      )
    : guideCosts;
  return certify(testing, rules, readPlan({ delta, order, starts }), { ...given, costs });
}

const orderSchema = z.strictObject({ ...requirementFields, costs: z.custom<Vector>() });

/**
 * The order that `paretoTest` would learn from these samples. Call it first to spend real trials on the front alone,
 * then pass it to `learnThenTest` as `order`, with other samples than these.
 *
 * @example paretoOrder({ losses: simulated }, { alpha: 0.1, costs })
 */
export function paretoOrder(guide: TestData, options: RequirementOptions & { readonly costs: Vector }): number[] {
  const given = parseOptions(orderSchema, options);
  const rules = readRules(given);
  return orderOf(readSources(guide, rules), rules, given.costs);
}

function orderOf(guide: readonly Source[], rules: readonly Rule[], costs: Vector): number[] {
  const risks = guide.map((source, index) => {
    const { sums, counts } = tally(source, rules[index]);
    return sums.map((sum, candidate) => (counts[candidate] > 0 ? sum / counts[candidate] : 1));
  });
  const levels = rules.map((rule) => rule.level);
  return safestFirst(risks, levels, readCosts(costs, guide[0].candidates));
}

/** Catches the plainest ways to learn the order from samples that test, as those of a prediction-powered test all do. */
function checkApart(twin: TestData, real: TestData): void {
  const [guiding, testing] = [twin, real].map((data) => [data].flat().flatMap(arraysOf));
  if (guiding.some((values) => values && testing.includes(values))) throw sharedSamples();
}

function arraysOf(observations: Observations): unknown[] {
  const { paired, unpaired } = Reflect.get(observations, "twin") ?? {};
  const own = ["losses", "kpis", "logs", "sums", "means"].map((form) => Reflect.get(observations, form));
  return [...own, paired, unpaired];
}

/** Logs may share scenarios in ways that we cannot see, and then a split would leak into the test. */
function sharedRows(sources: readonly Source[]): number {
  const counts = new Set(sources.map((source) => ("read" in source && !source.twin ? source.rows : undefined)));
  const [rows] = counts;
  if (rows !== undefined && counts.size === 1) return rows;
  throw badOption(
    "real",
    "can be split only as plain matrices with the same rows. Split it yourself, and pass one part as twin.",
  );
}

function keepRows({ candidates, read }: Columns, rows: Int32Array): Columns {
  return {
    candidates,
    read(candidate) {
      const { values, losses } = read(candidate);
      return { values: take(values, rows), losses: take(losses, rows) };
    },
  };
}

function readObservedCosts(given: MatrixLike, candidates: number): Matrix {
  const costs = toMatrix(given, "observedCosts");
  checkCandidates({ candidates: costs.columns }, candidates, "observedCosts");
  checkFiniteMatrix(costs, "observedCosts");
  return costs;
}

function columnMeans({ data, columns }: Matrix, rows: Vector): Float64Array {
  const sums = new Float64Array(columns);
  for (let at = 0; at < rows.length; at++) {
    for (let column = 0; column < columns; column++) sums[column] += data[rows[at] * columns + column];
  }
  return sums.map((sum) => sum / Math.max(1, rows.length));
}
