import { GrowingArray } from "./growing-array.js";

/** Remembers a rising number for each row, such as its line, in space that grows only where the numbers jump. */
export class RowPlaces {
  readonly #rows = new GrowingArray(Int32Array);
  readonly #places = new GrowingArray(Float64Array);
  #count = 0;
  #next = NaN;

  push(place: number): void {
    if (place !== this.#next) {
      this.#rows.push(this.#count);
      this.#places.push(place);
    }
    this.#count++;
    this.#next = place + 1;
  }

  at(row: number): number {
    const run = this.#rows.values.findLastIndex((first) => first <= row);
    return this.#places.values[run] + row - this.#rows.values[run];
  }
}
