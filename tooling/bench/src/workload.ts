/** Rearranges random scores in place. */
export const orders = {
  random: (): void => {},
  sorted: (scores: Float64Array): void => void scores.sort(),
  reversed: (scores: Float64Array): void => void scores.sort().reverse(),
  equal: (scores: Float64Array): void => void scores.fill(scores.reduce((a, b) => a + b) / scores.length),
};

export interface Variant {
  readonly order: keyof typeof orders;
  /** How many times the usual number of rows. */
  readonly scale: number;
}

export interface Workload {
  /** How many times as fast as each peer we aim to be. */
  readonly targets: Readonly<Record<string, number>>;
  /** False where there are no scores to rearrange. */
  readonly hasScores: boolean;
  /** Makes the data, and returns the job that is timed: calls of the public API, input checks included. */
  prepare(variant: Variant): () => unknown;
}
