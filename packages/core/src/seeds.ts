/** A one-to-one scramble of 32 bits, in which every bit of the input reaches every bit of the output. */
function scramble(bits: number): number {
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/**
 * The seed of a run's part number `index`. A part that draws from its own seed gives the same result on any thread
 * and in any order. Below 2³², different parts never share a seed.
 *
 * @example new Random(deriveSeed(seed, trial))
 */
export function deriveSeed(seed: number, index: number): number {
  const key = scramble(seed + 0x9e3779b9);
  return scramble(scramble(key ^ index) + key + Math.floor(index / 2 ** 32)) >>> 0;
}

/** A uniform draw in (0, 1) that depends on the seed and the row's number alone, so batching cannot change it. */
export function uniformAt(seed: number, row: number): number {
  return (deriveSeed(seed, row) + 0.5) / 2 ** 32;
}
