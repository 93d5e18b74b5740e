import { createMatrix, parseOptions, type Matrix } from "@cc/core";
import * as z from "zod";
import { distanceFields, wrap } from "./metric.js";
import { readSamples, type PrototypesLike } from "./prototypes.js";
import { sortCenters } from "./slices.js";

export interface PointForecastOptions {
  /**
   * At each step: the samples' "mean" (the default), their "median", or the "middle" of the shortest interval that
   * holds a share `mass` of them. The middle is the best centre for a ball that must cover that share.
   */
  readonly center?: "mean" | "median" | "middle";
  /** 0.9 by default. */
  readonly mass?: number;
  /** For angles: values this far apart are the same. The circle is cut where the samples leave the widest gap. */
  readonly period?: number;
}

const massRule = { error: "must be above 0 and at most 1" };
const optionsSchema = z.strictObject({
  center: z.enum(["mean", "median", "middle"]).default("mean"),
  mass: z.number(massRule).gt(0, massRule).max(1, massRule).default(0.9),
  period: distanceFields.period,
});

/**
 * One forecast of each series from its samples, as series × steps: the baseline that a union of balls must beat.
 *
 * @example pointForecast({ samples: [[[0], [1], [8]]] }, { center: "middle", mass: 1 }).data // [4]
 */
export function pointForecast(data: { readonly samples: PrototypesLike }, options: PointForecastOptions = {}): Matrix {
  const { data: values, series, prototypes, steps } = readSamples(data.samples);
  const { center, mass, period = Infinity } = parseOptions(optionsSchema, options);
  const forecast = createMatrix(series, steps);
  const sorted = new Float64Array(prototypes);
  const held = Math.max(1, Math.round(mass * prototypes));
  const centerOf = { mean, median, middle }[center];
  for (let row = 0; row < series; row++) {
    for (let step = 0; step < steps; step++) {
      for (let at = 0; at < prototypes; at++) sorted[at] = values[(row * prototypes + at) * steps + step];
      if (center !== "mean" || period < Infinity) sortCenters(sorted, period);
      if (period < Infinity) unroll(sorted, period);
      forecast.data[row * steps + step] = wrap(centerOf(sorted, held), period);
    }
  }
  return forecast;
}

/** Lays sorted angles on a line that starts after their widest gap. */
function unroll(sorted: Float64Array, period: number): void {
  let first = 0;
  let widest = sorted[0] + period - sorted[sorted.length - 1];
  for (let at = 1; at < sorted.length; at++) {
    if (sorted[at] - sorted[at - 1] > widest) [first, widest] = [at, sorted[at] - sorted[at - 1]];
  }
  for (let at = 0; at < first; at++) sorted[at] += period;
  if (first > 0) sorted.sort();
}

function mean(values: Float64Array): number {
  let sum = 0;
  for (let at = 0; at < values.length; at++) sum += values[at];
  return sum / values.length;
}

function median(sorted: Float64Array): number {
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

function middle(sorted: Float64Array, held: number): number {
  let best = 0;
  for (let first = 1; first + held <= sorted.length; first++) {
    if (sorted[first + held - 1] - sorted[first] < sorted[best + held - 1] - sorted[best]) best = first;
  }
  return (sorted[best] + sorted[best + held - 1]) / 2;
}
