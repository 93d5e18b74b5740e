import { ConformalError, rowOf, toFloat64, toMatrix, type Matrix, type MatrixLike, type Vector } from "@cc/core";

/** Linear gains, as a row for each future that must be provided for and a column for each slot. */
export function readGains(gains: MatrixLike, argument: string): Matrix {
  const matrix = toMatrix(gains, argument);
  if (matrix.data.length === 0) {
    throw new ConformalError("shape-mismatch", "is empty. Pass at least one row, with a gain for each slot.", {
      argument,
    });
  }
  const at = matrix.data.findIndex(isNoGain);
  if (at < 0) return matrix;
  const problem = `is ${matrix.data[at]}, but a gain must be finite and not negative. Convert dB to linear gains.`;
  throw new ConformalError("invalid-value", problem, {
    argument,
    index: Math.floor(at / matrix.columns),
    column: at % matrix.columns,
  });
}

/** A value for each slot, from one for all of them or from a list. */
export function readPerSlot(given: number | Vector, slots: number, argument: string): Float64Array {
  const values = typeof given === "number" ? new Float64Array(slots).fill(given) : toFloat64(given, argument);
  if (values.length !== slots) {
    const problem = `has ${values.length} values, but there are ${slots} slots. Give one for each, or one number for all.`;
    throw new ConformalError("shape-mismatch", problem, { argument });
  }
  const index = values.findIndex(isNoGain);
  if (index < 0) return values;
  throw new ConformalError("invalid-value", `is ${values[index]}, but it must be finite and not negative.`, {
    argument,
    index,
  });
}

function isNoGain(value: number): boolean {
  return !(value >= 0 && value < Infinity);
}

/**
 * The rows that no other row outdoes in every one of `length` columns from `first` on. With `direction` 1 larger gains
 * are the harder case, and with −1 smaller ones. The rest add no constraint.
 */
export function hardestRows(gains: Matrix, first: number, length: number, direction: 1 | -1): Float64Array[] {
  const { data, columns } = gains;
  const outdoes = (a: number, b: number): boolean => {
    for (let at = first; at < first + length; at++) {
      if (direction * (data[a * columns + at] - data[b * columns + at]) < 0) return false;
    }
    return true;
  };
  let kept: number[] = [];
  for (let row = 0; row < gains.rows; row++) {
    if (!kept.some((other) => outdoes(other, row))) kept = [...kept.filter((other) => !outdoes(row, other)), row];
  }
  return kept.map((row) => rowOf(gains, row).subarray(first, first + length));
}
