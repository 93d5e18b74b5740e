import {
  badOption,
  checkFields,
  checkFiniteMatrix,
  ConformalError,
  LabelSets,
  percent,
  toMatrix,
  type Guarantee,
  type Matrix,
  type MatrixLike,
} from "@cc/core";

/** An action for each row, and the utility that it is sure of if the row's set holds the truth. */
export interface Decisions {
  readonly rows: number;
  /** Columns of `utilities`. */
  readonly actions: Int32Array;
  /** Each action's least utility over the set. */
  readonly values: Float64Array;
  readonly sets: LabelSets;
  readonly guarantee: Guarantee;
}

/**
 * For each set, the action whose worst utility over the set is best. `utilities` is labels × actions; for costs, pass
 * their negatives. The action earns at least its value whenever the set covers, so the sets' coverage carries over. An
 * empty set counts as the full one, and a tie goes to the first action. O(rows × labels × actions).
 *
 * @example chooseActions({ sets: calibration.predict({ probabilities }), utilities }).actions
 */
export function chooseActions(data: { readonly sets: LabelSets; readonly utilities: MatrixLike }): Decisions {
  checkFields(data, []);
  const { sets } = data;
  if (!(sets instanceof LabelSets)) throw badOption("sets", "must be the label sets that a calibration predicts.");
  const { data: utilities, rows: labels, columns } = readUtilities(data.utilities, sets.rows > 0 ? sets.labelCount : 0);
  const actions = new Int32Array(sets.rows);
  const values = new Float64Array(sets.rows).fill(-Infinity);
  const everyLabel = Array.from({ length: labels }, (_, label) => label);
  for (let row = 0; row < sets.rows; row++) {
    const members = sets.sizes[row] > 0 ? sets.at(row) : everyLabel;
    for (let action = 0; action < columns; action++) {
      let worst = Infinity;
      for (const label of members) worst = Math.min(worst, utilities[label * columns + action]);
      if (worst <= values[row]) continue;
      values[row] = worst;
      actions[row] = action;
    }
  }
  return Object.freeze({ rows: sets.rows, actions, values, sets, guarantee: aboutUtility(sets.guarantee) });
}

/** Checks a table of labels × actions. A `labelCount` of 0 is not known, as for an empty list of rows. */
export function readUtilities(given: MatrixLike, labelCount: number): Matrix {
  const utilities = toMatrix(given, "utilities");
  checkFiniteMatrix(utilities, "utilities");
  const { rows, columns } = utilities;
  if (rows > 0 && columns > 0 && (labelCount === 0 || rows === labelCount)) return utilities;
  const problem = `is ${rows} × ${columns}. Give a row for each of the ${labelCount} labels, and a column for each action.`;
  throw new ConformalError("shape-mismatch", problem, { argument: "utilities" });
}

/** Restates a promise of coverage as one of utility. Any other promise is about the sets, and stays as it is. */
export function aboutUtility(guarantee: Guarantee): Guarantee {
  if (guarantee.kind !== "marginal" || guarantee.coverage === null || guarantee.samplesNeeded) return guarantee;
  const promise = `The chosen action earns at least its value with probability at least ${percent(guarantee.coverage)}`;
  const statement = `${promise}, on average over the calibration data and a new row, and not for each action.`;
  return Object.freeze({ ...guarantee, statement });
}
