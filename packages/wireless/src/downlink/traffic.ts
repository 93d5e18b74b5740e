import { deriveSeed, uniformAt } from "@cc/core";
import type { Traffic } from "./options.js";

/** The traffic classes of Nokia's Wireless Suite. */
export const TRAFFIC = {
  voice: { bits: 584, gapMs: 20, arrivals: "periodic", budgetMs: 100 },
  video: { bits: 41_250, gapMs: 33, arrivals: "periodic", budgetMs: 150 },
  critical: { bits: 200, gapMs: 20, arrivals: "periodic", budgetMs: 30 },
  bestEffort: { bits: 20_000, maxBits: 41_250, gapMs: 10, arrivals: "geometric", budgetMs: 300 },
} as const satisfies Record<string, Traffic>;

/** Turns the logarithm of a uniform draw into a geometric one with this mean. */
function geometricScale(mean: number): number {
  return 1 / Math.log1p(-1 / mean);
}

/** When each user's packets arrive and how large they are. They depend on the seed and the user alone. */
export class Arrivals {
  /** The millisecond of each user's next packet. */
  readonly next: Int32Array;
  readonly #sources: readonly {
    gapMs: number;
    bits: number;
    periodic: boolean;
    gapScale: number;
    maxBits: number;
    sizeScale: number;
  }[];
  readonly #seeds: Int32Array;

  /** Takes one entry for each user. */
  constructor(traffic: readonly Traffic[]) {
    this.next = new Int32Array(traffic.length);
    this.#seeds = new Int32Array(traffic.length);
    this.#sources = traffic.map(({ gapMs, bits, arrivals, maxBits = 0 }) => ({
      gapMs,
      bits,
      periodic: arrivals === "periodic",
      gapScale: geometricScale(gapMs),
      maxBits,
      sizeScale: geometricScale(bits),
    }));
  }

  /** Each source starts at a random point of its cycle, as if it had always been running. */
  reset(seed: number): void {
    for (let user = 0; user < this.next.length; user++) {
      const { periodic, gapMs, gapScale } = this.#sources[user];
      this.#seeds[user] = deriveSeed(seed, user);
      const draw = uniformAt(this.#seeds[user], 0);
      this.next[user] = periodic ? draw * gapMs : Math.log(draw) * gapScale;
    }
  }

  /** The bits of the user's next packet. `next` moves on to the one after. */
  take(user: number): number {
    const { periodic, gapMs, gapScale, bits, maxBits, sizeScale } = this.#sources[user];
    const seed = this.#seeds[user];
    const now = this.next[user];
    this.next[user] = now + (periodic ? gapMs : 1 + ((Math.log(uniformAt(seed, 2 * now + 1)) * gapScale) | 0));
    if (maxBits === 0) return bits;
    return Math.min(maxBits, 1 + ((Math.log(uniformAt(seed, 2 * now + 2)) * sizeScale) | 0));
  }
}
