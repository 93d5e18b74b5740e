import {
  checkList,
  checkRows,
  checkScores,
  ConformalError,
  notAScore,
  notFinite,
  showValue,
  toFloat64,
  toMatrix,
  type Matrix,
  type MatrixLike,
  type Vector,
} from "@cc/core";
import type { Loss } from "./loss.js";
import { StepLoss } from "./step-loss.js";

/**
 * 1 where the set misses the truth, else 0, from the truth's score in each row. Controlling it is split conformal
 * prediction, and gives the very same threshold. O(rows).
 *
 * @example controlRisk({ loss: miscoverage({ scores }) }, { alpha: 0.1 })
 */
export function miscoverage(data: { readonly scores: Vector }): Loss {
  const scores = toFloat64(data?.scores, "scores");
  checkScores(scores, "scores");
  return new StepLoss({ scores, counts: new Int32Array(scores.length).fill(1) }, "miscoverage");
}

/**
 * The share of a row's steps at which the set misses the truth. `scores` is rows × steps, such as the distance from
 * the truth to the nearest forecast at each step. A list of rows may have rows of any length. O(rows × steps).
 *
 * @example controlRisk({ loss: perStepMiscoverage({ scores }) }, { alpha: 0.1 })
 */
export function perStepMiscoverage(data: { readonly scores: MatrixLike }): Loss {
  const { values, counts } = readRows(data?.scores, "scores", isScore, notAScore);
  return new StepLoss({ scores: values, counts }, "share of missed steps");
}

/**
 * Any loss that falls in steps: a row loses the sum of the `costs` of its items whose `scores` exceed the threshold.
 * Both are rows × items, and a list of rows may have rows of any length. O(items).
 *
 * @example stepLoss({ scores: [[0.2, 0.9], [0.4]], costs: [[0.75, 0.25], [1]] }).at(0.3) // [0.25, 1]
 */
export function stepLoss(data: { readonly scores: MatrixLike; readonly costs: MatrixLike }): Loss {
  const scores = readRows(data?.scores, "scores", isScore, notAScore);
  const costs = readRows(data.costs, "costs", isCost, (place) => {
    return new ConformalError("invalid-value", "must be a finite number, 0 or more. Correct it.", place);
  });
  checkRows("costs", costs.counts.length, "scores", scores.counts.length);
  const index = costs.counts.findIndex((count, row) => count !== scores.counts[row]);
  if (index >= 0) {
    const problem = `has ${costs.counts[index]} values for ${scores.counts[index]} scores. Give one for each.`;
    throw new ConformalError("shape-mismatch", problem, { argument: "costs", index });
  }
  return new StepLoss({ scores: scores.values, counts: scores.counts, costs: costs.values }, "loss");
}

/**
 * The share of a row's true labels that its set leaves out, or of an object's pixels that its mask does. Both
 * matrices are rows × labels (or pixels). A larger score is less plausible, so pass minus a probability, and
 * `positives` is 1 for a true label and 0 elsewhere. A row with no true label loses nothing. The risk is the mean of
 * the rows' shares, not the pooled share. O(rows × labels), and only the true labels' scores are kept.
 *
 * @example controlRisk({ loss: falseNegativeRate({ scores, positives }) }, { alpha: 0.1 })
 */
export function falseNegativeRate(data: { readonly scores: MatrixLike; readonly positives: MatrixLike }): Loss {
  return missedShare(readInPlace(data?.scores, "scores"), readInPlace(data.positives, "positives"), [
    "scores",
    "positives",
  ]);
}

/** The false-negative rate, with the names that the caller knows its two matrices by. */
export function missedShare(
  scores: Matrix<Vector>,
  positives: Matrix<Vector>,
  [scoresName, flagsName]: readonly [string, string],
): Loss {
  const { rows, columns } = scores;
  checkRows(flagsName, positives.rows, scoresName, rows);
  if (positives.columns !== columns) {
    const problem = `has ${positives.columns} columns, but ${scoresName} has ${columns}. Give a 0 or a 1 for every score.`;
    throw new ConformalError("shape-mismatch", problem, { argument: flagsName });
  }
  const counts = new Int32Array(rows);
  // Pages that are never written cost no memory, so there is no need to count the true labels first.
  const kept = new Float64Array(rows * columns + 1);
  let total = 0;
  for (let index = 0; index < rows; index++) {
    const start = index * columns;
    const end = keepPositives(scores.data, positives.data, start, start + columns, kept, total);
    if (end < 0) {
      const at = ~end;
      if (Number.isNaN(scores.data[at])) throw notAScore({ argument: scoresName, index, column: at - start });
      const problem = `is ${showValue(positives.data[at])}, but it must be 1 for a true label and 0 otherwise.`;
      throw new ConformalError("invalid-value", problem, { argument: flagsName, index, column: at - start });
    }
    counts[index] = end - total;
    total = end;
  }
  return new StepLoss({ scores: kept.subarray(0, total), counts }, "false-negative rate");
}

/** Appends with no branch on the label. Returns the new length, or the complement of the position at fault. */
function keepPositives(scores: Vector, flags: Vector, at: number, end: number, kept: Float64Array, to: number): number {
  for (; at < end; at++) {
    const score = scores[at];
    const flag = flags[at] & 1;
    if (flag !== flags[at] || score !== score) return ~at;
    kept[to] = score;
    to += flag;
  }
  return to;
}

/** Masks come as bytes and scores as 32-bit floats. Widening them first would take several times their memory. */
function readInPlace(input: MatrixLike, argument: string): Matrix<Vector> {
  const { data, rows, columns } = (input ?? {}) as Matrix<Vector>;
  const narrow = data instanceof Uint8Array || data instanceof Float32Array;
  const fits = narrow && [rows, columns].every((n) => Number.isInteger(n) && n >= 0) && data.length === rows * columns;
  return fits ? { data, rows, columns } : toMatrix(input, argument);
}

const isScore = (value: number): boolean => !Number.isNaN(value);
const isCost = (value: number): boolean => value >= 0 && value < Infinity;

/** A matrix, or a list of rows of any lengths, as one run of values. */
function readRows(
  input: MatrixLike,
  argument: string,
  isValid: (value: number) => boolean,
  fault: typeof notAScore,
): { values: Float64Array; counts: Int32Array } {
  let values: Float64Array;
  let counts: Int32Array;
  if (Array.isArray(input)) {
    counts = Int32Array.from(input, (row, index) => (checkList(row, `${argument}[${index}]`), row.length));
    values = new Float64Array(counts.reduce((a, b) => a + b, 0));
    for (let index = 0, at = 0; index < counts.length; index++) {
      for (let column = 0; column < counts[index]; column++) {
        const value = input[index][column];
        if (typeof value !== "number") throw notFinite(value, { argument, index, column });
        values[at++] = value;
      }
    }
  } else {
    const { data, rows, columns } = toMatrix(input, argument);
    [values, counts] = [data, new Int32Array(rows).fill(columns)];
  }
  for (let index = 0, at = 0; index < counts.length; index++) {
    for (let column = 0; column < counts[index]; column++) {
      if (!isValid(values[at++])) throw fault({ argument, index, column });
    }
  }
  return { values, counts };
}
