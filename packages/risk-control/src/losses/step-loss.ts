import { savedNumbersSchema, saveNumbers, sortOrder, take, type Groups } from "@cc/core";
import { ExactSum, readNumber, sumOf, Total } from "@cc/evidence";
import * as z from "zod";
import { firstPassing, Loss, outOfBounds } from "./loss.js";
import { firstAbove, sumTails } from "./tails.js";

/** The items that a set can miss, row after row. */
export interface Items {
  /** An item is missed when its score exceeds the threshold. */
  readonly scores: Float64Array;
  /** How many items each row has. */
  readonly counts: Int32Array;
  /** What missing each item costs. Without them, a row's items share a loss of 1 equally. */
  readonly costs?: Float64Array;
}

const NAMES = ["loss", "miscoverage", "false-negative rate", "share of missed steps"] as const;

/** A loss that falls in steps, one at each item's score. No grid is needed, since nothing changes between them. */
export class StepLoss extends Loss {
  /** Ascending, with `#owners` and `#costs` in the same order. */
  readonly #scores: Float64Array;
  readonly #owners: Int32Array;
  readonly #costs: Float64Array | undefined;
  readonly #counts: Int32Array;

  /** It keeps `counts`, and copies the rest. O(items), by radix sort. */
  constructor({ scores, counts, costs }: Items, name: (typeof NAMES)[number]) {
    super(counts.length, name);
    const owners = new Int32Array(scores.length);
    for (let row = 0, at = 0; row < counts.length; row++) {
      for (const end = at + counts[row]; at < end; at++) owners[at] = row;
    }
    const order = sortOrder(scores);
    this.#scores = take(scores, order);
    this.#costs = costs && take(costs, order);
    for (let item = 0; item < order.length; item++) order[item] = owners[order[item]];
    this.#owners = order;
    this.#counts = counts;
    Object.freeze(this);
  }

  protected lossesAt(threshold: number): Float64Array {
    const [owners, costs, counts] = [this.#owners, this.#costs, this.#counts];
    const losses = new Float64Array(this.rows);
    for (let item = owners.length - 1, first = firstAbove(this.#scores, threshold); item >= first; item--) {
      losses[owners[item]] += costs ? costs[item] : 1;
    }
    if (!costs) for (let row = 0; row < losses.length; row++) losses[row] /= counts[row] || 1;
    return losses;
  }

  totals(episodes: Groups | undefined): (threshold: number) => Total {
    const [owners, costs] = [this.#owners, this.#costs];
    const divisors = costs ? new Float64Array(this.rows).fill(1) : Float64Array.from(this.#counts);
    episodes?.index.forEach((episode, row) => (divisors[row] *= episodes.sizes[episode]));
    const tails = new Float64Array(owners.length + 1);
    for (let item = 0; item < owners.length; item++) tails[item] = (costs ? costs[item] : 1) / divisors[owners[item]];
    sumTails(tails);
    return (threshold) => {
      const first = firstAbove(this.#scores, threshold);
      return new Total(tails[first], () => {
        const exact = new ExactSum();
        for (let item = first; item < owners.length; item++) exact.add(costs?.[item] ?? 1, divisors[owners[item]]);
        return exact.fraction;
      });
    };
  }

  smallest(passes: (threshold: number) => boolean): number {
    return passes(-Infinity) ? -Infinity : firstPassing(this.#scores, passes);
  }

  checkBound(bound: number): void {
    const largest = this.#costs ? this.#largestCosts(bound) : this.#counts.map(Math.sign);
    const index = largest.findIndex((loss) => loss > bound);
    if (index >= 0) throw outOfBounds(largest[index], bound, { argument: "loss", index });
  }

  toJSON(): object {
    const { scores, costs } = this.#byRow();
    const counts = Array.from(this.#counts);
    return { form: "steps", name: this.name, scores: saveNumbers(scores), counts, costs: costs && Array.from(costs) };
  }

  /** Each row's loss with every item missed. Costs that add up to the bound must not exceed it by rounding. */
  #largestCosts(bound: number): Float64Array {
    const costs = this.#byRow().costs!;
    const limit = readNumber(bound);
    let end = 0;
    return Float64Array.from(this.#counts, (count) => {
      const total = sumOf(costs.subarray(end, (end += count)));
      return total.value > bound && total.atMost(limit) ? bound : total.value;
    });
  }

  #byRow(): Items {
    let start = 0;
    const next = this.#counts.map((count) => (start += count) - count);
    const order = new Int32Array(this.#owners.length);
    this.#owners.forEach((row, item) => (order[next[row]++] = item));
    return { scores: take(this.#scores, order), counts: this.#counts, costs: this.#costs && take(this.#costs, order) };
  }
}

export const savedStepsSchema = z
  .object({
    form: z.literal("steps"),
    name: z.enum(NAMES),
    scores: savedNumbersSchema,
    counts: z.array(z.int32().min(0)).transform((counts) => Int32Array.from(counts)),
    costs: savedNumbersSchema.refine((costs) => costs.every((cost) => cost >= 0 && cost < Infinity)).optional(),
  })
  .refine(({ scores, counts, costs = scores }) => {
    return costs.length === scores.length && counts.reduce((a, b) => a + b, 0) === scores.length;
  }, "the lengths differ")
  .transform((items) => () => new StepLoss(items, items.name));
