import { firstAtLeast, takeRows, type Matrix, type Vector } from "@cc/core";

/** Finds the rows nearest to a point. It searches outwards along the widest axis, and stops when that alone is too far. */
export class NearestRows {
  readonly #order: number[];
  readonly #points: Matrix;
  readonly #axis: number;
  readonly #keys: Float64Array;

  constructor(points: Matrix) {
    const { data, rows, columns } = points;
    const axes = Array.from({ length: columns }, (_, axis) => data.filter((_, at) => at % columns === axis));
    const widths = axes.map((axis) => axis.reduce((a, b) => Math.max(a, b)) - axis.reduce((a, b) => Math.min(a, b)));
    this.#axis = widths.indexOf(Math.max(...widths));
    const keys = axes[this.#axis];
    this.#order = Array.from({ length: rows }, (_, row) => row).sort((a, b) => keys[a] - keys[b]);
    this.#points = takeRows(points, this.#order);
    this.#keys = keys.sort();
  }

  /** Fills `rows` with the nearest rows, nearest first, and `squares` with their squared distances. */
  find(point: Vector, rows: Int32Array, squares: Float64Array): void {
    const { data, columns } = this.#points;
    const keys = this.#keys;
    const key = point[this.#axis];
    const last = rows.length - 1;
    squares.fill(Infinity);
    for (let above = firstAtLeast(keys, key), below = above - 1; below >= 0 || above < keys.length;) {
      const next = below < 0 || (above < keys.length && keys[above] - key < key - keys[below]) ? above++ : below--;
      if ((keys[next] - key) ** 2 >= squares[last]) return;
      let square = 0;
      for (let axis = 0; axis < columns; axis++) square += (data[next * columns + axis] - point[axis]) ** 2;
      if (square >= squares[last]) continue;
      let place = last;
      for (; place > 0 && squares[place - 1] > square; place--) {
        squares[place] = squares[place - 1];
        rows[place] = rows[place - 1];
      }
      squares[place] = square;
      rows[place] = this.#order[next];
    }
  }
}
