import { parseOptions, rowOf, type MatrixLike } from "@cc/core";
import * as z from "zod";
import { information } from "./allocate-power.js";
import { hardestRows, readGains } from "./gains.js";
import { minimize, valueOf } from "./interior-point.js";

export interface HarqPlan {
  /** For each slot that is left, as a share of the largest power. All 1 where the plan is infeasible. */
  readonly powers: Float64Array;
  /** Whether these powers deliver the information in every future. */
  readonly feasible: boolean;
}

const neededSchema = z.number({ error: "must be a finite number" });

/**
 * HARQ with incremental redundancy: the powers of least total energy that deliver `needed` bit/s/Hz in every future.
 * `snr` has a row for each future and a column for each slot that is left, with the linear signal-to-noise ratio at
 * full power. A feasible plan delivers at least `needed` exactly, as `information` computes it, and its energy is within
 * a millionth of the least. It takes some 30 Newton steps of O(rows × slots² + slots³).
 *
 * @example planHarq({ snr: [[6, 6]] }, { needed: 4 }).powers // about [0.5, 0.5]
 */
export function planHarq(problem: { readonly snr: MatrixLike }, options: { readonly needed: number }): HarqPlan {
  const snr = readGains(problem.snr, "snr");
  const needed = parseOptions(neededSchema, options?.needed, "needed");
  const slots = snr.columns;
  if (needed <= 0) return { powers: new Float64Array(slots), feasible: true };
  const delivers = (powers: Float64Array): boolean => {
    for (let row = 0; row < snr.rows; row++) if (information(powers, rowOf(snr, row)) < needed) return false;
    return true;
  };
  const full = new Float64Array(slots).fill(1);
  if (!delivers(full)) return { powers: full, feasible: false };
  let powers = solve(hardestRows(snr, 0, slots, -1), needed * Math.LN2, full);
  for (let grow = Number.EPSILON; !delivers(powers); grow *= 2) {
    powers = grow < 1 ? powers.map((power) => Math.min(1, power * (1 + grow))) : full;
  }
  return { powers, feasible: true };
}

function solve(rows: readonly Float64Array[], nats: number, full: Float64Array): Float64Array {
  if (full.length === 1) return Float64Array.of(Math.min(1, Math.expm1(nats) / rows[0][0]));
  const constraints = rows.map((gains) => ({ first: 0, gains, bound: -nats }));
  for (let spare = 0.5; spare > 1e-9; spare /= 4) {
    const start = full.map(() => 1 - spare);
    if (constraints.every((constraint) => valueOf(constraint, start) < 0)) {
      return minimize({ first: 0, linear: full, bound: 0 }, constraints, start);
    }
  }
  // Only full power will do, to within rounding.
  return full;
}
