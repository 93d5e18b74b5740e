import { ConformalError, notFinite } from "../errors.js";
import type { LabelMask } from "../label-mask.js";
import { rowOf, type Matrix } from "../matrix.js";

/**
 * Rows of probabilities, each checked in the pass that reads it. The loops take eight or four values a turn, which
 * nearly halves their time, since a JavaScript engine does not unroll them.
 */
export class ProbabilityRows {
  readonly data: Float64Array;
  readonly rows: number;
  readonly labelCount: number;
  readonly #argument: string;
  readonly #tolerance: number;

  constructor({ data, rows, columns }: Matrix, argument: string) {
    this.data = data;
    this.rows = rows;
    this.labelCount = columns;
    this.#argument = argument;
    // Files often round to two decimals. That harms no guarantee, while a wrong sum usually means wrong columns.
    this.#tolerance = Math.min(0.005 * columns + 1e-9, 0.1);
  }

  check(row: number): void {
    const { data } = this;
    const end = (row + 1) * this.labelCount;
    let at = row * this.labelCount;
    let sum = 0;
    for (; at < end - 3; at += 4) sum += sumOfFour(data[at], data[at + 1], data[at + 2], data[at + 3]);
    for (; at < end; at++) sum += data[at] < 0 ? NaN : data[at];
    this.#checkSum(row, sum);
  }

  /** Puts the labels with a probability of at least `cut` in the row's set, which must be empty. */
  keepFrom(row: number, cut: number, { bytes, rowBytes }: LabelMask): void {
    const { data } = this;
    const end = (row + 1) * this.labelCount;
    let at = row * this.labelCount;
    let byte = row * rowBytes;
    let sum = 0;
    for (; at < end - 7; at += 8) {
      // prettier-ignore
      const a = data[at], b = data[at + 1], c = data[at + 2], d = data[at + 3],
        e = data[at + 4], f = data[at + 5], g = data[at + 6], h = data[at + 7];
      sum += sumOfFour(a, b, c, d) + sumOfFour(e, f, g, h);
      bytes[byte++] = bitsOfFour(a, b, c, d, cut) | (bitsOfFour(e, f, g, h, cut) << 4);
    }
    for (let bit = 0; at < end; at++, bit++) {
      sum += data[at] < 0 ? NaN : data[at];
      bytes[byte] |= +(data[at] >= cut) << bit;
    }
    this.#checkSum(row, sum);
  }

  #checkSum(row: number, sum: number): void {
    if (!(Math.abs(sum - 1) <= this.#tolerance)) throw this.#fault(row, sum);
  }

  #fault(index: number, sum: number): ConformalError {
    const argument = this.#argument;
    const values = rowOf({ data: this.data, rows: this.rows, columns: this.labelCount }, index);
    let column = values.findIndex(Number.isNaN);
    if (column >= 0) return notFinite(NaN, { argument, index, column });
    column = values.findIndex((value) => value < 0 || value > 1);
    if (column >= 0) {
      const problem = `is ${values[column]}, which is not a probability. If these are logits, pass them as logits.`;
      return new ConformalError("not-probabilities", problem, { argument, index, column });
    }
    const remedy = "Give one column for every label. If these are logits or scores, pass them as such.";
    const problem = `sums to ${Number(sum.toPrecision(6))}, not to 1. ${remedy}`;
    return new ConformalError("not-probabilities", problem, { argument, index });
  }
}

/** A negative value spoils the sum, as NaN does by itself, so one test of the sum checks the whole row. */
function sumOfFour(a: number, b: number, c: number, d: number): number {
  return a < 0 || b < 0 || c < 0 || d < 0 ? NaN : a + b + (c + d);
}

function bitsOfFour(a: number, b: number, c: number, d: number, cut: number): number {
  return +(a >= cut) | (+(b >= cut) << 1) | (+(c >= cut) << 2) | (+(d >= cut) << 3);
}
