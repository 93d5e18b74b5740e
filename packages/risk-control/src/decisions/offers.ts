import type { Matrix } from "@cc/core";

/**
 * An offer is an action with a utility that it may promise. Its set is the labels at which the action earns that
 * much, and its mass is their probability. For a multiplier b, a row takes the offer with the largest
 * utility + b × mass. Ties go to the higher utility, then the larger mass, then the first action.
 */
export class Offers {
  readonly #utilities: Matrix;
  /** The cells of the utilities, from the highest down. Each is an offer. */
  readonly #cells: Int32Array;
  readonly #massByAction: Float64Array;
  /** The row's offers that no earlier one beats on both counts. */
  readonly #front: { cells: Int32Array; values: Float64Array; masses: Float64Array };
  #size = 0;

  constructor(utilities: Matrix) {
    const { data, columns } = utilities;
    this.#utilities = utilities;
    this.#cells = Int32Array.from(data.keys()).sort((a, b) => data[b] - data[a] || (a % columns) - (b % columns));
    this.#massByAction = new Float64Array(columns);
    const { length } = data;
    this.#front = { cells: new Int32Array(length), values: new Float64Array(length), masses: new Float64Array(length) };
  }

  /** Turns to the row with these probabilities. O(labels × actions). */
  read(probabilities: Float64Array): void {
    const { data, columns } = this.#utilities;
    const { cells, values, masses } = this.#front;
    const massByAction = this.#massByAction.fill(0);
    let size = 0;
    for (const cell of this.#cells) {
      const mass = (massByAction[cell % columns] += probabilities[Math.floor(cell / columns)]);
      if (size > 0 && mass <= masses[size - 1]) continue;
      if (size === 0 || data[cell] < values[size - 1]) size++;
      cells[size - 1] = cell;
      values[size - 1] = data[cell];
      masses[size - 1] = mass;
    }
    this.#size = size;
  }

  /** The offer that the row takes at this multiplier. */
  best(multiplier: number): number {
    const { cells, values, masses } = this.#front;
    let best = 0;
    for (let offer = 0, most = -Infinity; offer < this.#size; offer++) {
      const worth = values[offer] + multiplier * masses[offer];
      if (worth <= most) continue;
      most = worth;
      best = offer;
    }
    return cells[best];
  }

  /** Whether a label is in an offer's set. */
  holds(offer: number, label: number): boolean {
    const { data, columns } = this.#utilities;
    return data[label * columns + (offer % columns)] >= data[offer];
  }
}
