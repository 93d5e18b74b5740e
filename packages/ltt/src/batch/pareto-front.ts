import { divergence } from "@cc/evidence";

/**
 * The candidates that no other beats on the cost and on every risk at once, safest first. `risks` has one list for
 * each requirement. O(m log m) for one requirement, and at worst O(m × front) for several.
 */
export function safestFirst(risks: readonly Float64Array[], levels: readonly number[], costs: Float64Array): number[] {
  // The exponent of the largest p-value. Unlike that p-value, it ties neither at 0 nor at 1.
  const danger = costs.map((_, candidate) => {
    const exponents = risks.map(
      ({ [candidate]: risk }, at) => Math.sign(risk - levels[at]) * divergence(risk, levels[at]),
    );
    return Math.max(...exponents);
  });
  return paretoFront([costs, ...risks]).sort((a, b) => danger[a] - danger[b] || costs[b] - costs[a] || a - b);
}

function paretoFront(objectives: readonly Float64Array[]): number[] {
  function compare(a: number, b: number): number {
    const differing = objectives.find((values) => values[a] !== values[b]);
    return differing ? differing[a] - differing[b] : 0;
  }
  const front: number[] = [];
  const lowest = objectives.map(() => Infinity);
  // In this order, whatever beats a candidate comes before it.
  for (const candidate of Array.from(objectives[0].keys()).sort(compare)) {
    const stays =
      objectives.some((values, at) => values[candidate] < lowest[at]) ||
      compare(candidate, front.at(-1)!) === 0 ||
      front.findLastIndex((other) => objectives.every((values) => values[other] <= values[candidate])) < 0;
    if (!stays) continue;
    front.push(candidate);
    objectives.forEach((values, at) => (lowest[at] = Math.min(lowest[at], values[candidate])));
  }
  return front;
}
