import { badOption, deltaSchema, parseOptions, seedSchema, type Vector } from "@cc/core";
import { BET_RULES, type BetRule } from "@cc/evidence";
import * as z from "zod";
import { listSchema } from "../batch/procedures.js";
import { readCosts } from "../choice.js";
import { readRules, requirementFields, type RequirementOptions, type Rule } from "../requirement.js";

export const ACQUISITIONS = ["optimistic", "epsilon-greedy", "round-robin"] as const;
export type Acquisition = (typeof ACQUISITIONS)[number];

export const ADAPTIVE_PROCEDURES = ["holm", "bonferroni", "e-bh"] as const;
export type AdaptiveProcedure = (typeof ADAPTIVE_PROCEDURES)[number];

export interface AdaptiveTestOptions extends RequirementOptions {
  /** How many there are, up to a million. They are numbered from 0. */
  readonly candidates: number;
  /** The probability of any false certificate or, for "e-bh", their expected share. */
  readonly delta: number;
  /** Gives each ask its own seed. 0 by default. */
  readonly seed?: number;
  /** "holm" by default. All three hold under any dependence. */
  readonly procedure?: AdaptiveProcedure;
  /** "kelly" by default, and under "epsilon-greedy" the paper's "agrapa". */
  readonly bet?: BetRule;
  /**
   * Which candidate is asked for next. "optimistic", the default, takes the lowest optimistic estimate of the risk or,
   * with `costs`, the cheapest candidate that may pass. "epsilon-greedy" is the rule of the adaptive LTT paper.
   */
  readonly acquisition?: Acquisition;
  /** For "epsilon-greedy": how often it tries a random candidate instead of the wealthiest. 0.25 by default. */
  readonly epsilon?: number;
  /** A second objective, where lower is better: one value for each candidate, or "observed" if each `tell` has one. */
  readonly costs?: Vector | "observed";
  /** The most evaluations that will be asked for. With `costs`, it tells which candidates can still pass in time. */
  readonly budget?: number;
  /** The test is `done` once this many are certified. By default, once no candidate is left that could matter. */
  readonly wanted?: number;
}

const positive = z.int().min(1, "must be 1 or more");

export const optionsSchema = z.strictObject({
  ...requirementFields,
  candidates: positive.max(1e6, "must be at most 1000000"),
  delta: deltaSchema,
  seed: seedSchema.default(0),
  procedure: z.enum(ADAPTIVE_PROCEDURES).default("holm"),
  bet: z.enum(BET_RULES).optional(),
  acquisition: z.enum(ACQUISITIONS).default("optimistic"),
  epsilon: z.number().min(0, "must be 0 or more").max(1, "must be at most 1").optional(),
  costs: z.union([z.literal("observed"), listSchema], 'must be "observed", or a list of finite numbers').optional(),
  budget: positive.max(2 ** 32, "must be at most 4294967296, the number of seeds").optional(),
  wanted: positive.optional(),
});

/** Checked options, with their defaults. They are plain JSON. */
export type Settings = z.output<typeof optionsSchema> & { readonly bet: BetRule };

export function readSettings(options: AdaptiveTestOptions): { settings: Settings; rules: Rule[] } {
  const settings = parseOptions(optionsSchema, options);
  if (settings.epsilon !== undefined && settings.acquisition !== "epsilon-greedy") {
    throw badOption("epsilon", 'applies only with acquisition: "epsilon-greedy". Give that too, or leave it out.');
  }
  if (Array.isArray(settings.costs)) readCosts(settings.costs, settings.candidates);
  const bet = settings.bet ?? (settings.acquisition === "epsilon-greedy" ? "agrapa" : "kelly");
  return { settings: { ...settings, bet }, rules: readRules(settings) };
}
