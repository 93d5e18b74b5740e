import { alphaSchema, checkRows, ConformalError, parseOptions, type Vector } from "@cc/core";
import { LARGEST_WEALTH, planBets, type BettingOptions } from "./betting.js";
import { readBoundInput, readLosses } from "./bound.js";

export interface PoweredLosses {
  /** The real losses, in an order that does not depend on their values. */
  readonly losses: Vector;
  /** The twin's loss on the input of each real sample. */
  readonly paired: Vector;
  /** The twin's losses on further inputs from the same distribution, at least as many, in no telling order. */
  readonly unpaired: Vector;
}

/** How far each gambler trusts the twin. One of them ignores it, so a useless twin costs at most a factor of 5. */
const RELIANCES = [0, 0.25, 0.5, 0.75, 1];

/**
 * A betting p-value against "the mean loss exceeds alpha" that borrows strength from a twin's cheap losses, and is
 * valid however wrong the twin is. Each real loss is corrected to loss + reliance × (unpaired mean − paired), which
 * has the same mean and, for a good twin, less variance. The wealths of several reliances are averaged, as in
 * R-AutoEval+. All losses lie in [0, 1], and each unpaired one is used at most once. O(n + unpaired).
 *
 * @example predictionPoweredPValue({ losses, paired, unpaired }, { alpha: 0.1, delta: 0.1 })
 */
export function predictionPoweredPValue(data: PoweredLosses, { alpha, ...options }: BettingOptions): number {
  parseOptions(alphaSchema, alpha, "alpha");
  const { losses, delta } = readBoundInput(data.losses, options);
  const corrections = correctionsOf(losses.length, data);
  const average = new Float64Array(losses.length);
  for (const reliance of RELIANCES) {
    const corrected = losses.map((loss, index) => loss + reliance * corrections[index]);
    const bets = planBets(corrected, delta, 0.75 / (1 + reliance - alpha));
    let wealth = 1 / RELIANCES.length;
    for (let index = 0; index < losses.length && wealth < LARGEST_WEALTH && wealth > 1 / LARGEST_WEALTH; index++) {
      wealth *= 1 + bets[index] * (alpha - corrected[index]);
      average[index] += wealth;
    }
  }
  return 1 / average.reduce((peak, wealth) => Math.max(peak, wealth), 1);
}

function correctionsOf(samples: number, data: PoweredLosses): Float64Array {
  const paired = readLosses(data.paired, "paired");
  const unpaired = readLosses(data.unpaired, "unpaired");
  checkRows("paired", paired.length, "losses", samples);
  if (unpaired.length < samples) {
    const problem = `has ${unpaired.length} samples, but each of the ${samples} real ones needs its own. Run the twin more.`;
    throw new ConformalError("shape-mismatch", problem, { argument: "unpaired" });
  }
  const each = Math.floor(unpaired.length / samples);
  return paired.map((own, index) => {
    let sum = 0;
    for (let at = index * each; at < (index + 1) * each; at++) sum += unpaired[at];
    return sum / each - own;
  });
}
