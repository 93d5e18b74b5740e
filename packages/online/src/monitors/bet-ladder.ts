import * as z from "zod";
import { checkLength, type Target } from "../checks.js";

export const wealthsSchema = z.array(z.number().min(0));

/** Wealth is cut here, long after any alarm, so that it stays finite. Throwing wealth away is always valid. */
const RICHEST = 1e200;

/**
 * Gamblers who each stake a fixed share of their wealth on the loss exceeding alpha. For 0/1 losses, the share
 * (p − alpha) / (bound − alpha) is the best against a rise to p. The shares halve down to a rise by a quarter of alpha
 * or less, so one is near the best for any larger rise, and none has to unlearn a healthy past.
 */
export class BetLadder {
  readonly #alpha: number;
  readonly #bets: Float64Array;
  readonly #wealths: Float64Array;

  constructor({ alpha, bound }: Target, saved?: readonly number[]) {
    const shares = [0.9, 0.5, 0.25];
    while (shares.length < 32 && shares.at(-1)! > alpha / (4 * (bound - alpha))) shares.push(shares.at(-1)! / 2);
    if (saved) checkLength(saved, shares.length, "wealths");
    this.#alpha = alpha;
    this.#bets = Float64Array.from(shares, (share) => share / alpha);
    this.#wealths = saved ? Float64Array.from(saved) : new Float64Array(shares.length);
  }

  /** Hands every gambler a `deposit`, settles their bets on a checked loss, and returns their mean wealth. */
  play(deposit: number, loss: number): number {
    const wealths = this.#wealths;
    let total = 0;
    for (let rung = 0; rung < wealths.length; rung++) {
      wealths[rung] = Math.min(RICHEST, (wealths[rung] + deposit) * (1 + this.#bets[rung] * (loss - this.#alpha)));
      total += wealths[rung];
    }
    return total / wealths.length;
  }

  get wealths(): number[] {
    return Array.from(this.#wealths);
  }
}

/** What both monitors of a risk assume of a healthy stream. */
export function healthyRisk({ alpha, bound }: Target): readonly string[] {
  return Object.freeze([
    `In a healthy stream, each loss has a mean of at most ${alpha} given all the earlier ones. Losses that come in bursts break this, even when their time average is ${alpha}.`,
    `Every loss lies from 0 to ${bound}, and they are fed in the order in which their rounds began.`,
  ]);
}
