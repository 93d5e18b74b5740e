import { deriveSeed, groupMeans, Random, type Groups, type Vector } from "@cc/core";

const shuffles = 3999;
/** Once this many shuffles rise as far as the table does, more would only refine a large p-value. */
const enough = 40;
const mostRuns = 1000;

/** The first row of the later half of the blocks. */
export function middleRow({ index, sizes }: Groups): number {
  return index.indexOf(Math.floor(sizes.length / 2));
}

/**
 * A permutation test of whether the later half of the blocks loses more than the earlier. It is valid for exchangeable
 * blocks, however the rows within one depend on each other, if the `losses` were found with no regard to their order.
 * Stopping early keeps it so: the p-value is then the count of rises over the count of shuffles. O(rows).
 */
export function blockOrderPValue(losses: Vector, blocks: Groups, seed: number): number {
  // The short block that ends a file varies more than the others, and so is not exchangeable with them.
  const full = blocks.sizes.reduce((a, b) => Math.max(a, b));
  const means = groupMeans(losses, blocks).filter((_, block) => blocks.sizes[block] === full);
  // Sums of equally many blocks are exchangeable too, and bound the cost of a shuffle.
  const length = Math.ceil(means.length / mostRuns);
  const runs = Float64Array.from({ length: Math.floor(means.length / length) }, (_, run) =>
    sumOf(means.subarray(run * length, (run + 1) * length)),
  );
  const half = Math.floor(runs.length / 2);
  // Rounding must not break a tie in the table's favour.
  const observed = sumOf(runs.subarray(0, half)) + 1e-9 * sumOf(runs);

  const random = new Random(deriveSeed(seed, 2));
  let rises = 0;
  for (let shuffle = 1; shuffle <= shuffles; shuffle++) {
    let earlier = 0;
    for (let at = 0; at < half; at++) {
      const other = at + random.integer(runs.length - at);
      const drawn = runs[other];
      runs[other] = runs[at];
      runs[at] = drawn;
      earlier += drawn;
    }
    if (earlier <= observed && ++rises === enough) return enough / shuffle;
  }
  return (rises + 1) / (shuffles + 1);
}

/** One p-value from that of the blocks' order and a bound on the later half's loss. They share the false alarms 4 to 1. */
export function eitherPValue(order: number, bound: number): number {
  return Math.min(1, order / 0.8, bound / 0.2);
}

function sumOf(values: Float64Array): number {
  return values.reduce((a, b) => a + b, 0);
}
