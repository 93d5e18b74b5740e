/**
 * Keeps track of the largest of some numbers, and of the first in a tie. Who leads is a matter of chance, so matches
 * are decided by arithmetic: a branch would be mispredicted half of the time.
 */
export class Tournament {
  /** The caller writes the first `count`. The others fill up a power of two, and never win. */
  readonly scores: Float64Array;
  /** A binary tree with its root at 1, which holds the winner below each node. */
  readonly #winners: Int32Array;

  constructor(count: number) {
    const size = 2 ** Math.ceil(Math.log2(Math.max(1, count)));
    this.scores = new Float64Array(size).fill(-Infinity);
    this.#winners = Int32Array.from({ length: 2 * size }, (_, node) => node - size);
  }

  /** The index of the largest score, in O(count). */
  play(): number {
    const { scores } = this;
    const winners = this.#winners;
    for (let node = scores.length - 1; node > 0; node--) {
      const left = winners[2 * node];
      const right = winners[2 * node + 1];
      winners[node] = left ^ ((left ^ right) & -+(scores[right] > scores[left]));
    }
    return winners[1];
  }

  /** The same after only one score has changed, in O(log count). */
  replay(changed: number): number {
    const { scores } = this;
    const winners = this.#winners;
    for (let node = (scores.length + changed) >> 1; node > 0; node >>= 1) {
      const left = winners[2 * node];
      const right = winners[2 * node + 1];
      winners[node] = left ^ ((left ^ right) & -+(scores[right] > scores[left]));
    }
    return winners[1];
  }
}
