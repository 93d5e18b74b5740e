/** Means of a quantity over equal stretches of a log of unknown length, in constant memory, for a figure. */
export class RunningMeans {
  #span: number;
  #sums: number[] = [];
  #counts: number[] = [];
  #rows = 0;

  /** There are at most `most` stretches, an even number, of at least `span` rows. */
  constructor(
    span: number,
    private readonly most: number,
  ) {
    this.#span = span;
  }

  /** The rows in one stretch. */
  get span(): number {
    return this.#span;
  }

  /** Takes the next row's value. One that is not finite only takes up its row. */
  add(value: number): void {
    if (this.#rows === this.most * this.#span) {
      [this.#sums, this.#counts] = [this.#sums, this.#counts].map((list) =>
        Array.from({ length: this.most / 2 }, (_, at) => list[2 * at] + list[2 * at + 1]),
      );
      this.#span *= 2;
    }
    if (this.#rows++ % this.#span === 0) {
      this.#sums.push(0);
      this.#counts.push(0);
    }
    if (!Number.isFinite(value)) return;
    this.#sums[this.#sums.length - 1] += value;
    this.#counts[this.#counts.length - 1]++;
  }

  /** Each stretch's middle row and mean, null if it had no value. Rows are counted on from `before`. */
  points(before: number): { row: number; value: number | null }[] {
    // A last stretch of a few rows would be mostly noise.
    const shown = Math.max(1, Math.round(this.#rows / this.#span));
    return this.#sums.slice(0, shown).map((sum, at) => ({
      row: before + (at * this.#span + 1 + Math.min(this.#rows, (at + 1) * this.#span)) / 2,
      value: this.#counts[at] === 0 ? null : sum / this.#counts[at],
    }));
  }
}
