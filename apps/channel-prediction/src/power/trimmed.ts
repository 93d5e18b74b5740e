import { pointForecast, spreadPrototypes, type Prototypes } from "@cc/conformal";
import { candidatesOf, type Candidates, type Futures } from "../series/candidates.js";
import { firstPrototypes } from "../series/draws.js";

/** The candidates of `candidatesOf` alone, and those together with the trimmed ones. */
export interface PowerCandidates {
  readonly whole: Candidates;
  readonly all: Candidates;
}

/**
 * Only the highest prototype at each slot limits the power, so one that follows the strongest future makes the user
 * provide for it in every series. Trimming the futures down to a single forecast avoids that. The prototypes below
 * it then cost no power, and keep a blockage from counting as a miss.
 */
export function powerCandidates(futures: Futures, most: number): PowerCandidates {
  const whole = candidatesOf(futures, { most, cover: "path" });
  const spread = new Map<string, Prototypes>();
  const trimmed = (center: "mean" | "median", count: number) => (): Prototypes => {
    if (!spread.has(center)) {
      const ceilings = pointForecast(futures.plain, { center }).data;
      const { samples } = futures.modes ?? futures.plain;
      const { prototypes, steps } = samples;
      const data = samples.data.map((gain, at) =>
        Math.min(gain, ceilings[Math.floor(at / (prototypes * steps)) * steps + (at % steps)]),
      );
      spread.set(center, spreadPrototypes({ samples: { ...samples, data } }, { count: most }));
    }
    return firstPrototypes(spread.get(center)!, count);
  };
  const all: Candidates = (count) =>
    count === 1
      ? whole(1)
      : { "trimmed to median": trimmed("median", count), "trimmed to mean": trimmed("mean", count), ...whole(count) };
  return { whole, all };
}
