import { randomBeta } from "d3-random";
import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus, xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";
import { parseOptions, seedSchema } from "./options.js";
import { deriveSeed } from "./seeds.js";

/** All that a generator needs to go on exactly where it stopped. It is plain JSON. */
export type RandomState = readonly number[];

/**
 * A seeded stream of random numbers, the same on every machine.
 *
 * @example new Random(7).normal()
 */
export class Random {
  readonly #generator: RandomGenerator;

  /** Starts from a seed, or resumes from another generator's `state`. */
  constructor(start: number | RandomState) {
    if (Array.isArray(start)) {
      this.#generator = xoroshiro128plusFromState(start);
      return;
    }
    // The generator is linear in its seed, so neighbouring seeds are hashed apart. The jump then mixes the state.
    const generator = xoroshiro128plus(deriveSeed(parseOptions(seedSchema, start, "seed"), 0));
    generator.jump();
    this.#generator = generator;
  }

  get state(): RandomState {
    return this.#generator.getState();
  }

  /** Uniform in [0, 1). */
  uniform(): number {
    return uniformFloat64(this.#generator);
  }

  /** Uniform on 0 … `count` − 1. */
  integer(count: number): number {
    return uniformInt(this.#generator, 0, count - 1);
  }

  /** Standard normal. The Box-Muller pair's second value is not kept, as it would be state outside `state`. */
  normal(): number {
    return Math.sqrt(-2 * Math.log(1 - this.uniform())) * Math.cos(2 * Math.PI * this.uniform());
  }

  beta(a: number, b: number): number {
    return randomBeta.source(() => this.uniform())(a, b)();
  }

  /** The numbers 0 … `count` − 1 in random order. */
  permutation(count: number): Int32Array {
    const order = new Int32Array(count);
    for (let next = 0; next < count; next++) {
      const place = this.integer(next + 1);
      order[next] = order[place];
      order[place] = next;
    }
    return order;
  }
}
