import { deriveSeed, estimateMean, type Guarantee, type Matrix } from "@cc/core";
import type { Demodulator } from "@cc/models";
import { blame } from "@cc/report";
import { calibrate, type SetDemodulator } from "./calibrate.js";
import { isBuiltIn, loadDemodulator } from "./demodulators.js";
import { planeAround, type Plane } from "./plane.js";
import type { Method } from "./settings.js";
import { drawSymbols, type SymbolSource, type TrialSymbols } from "./symbols.js";

/** One model on one draw of one number of pilots. */
export interface TrialInput {
  /** A built-in name or a path. */
  readonly model: string;
  readonly pilots: number;
  readonly methods: readonly Method[];
  readonly alpha: number;
  readonly folds: number;
  readonly testSymbols: number;
  /** Also find the set size all over the I/Q plane. */
  readonly regions?: boolean;
}

export interface MethodOutcome {
  readonly coverage: number;
  readonly meanSize: number;
  readonly guarantee: Guarantee;
}

/** The set sizes on a grid, for each method, and the pilots that gave them. */
export interface Regions {
  readonly plane: Omit<Plane, "cells">;
  readonly pilots: Matrix;
  readonly sizes: readonly Int32Array[];
}

export interface TrialOutput {
  /** In the order of the input's methods. */
  readonly outcomes: readonly MethodOutcome[];
  readonly backend?: string;
  readonly regions?: Regions;
}

/** Leave-one-out holds a score for each model, symbol and label, so symbols are taken in blocks of this many scores. */
const SCORES_PER_BLOCK = 2 ** 21;

/** Draws a trial's symbols, calibrates each method on the pilots, and measures it on the payload. */
export async function runTrial(
  input: TrialInput,
  { seed, shared }: { seed: number; shared: SymbolSource },
): Promise<TrialOutput> {
  const symbols = await drawSymbols(shared, { pilots: input.pilots, payload: input.testSymbols }, deriveSeed(seed, 0));
  const demodulator = await loadDemodulator(input.model);
  try {
    return await measure(demodulator, symbols, input, deriveSeed(seed, 1));
  } catch (error) {
    throw isBuiltIn(input.model) ? error : blame(error, `The model ${JSON.stringify(demodulator.name)}`);
  }
}

async function measure(
  demodulator: Demodulator,
  { pilots, payload }: TrialSymbols,
  input: TrialInput,
  seed: number,
): Promise<TrialOutput> {
  const order = pilots.constellation.rows;
  const receivers: SetDemodulator[] = [];
  const outcomes: MethodOutcome[] = [];
  for (const method of input.methods) {
    const receiver = await calibrate(demodulator, pilots, { method, alpha: input.alpha, folds: input.folds, seed });
    receivers.push(receiver);
    const { sizes, covered, guarantee } = await demodulate(receiver, payload.received, order, payload.labels);
    outcomes.push({ coverage: covered / sizes.length, meanSize: estimateMean(sizes).mean, guarantee });
  }
  const backend = await demodulator.backend?.();
  if (!input.regions) return { outcomes, backend };
  const { cells, ...plane } = planeAround([pilots.received, payload.received]);
  const sizes: Int32Array[] = [];
  for (const receiver of receivers) sizes.push((await demodulate(receiver, cells, order)).sizes);
  return { outcomes, backend, regions: { plane, pilots: pilots.received, sizes } };
}

async function demodulate(
  receiver: SetDemodulator,
  { data, rows }: Matrix,
  order: number,
  labels?: Int32Array,
): Promise<{ sizes: Int32Array; covered: number; guarantee: Guarantee }> {
  const block = Math.ceil(SCORES_PER_BLOCK / (order * Math.max(receiver.models, 1)));
  const sizes = new Int32Array(rows);
  let covered = 0;
  for (let first = 0; ; first += block) {
    const end = Math.min(first + block, rows);
    const sets = await receiver.predict({ data: data.subarray(2 * first, 2 * end), rows: end - first, columns: 2 });
    sizes.set(sets.sizes, first);
    if (labels) covered += sets.covers(labels.subarray(first, end)).reduce((sum, hit) => sum + hit, 0);
    if (end === rows) return { sizes, covered, guarantee: sets.guarantee };
  }
}
