import { kthSmallest, savedNumbersSchema, saveNumbers, type Fraction, type Groups } from "@cc/core";
import { ExactSum, readNumber, sumOf, Total } from "@cc/evidence";
import * as z from "zod";
import { Loss, outOfBounds } from "./loss.js";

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
  readonly #items: Items;

  /** It copies the scores and the costs. */
  constructor({ scores, counts, costs }: Items, name: (typeof NAMES)[number]) {
    super(counts.length, name);
    this.#items = { scores: scores.slice(), counts, costs: costs?.slice() };
    Object.freeze(this);
  }

  protected lossesAt(threshold: number): Float64Array {
    const { scores, counts, costs } = this.#items;
    const losses = new Float64Array(this.rows);
    for (let row = 0, start = 0; row < losses.length; start += counts[row++]) {
      const end = start + counts[row];
      if (costs) losses[row] = costAbove(scores, costs, start, end, threshold);
      else if (end > start) losses[row] = countAbove(scores, start, end, threshold) / counts[row];
    }
    return losses;
  }

  totals(episodes: Groups | undefined): (threshold: number) => Total {
    const { scores, counts, costs } = this.#items;
    const exactAt = (threshold: number): Fraction => {
      const exact = new ExactSum();
      for (let row = 0, start = 0; row < counts.length; start += counts[row++]) {
        const [end, size] = [start + counts[row], episodes?.sizes[episodes.index[row]] ?? 1];
        if (!costs) exact.add(countAbove(scores, start, end, threshold), counts[row] * size);
        else for (let item = start; item < end; item++) if (scores[item] > threshold) exact.add(costs[item], size);
      }
      return exact.fraction;
    };
    return (threshold) => new Total(sumOf(this.lossesAt(threshold), episodes).value, () => exactAt(threshold));
  }

  /** Tests the median of the scores that are still open, and drops half of them. That is quicker than a sort. */
  smallest(passes: (threshold: number) => boolean): number {
    if (passes(-Infinity)) return -Infinity;
    let open: Float64Array = this.#items.scores;
    let passed = Infinity;
    const room = new Float64Array((open.length >> 1) + 1);
    while (open.length > 0) {
      const median = kthSmallest(open, (open.length + 1) >> 1);
      const side = passes(median) ? -1 : 1;
      if (side < 0) passed = median;
      open = room.subarray(0, keepSide(open, median, side, room));
    }
    return passed;
  }

  checkBound(bound: number): void {
    const { counts, costs } = this.#items;
    const limit = readNumber(bound);
    for (let index = 0, start = 0; index < counts.length; start += counts[index++]) {
      const total = costs && sumOf(costs.subarray(start, start + counts[index]));
      const largest = total?.value ?? Math.sign(counts[index]);
      // Costs that add up to the bound must not exceed it by rounding.
      if (largest > bound && !total?.atMost(limit)) throw outOfBounds(largest, bound, { argument: "loss", index });
    }
  }

  toJSON(): object {
    const { scores, counts, costs } = this.#items;
    const lists = { scores: saveNumbers(scores), counts: Array.from(counts), costs: costs && Array.from(costs) };
    return { form: "steps", name: this.name, ...lists };
  }
}

function countAbove(scores: Float64Array, at: number, end: number, threshold: number): number {
  let count = 0;
  for (; at < end; at++) count += +(scores[at] > threshold);
  return count;
}

/** Compensated, since a `Total` must be within a few roundings however many items a row has. */
function costAbove(scores: Float64Array, costs: Float64Array, at: number, end: number, threshold: number): number {
  let sum = 0;
  for (let lost = 0; at < end; at++) {
    const term = costs[at] * +(scores[at] > threshold) - lost;
    const next = sum + term;
    lost = next - sum - term;
    sum = next;
  }
  return sum;
}

/** Copies the values strictly above the pivot (side 1) or below it (side −1), and returns how many there are. */
function keepSide(values: Float64Array, pivot: number, side: number, to: Float64Array): number {
  let kept = 0;
  for (let at = 0; at < values.length; at++) {
    const value = values[at];
    to[kept] = value;
    kept += +(side * value > side * pivot);
  }
  return kept;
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
