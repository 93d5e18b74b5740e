import { pairUp, type Logs } from "./read.js";

/**
 * The independent samples of each cell. One is a row, or all the rows that an episode has in that cell. An episode
 * that spans candidates thus gives each of them one sample, and weighs the same whatever its length.
 */
export class Samples {
  readonly count: number;
  readonly #cells: number;
  readonly #cellOfSample: Int32Array;
  readonly #sampleOfRow: Int32Array | undefined;

  constructor({ cells, cellOfRow, episodes }: Pick<Logs, "cells" | "cellOfRow" | "episodes">) {
    const groups = episodes && pairUp(cellOfRow, episodes.index, episodes.sizes.length);
    this.count = groups?.sizes.length ?? cellOfRow.length;
    this.#cells = cells.length;
    this.#sampleOfRow = groups?.index;
    this.#cellOfSample = groups ? new Int32Array(this.count) : cellOfRow;
    groups?.index.forEach((sample, row) => (this.#cellOfSample[sample] = cellOfRow[row]));
  }

  /** For each cell, the mean of the values in each of its samples. NaN is skipped, as is a sample of nothing else. */
  byCell(values: Float64Array): Float64Array[] {
    const means = this.#sampleOfRow ? meansOf(values, this.#sampleOfRow, this.count) : values;
    const cellOf = this.#cellOfSample;
    const counts = new Int32Array(this.#cells);
    for (let sample = 0; sample < means.length; sample++) if (!Number.isNaN(means[sample])) counts[cellOf[sample]]++;
    const lists = Array.from(counts, (count) => new Float64Array(count));
    counts.fill(0);
    for (let sample = 0; sample < means.length; sample++) {
      if (!Number.isNaN(means[sample])) lists[cellOf[sample]][counts[cellOf[sample]]++] = means[sample];
    }
    return lists;
  }

  /** Each cell's mean over its samples, or NaN if it has none. */
  means(values: Float64Array): Float64Array {
    const means = this.#sampleOfRow ? meansOf(values, this.#sampleOfRow, this.count) : values;
    return meansOf(means, this.#cellOfSample, this.#cells);
  }
}

/** Each group's mean without the NaNs. Rounding cannot take it past the group's own values, and so out of a range. */
export function meansOf(values: Float64Array, groupOf: Int32Array, groups: number): Float64Array {
  const [sums, counts, least, most] = [0, 0, Infinity, -Infinity].map((start) => new Float64Array(groups).fill(start));
  for (let row = 0; row < values.length; row++) {
    const value = values[row];
    if (Number.isNaN(value)) continue;
    const group = groupOf[row];
    sums[group] += value;
    counts[group]++;
    if (value < least[group]) least[group] = value;
    if (value > most[group]) most[group] = value;
  }
  return sums.map((sum, group) => Math.min(Math.max(sum / counts[group], least[group]), most[group]));
}
