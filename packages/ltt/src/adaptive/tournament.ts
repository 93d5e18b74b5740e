/** Finds the lowest of a fixed number of keys that keep changing, in O(log m). Of equal keys, the first wins. */
export class Tournament {
  readonly #keys: Float64Array;
  /** A binary tree in an array, in which each node holds the winner among the leaves below it. */
  readonly #winners: Int32Array;

  constructor(size: number) {
    this.#keys = new Float64Array(size);
    this.#winners = new Int32Array(2 * size);
    for (let index = 0; index < size; index++) this.#winners[size + index] = index;
  }

  get winner(): number {
    return this.#winners[1];
  }

  get lowest(): number {
    return this.#keys[this.winner];
  }

  set(index: number, key: number): void {
    if (this.#keys[index] === key) return;
    this.#keys[index] = key;
    for (let node = (this.#keys.length + index) >> 1; node >= 1; node >>= 1) this.#play(node);
  }

  /** Sets all keys, in O(m). It must be called before anything else. */
  fill(keyOf: (index: number) => number): void {
    for (let index = 0; index < this.#keys.length; index++) this.#keys[index] = keyOf(index);
    for (let node = this.#keys.length - 1; node >= 1; node--) this.#play(node);
  }

  #play(node: number): void {
    const keys = this.#keys;
    const left = this.#winners[2 * node];
    const right = this.#winners[2 * node + 1];
    this.#winners[node] = keys[left] < keys[right] || (keys[left] === keys[right] && left < right) ? left : right;
  }
}
