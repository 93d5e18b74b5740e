import { checkFinite, checkRows, toFloat64, type Vector } from "@cc/core";

/** A checked copy of one finite cost for each candidate. */
export function readCosts(given: Vector, candidates: number): Float64Array {
  const costs = toFloat64(given, "costs").slice();
  checkRows("costs", costs.length, "the list of candidates", candidates);
  checkFinite(costs, "costs");
  return costs;
}

/** The cheapest of the certified candidates, or null if there is none. Of equal costs, the first wins. */
export function cheapestOf(certified: readonly number[], costOf: (candidate: number) => number): number | null {
  if (certified.length === 0) return null;
  return certified.reduce((best, candidate) => (costOf(candidate) < costOf(best) ? candidate : best));
}
