/** A typed array that is filled without knowing its length. */
export class GrowingArray<Values extends Float64Array | Int32Array> {
  length = 0;
  #values: Values;

  constructor(private readonly Type: new (length: number) => Values) {
    this.#values = new Type(1024);
  }

  push(value: number): void {
    // Pages that are never written take no memory, so large steps cost nothing and leave fewer copies behind.
    if (this.length === this.#values.length) this.reserve(Math.min(7 * this.length, 2 ** 27));
    this.#values[this.length++] = value;
  }

  /** Makes room for `count` more values. */
  reserve(count: number): void {
    if (this.length + count <= this.#values.length) return;
    const larger = new this.Type(this.length + count);
    larger.set(this.values);
    this.#values = larger;
  }

  get values(): Values {
    return this.#values.subarray(0, this.length) as Values;
  }
}
