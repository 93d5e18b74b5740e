import { ConformalError, deltaSchema, parseOptions, toFloat64, type Vector } from "@cc/core";

/** Checks the arguments that all procedures take. */
export function readPValues(given: Vector, delta: number): Float64Array {
  parseOptions(deltaSchema, delta, "delta");
  const pValues = toFloat64(given, "pValues");
  for (let index = 0; index < pValues.length; index++) {
    if (pValues[index] >= 0 && pValues[index] <= 1) continue;
    const problem = `is ${pValues[index]}, but a p-value lies from 0 to 1. Use 1 where there is no evidence.`;
    throw new ConformalError("invalid-value", problem, { argument: "pValues", index });
  }
  return pValues;
}

/** The positions of the values that are at most `limit`, in ascending order. */
export function positionsAtMost(values: Float64Array, limit: number): number[] {
  const positions = new Int32Array(values.length + 1);
  let count = 0;
  for (let index = 0; index < values.length; index++) {
    // The comparison is hard to predict, so the position is written either way.
    positions[count] = index;
    count += +(values[index] <= limit);
  }
  const list = new Array<number>(count);
  for (let at = 0; at < count; at++) list[at] = positions[at];
  return list;
}

/**
 * How many values are at most `low`, and the ones above that up to `high`, sorted. A stepwise procedure passes all
 * of the first kind and none above `high`, so only the few between need an order.
 */
export function sortBetween(values: Float64Array, low: number, high: number): { below: number; sorted: Float64Array } {
  const between: number[] = [];
  let below = 0;
  for (let index = 0; index < values.length; index++) {
    const passes = +(values[index] <= low);
    below += passes;
    if (+(values[index] <= high) > passes) between.push(values[index]);
  }
  return { below, sorted: Float64Array.from(between).sort() };
}
