import type { Random } from "@cc/core";
import type { SlotPattern } from "./frame.js";

/** One pattern that a predictor expects, with its probability. */
export interface PatternForecast {
  readonly pattern: SlotPattern;
  readonly probability: number;
}

/**
 * The likeliest patterns, whose probabilities add up to `mass` on average. Ties fall at random, and the pattern that
 * crosses the mass is kept with the chance that makes the average exact, so the result may be empty. If the forecast
 * has less than that mass, all of it is kept. O(n log n) for n patterns.
 *
 * @example likeliestPatterns(chain.forecast(previous), 0.9, random)
 */
export function likeliestPatterns(forecast: readonly PatternForecast[], mass: number, random: Random): SlotPattern[] {
  const sorted = forecast.toSorted((a, b) => b.probability - a.probability);
  const kept: SlotPattern[] = [];
  let missing = mass;
  let tieEnd = 0;
  for (let place = 0; place < sorted.length && missing > 0; place++) {
    const { probability } = sorted[place];
    if (probability === 0) break;
    while (tieEnd < sorted.length && sorted[tieEnd].probability === probability) tieEnd++;
    const pick = tieEnd - place > 1 ? place + random.integer(tieEnd - place) : place;
    if (probability <= missing || random.uniform() * probability < missing) kept.push(sorted[pick].pattern);
    sorted[pick] = sorted[place];
    missing -= probability;
  }
  return kept;
}
