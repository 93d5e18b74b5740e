import type { Prototypes } from "@cc/conformal";
import { createMatrix, takeRows, type Matrix } from "@cc/core";

/** Sampled futures of some series, with their log-likelihoods if the model has them. */
export interface Draws {
  readonly samples: Prototypes;
  readonly logLikelihoods?: Matrix;
}

export function range(from: number, to: number): Int32Array {
  return new Int32Array(to - from).map((_, at) => from + at);
}

/** The given series, in their order. */
export function takeSeries(samples: Prototypes, rows: Int32Array): Prototypes {
  const { data, series, prototypes, steps } = samples;
  return {
    ...samples,
    series: rows.length,
    data: takeRows({ data, rows: series, columns: prototypes * steps }, rows).data,
  };
}

export function takeDraws({ samples, logLikelihoods }: Draws, rows: Int32Array): Draws {
  return { samples: takeSeries(samples, rows), logLikelihoods: logLikelihoods && takeRows(logLikelihoods, rows) };
}

export function takeColumns({ data, rows, columns }: Matrix, from: number, to: number): Matrix {
  const taken = createMatrix(rows, to - from);
  for (let row = 0; row < rows; row++)
    taken.data.set(data.subarray(row * columns + from, row * columns + to), row * (to - from));
  return taken;
}

/** Each series' first few prototypes. */
export function firstPrototypes({ data, series, prototypes, steps }: Prototypes, count: number): Prototypes {
  const first = takeColumns({ data, rows: series, columns: prototypes * steps }, 0, count * steps);
  return { data: first.data, series, prototypes: count, steps };
}

/** One series' prototypes, as a view of prototypes × steps. */
export function prototypesOf({ data, prototypes, steps }: Prototypes, row: number): Matrix {
  return {
    data: data.subarray(row * prototypes * steps, (row + 1) * prototypes * steps),
    rows: prototypes,
    columns: steps,
  };
}

/** A single forecast is one prototype. */
export function asPrototypes({ data, rows, columns }: Matrix): Prototypes {
  return { data, series: rows, prototypes: 1, steps: columns };
}

export const fromDb = (decibels: number): number => 10 ** (decibels / 10);

/** Gains below this count as this, since a gain of 0 has no logarithm. */
const LEAST_GAIN = 1e-30;

export const toDb = (gain: number): number => 10 * Math.log10(Math.max(gain, LEAST_GAIN));
