import { badOption, deltaSchema, isList, type Vector } from "@cc/core";
import { benjaminiHochberg, benjaminiYekutieli, bonferroni, fixedSequence, graphical } from "@cc/evidence";
import { harmonicNumber, holm, multiStart, type TestingGraph } from "@cc/evidence";
import * as z from "zod";
import type { SelectionGuarantee } from "../guarantees.js";

export const PROCEDURES = [
  "holm",
  "bonferroni",
  "fixed-sequence",
  "multi-start",
  "graphical",
  "benjamini-hochberg",
  "benjamini-yekutieli",
] as const;
export type Procedure = (typeof PROCEDURES)[number];

/** How delta is shared among the candidates. All of it must be fixed without the testing data. */
export interface ProcedureOptions {
  /** The probability of any false certificate or, for the two Benjamini procedures, their expected share. */
  readonly delta: number;
  /** "holm" by default, which holds under any dependence. Giving `order`, `starts` or `graph` implies its procedure. */
  readonly procedure?: Procedure;
  /** For "fixed-sequence" and "multi-start": the candidates to test, likeliest to pass first. By default 0, 1, …. */
  readonly order?: Vector;
  /** For "multi-start": the places in the order where a walk starts, or a number of evenly spaced ones. */
  readonly starts?: number | Vector;
  /** For "graphical". */
  readonly graph?: TestingGraph;
}

/** Any list of numbers, as a plain copy that can be saved. */
export const listSchema = z.preprocess((value) => (isList(value) ? Array.from(value) : value), z.array(z.number()));

const edgeSchema = z.strictObject({ from: z.number(), to: z.number(), weight: z.number() });

export const procedureSchema = z.object({
  delta: deltaSchema,
  procedure: z.enum(PROCEDURES).optional(),
  order: listSchema.optional(),
  starts: z.union([z.int().min(1), listSchema]).optional(),
  graph: z.strictObject({ shares: listSchema, edges: z.array(edgeSchema) }).optional(),
});

export type Plan = z.output<typeof procedureSchema> & { readonly procedure: Procedure };

interface Method {
  readonly kind: SelectionGuarantee["kind"];
  readonly takes?: readonly string[];
  readonly assumes?: string;
  certify(pValues: Float64Array, plan: Plan): number[];
  /** Into how many parts delta is cut for one more certificate, when `certified` of the candidates have theirs. */
  parts(candidates: number, certified: number, plan: Plan): number;
}

const PRESET = "The order of testing was fixed without the testing samples.";
const rest = (candidates: number, certified: number): number => Math.max(1, candidates - certified);

export const METHODS: Readonly<Record<Procedure, Method>> = {
  holm: { kind: "family-wise", certify: (pValues, { delta }) => holm(pValues, delta), parts: rest },
  bonferroni: {
    kind: "family-wise",
    certify: (pValues, { delta }) => bonferroni(pValues, delta),
    parts: (candidates) => candidates,
  },
  "fixed-sequence": {
    kind: "family-wise",
    takes: ["order"],
    assumes: PRESET,
    certify: (pValues, { delta, order }) => fixedSequence(pValues, delta, order),
    parts: () => 1,
  },
  "multi-start": {
    kind: "family-wise",
    takes: ["order", "starts"],
    assumes: PRESET,
    certify: (pValues, { delta, order, starts }) => multiStart(pValues, delta, { order, starts: starts! }),
    parts: (candidates, _, { starts, order }) =>
      Math.max(1, Math.min(order?.length ?? candidates, typeof starts === "number" ? starts : starts!.length)),
  },
  graphical: {
    kind: "family-wise",
    takes: ["graph"],
    assumes: PRESET,
    certify: (pValues, { delta, graph }) => graphical(pValues, delta, graph!),
    // Only advice and the size of bets depend on this, so an even split stands in for the graph's own levels.
    parts: rest,
  },
  "benjamini-hochberg": {
    kind: "false-discovery",
    assumes: "The candidates' p-values are independent or positively dependent, which shared samples do not ensure.",
    certify: (pValues, { delta }) => benjaminiHochberg(pValues, delta),
    parts: (candidates, certified) => Math.max(1, candidates / (certified + 1)),
  },
  "benjamini-yekutieli": {
    kind: "false-discovery",
    certify: (pValues, { delta }) => benjaminiYekutieli(pValues, delta),
    parts: (candidates, certified) => harmonicNumber(candidates) * Math.max(1, candidates / (certified + 1)),
  },
};

/** Settles the procedure, and refuses settings that it would ignore or lacks. */
export function readPlan({ delta, procedure: named, order, starts, graph }: z.output<typeof procedureSchema>): Plan {
  const procedure = named ?? (graph ? "graphical" : starts ? "multi-start" : order ? "fixed-sequence" : "holm");
  for (const [option, value] of Object.entries({ order, starts, graph })) {
    const takes = METHODS[procedure].takes?.includes(option);
    if (value !== undefined && !takes) throw badOption(option, `does not apply to ${procedure}. Leave it out.`);
    if (value === undefined && takes && option !== "order")
      throw badOption(option, `is missing. ${procedure} needs it.`);
  }
  return { delta, procedure, ...(order && { order }), ...(starts && { starts }), ...(graph && { graph }) };
}
