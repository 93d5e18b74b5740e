import { checkIndex, checkList, checkRows, ConformalError, toFloat64, type Vector } from "@cc/core";
import { readPValues } from "./read-p-values.js";

/** When `from` is rejected, this share of its level passes to `to`. */
export interface TestingEdge {
  readonly from: number;
  readonly to: number;
  readonly weight: number;
}

/** A plan for spending delta. It must be fixed without the data. */
export interface TestingGraph {
  /** The share of delta that each null starts with. They sum to at most 1. */
  readonly shares: Vector;
  /** The weights that leave one null sum to at most 1. */
  readonly edges: readonly TestingEdge[];
}

/** Lets shares such as nine ninths pass, whose sum is a rounding above 1. */
const WHOLE = 1 + 1e-12;

/**
 * Graphical testing: a null whose p-value is within its level is rejected, and hands that level on along its edges.
 * The probability of any false rejection is at most delta, under any dependence. A chain gives fixed-sequence testing,
 * and a complete graph with equal weights gives Holm. Each rejection costs its edges in × its edges out.
 *
 * @example graphical([0.09, 0.08], 0.1, { shares: [1, 0], edges: [{ from: 0, to: 1, weight: 1 }] }) // [0, 1]
 */
export function graphical(given: Vector, delta: number, graph: TestingGraph): number[] {
  const pValues = readPValues(given, delta);
  const levels = readShares(graph.shares, pValues.length).map((share) => share * delta);
  const { outgoing, incoming } = readEdges(graph.edges, pValues.length);
  // A level of 0 tests nothing, even where a p-value has underflowed to 0.
  const passes = (node: number): boolean => levels[node] > 0 && pValues[node] <= levels[node];
  const rejected = new Set(Array.from(pValues.keys()).filter(passes));
  // A set's iterator also visits what is added on the way.
  for (const node of rejected) {
    const onward = outgoing[node];
    for (const [to, weight] of onward) {
      levels[to] += levels[node] * weight;
      incoming[to].delete(node);
      if (passes(to)) rejected.add(to);
    }
    for (const from of incoming[node]) {
      const weights = outgoing[from];
      const through = weights.get(node)!;
      weights.delete(node);
      for (const [to, weight] of onward) {
        if (to === from) continue;
        weights.set(to, (weights.get(to) ?? 0) + through * weight);
        incoming[to].add(from);
      }
      if (onward.has(from)) spreadLoop(weights, through * onward.get(from)!);
    }
  }
  return Array.from(Int32Array.from(rejected).sort());
}

/** What would come back to a null goes to its other edges. Rounding in 1 − loop must not take their sum above 1. */
function spreadLoop(weights: Map<number, number>, loop: number): void {
  let sum = 0;
  for (const weight of weights.values()) sum += weight;
  const divisor = Math.max(1 - loop, sum);
  if (divisor > 0) weights.forEach((weight, to) => weights.set(to, weight / divisor));
}

function readShares(given: Vector, count: number): Float64Array {
  const shares = toFloat64(given, "shares");
  checkRows("shares", shares.length, "the list of candidates", count);
  let sum = 0;
  shares.forEach((share, index) => {
    if (share >= 0 && (sum += share) <= WHOLE) return;
    const problem = `is ${share}, but the shares of delta must be 0 or more and sum to at most 1.`;
    throw new ConformalError("invalid-option", problem, { argument: "shares", index });
  });
  return shares;
}

interface Links {
  readonly outgoing: Map<number, number>[];
  readonly incoming: Set<number>[];
}

function readEdges(edges: readonly TestingEdge[], count: number): Links {
  checkList(edges, "edges");
  const outgoing = Array.from({ length: count }, () => new Map<number, number>());
  const incoming = Array.from({ length: count }, () => new Set<number>());
  const sums = new Float64Array(count);
  edges.forEach(({ from, to, weight }, index) => {
    checkIndex(from, count, `edges[${index}].from`);
    checkIndex(to, count, `edges[${index}].to`);
    if (from === to || !(weight >= 0 && (sums[from] += weight) <= WHOLE)) {
      const problem = `must lead to another candidate, and the weights that leave ${from} must be 0 or more and sum to at most 1.`;
      throw new ConformalError("invalid-option", problem, { argument: "edges", index });
    }
    outgoing[from].set(to, (outgoing[from].get(to) ?? 0) + weight);
    incoming[to].add(from);
  });
  return { outgoing, incoming };
}
