import { deriveSeed, uniformAt } from "@cc/core";
import { pathLossDb, STEPS_PER_DB } from "./link.js";

const SIDE_METERS = 1000;
const SHADOWING_DB = 6;
/** Users move in strides of this many milliseconds, which is about 14 cm. */
const STRIDE_MS = 100;
const QUANTILE_BITS = 12;

/** Equally likely values of the normal shadowing, in steps. A lookup is far cheaper than a normal draw. */
function shadowingQuantiles(): Int16Array {
  const deviation = SHADOWING_DB * STEPS_PER_DB;
  const quantiles = new Int16Array(2 ** QUANTILE_BITS);
  let mass = 0;
  let filled = 0;
  for (let step = -6 * deviation; filled < quantiles.length; step++) {
    mass += Math.exp(-((step / deviation) ** 2) / 2) / (deviation * Math.sqrt(2 * Math.PI));
    while (filled + 0.5 < mass * quantiles.length) quantiles[filled++] = step;
  }
  return quantiles;
}

/** How far a walker is from the middle along one axis, given where it would be if the cell's edges did not turn it back. */
function fromMiddle(position: number): number {
  return (Math.abs(position) % SIDE_METERS) - SIDE_METERS / 2;
}

/**
 * The path losses of users who start uniformly in a 1 km square around the base station and walk straight at
 * N(1.36, 0.19²) m/s. Shadowing of 6 dB is drawn anew for each user in each millisecond. A loss depends on the seed,
 * the user and the time alone, so every scheduler meets the same channel.
 */
export class PathLosses {
  /** Each user's path loss in this millisecond, in steps. */
  readonly steps: Int32Array;
  readonly #unshadowed: Int32Array;
  /** For each user: x, y, and the metres per millisecond along each. */
  readonly #walks: Float64Array;
  readonly #shadowing = shadowingQuantiles();
  #seed = 0;

  constructor(users: number) {
    // One hash serves two users, so an odd number gets a spare.
    this.steps = new Int32Array(users + (users % 2));
    this.#unshadowed = new Int32Array(this.steps.length);
    this.#walks = new Float64Array(4 * this.steps.length);
  }

  reset(seed: number): void {
    this.#seed = deriveSeed(seed, 0) | 0;
    const walks = this.#walks;
    for (let user = 0, draw = 1; user < this.steps.length; user++) {
      const normal = this.#shadowing[deriveSeed(seed, draw++) >>> (32 - QUANTILE_BITS)] / (SHADOWING_DB * STEPS_PER_DB);
      const speed = (1.36 + 0.19 * normal) / 1000;
      const heading = 2 * Math.PI * uniformAt(seed, draw++);
      walks[4 * user] = SIDE_METERS * uniformAt(seed, draw++);
      walks[4 * user + 1] = SIDE_METERS * uniformAt(seed, draw++);
      walks[4 * user + 2] = speed * Math.cos(heading);
      walks[4 * user + 3] = speed * Math.sin(heading);
    }
  }

  /** Fills `steps`. Call it for each millisecond in turn, from 0. */
  advance(now: number): void {
    if (now % STRIDE_MS === 0) this.#walk(now);
    const { steps } = this;
    const unshadowed = this.#unshadowed;
    const shadowing = this.#shadowing;
    const seed = deriveSeed(this.#seed, now) | 0;
    for (let user = 0; user < steps.length; user += 2) {
      const bits = deriveSeed(seed, user);
      steps[user] = unshadowed[user] + shadowing[bits >>> (32 - QUANTILE_BITS)];
      steps[user + 1] = unshadowed[user + 1] + shadowing[bits & ((1 << QUANTILE_BITS) - 1)];
    }
  }

  #walk(now: number): void {
    const walks = this.#walks;
    for (let user = 0; user < this.steps.length; user++) {
      const x = fromMiddle(walks[4 * user] + now * walks[4 * user + 2]);
      const y = fromMiddle(walks[4 * user + 1] + now * walks[4 * user + 3]);
      this.#unshadowed[user] = Math.round(STEPS_PER_DB * pathLossDb(Math.sqrt(x * x + y * y)));
    }
  }
}
