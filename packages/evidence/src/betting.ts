import { alphaSchema, parseOptions, type Vector } from "@cc/core";
import { readBoundInput, smallestRejected, type BoundOptions } from "./bound.js";

/**
 * The bets of Waudby-Smith and Ramdas for a test of fixed length at level delta. They are larger where the losses so
 * far have varied less, and never above `cap`. Each bet depends on the earlier losses alone, which is what makes the test
 * valid. The losses must already be checked. O(n).
 */
export function planBets(losses: Float64Array, delta: number, cap = 1): Float64Array {
  const bets = new Float64Array(losses.length);
  const reach = (-2 * Math.log(delta)) / losses.length;
  let sum = 0.5;
  let squares = 0.25;
  for (let seen = 0; seen < losses.length; seen++) {
    bets[seen] = Math.min(cap, Math.sqrt((reach * (seen + 1)) / squares));
    sum += losses[seen];
    const deviation = losses[seen] - sum / (seen + 2);
    squares += deviation * deviation;
  }
  return bets;
}

/**
 * Whether a gambler who starts with 1, and stakes `bets` on each loss falling below `mean`, ever holds `goal`. If the
 * true mean is at least `mean`, that has probability at most 1 / goal (Ville's inequality). For given bets, smaller
 * losses can only help. The losses and bets must already be checked to lie in [0, 1]. O(n).
 */
export function wealthReaches(losses: Float64Array, bets: Float64Array, mean: number, goal: number): boolean {
  let wealth = 1;
  // Giving up when nearly ruined errs on the safe side, and spares a logarithm for each loss.
  for (let index = 0; index < losses.length && wealth > 1e-300; index++) {
    wealth *= 1 + bets[index] * (mean - losses[index]);
    if (wealth >= goal) return true;
  }
  return false;
}

/**
 * The betting (WSR) upper confidence bound on the mean of independent losses in [0, 1] from one distribution. The true
 * mean exceeds it with probability at most delta. It is tighter than Hoeffding-Bentkus when the losses vary little.
 * It reads the losses in the order given, which must not depend on their values: shuffle sorted losses first. O(n).
 *
 * @example bettingBound(losses, { delta: 0.1 })
 */
export function bettingBound(given: Vector, options: BoundOptions): number {
  const { losses, delta } = readBoundInput(given, options);
  const bets = planBets(losses, delta);
  return smallestRejected((mean) => wealthReaches(losses, bets, mean, 1 / delta));
}

export interface BettingOptions {
  /** The tolerated mean loss. */
  readonly alpha: number;
  /** The level that the p-value will be compared with. It only sizes the bets, so the p-value is valid at any other. */
  readonly delta: number;
}

/** A wealth beyond this, either way, ends the game before it can overflow or slow the arithmetic down. */
export const LARGEST_WEALTH = 1e290;

/**
 * The betting p-value against "the mean loss exceeds alpha": 1 over the most that a gambler with `planBets` ever
 * holds. It assumes what `bettingBound` does, and likewise suits losses that vary little. O(n).
 *
 * @example bettingPValue(losses, { alpha: 0.1, delta: 0.1 })
 */
export function bettingPValue(given: Vector, { alpha, ...options }: BettingOptions): number {
  parseOptions(alphaSchema, alpha, "alpha");
  const { losses, delta } = readBoundInput(given, options);
  const bets = planBets(losses, delta);
  let wealth = 1;
  let peak = 1;
  for (let index = 0; index < losses.length && peak < LARGEST_WEALTH && wealth > 1 / LARGEST_WEALTH; index++) {
    wealth *= 1 + bets[index] * (alpha - losses[index]);
    if (wealth > peak) peak = wealth;
  }
  return 1 / peak;
}
