import { alphaSchema, type Loader, type Saved } from "@cc/core";
import * as z from "zod";
import { countSchema } from "../checks.js";
import { Tally } from "../tally.js";
import { savedTrackerFields, Tracker, trackerFields, type Issued, type TrackerOptions } from "../tracker.js";

export interface ScoreTrackerOptions extends TrackerOptions {
  /** The tolerated share of misses. */
  readonly alpha: number;
}

export const scoreTrackerFields = { alpha: alphaSchema, ...trackerFields };

const countsSchema = z
  .object({ rounds: countSchema, misses: countSchema })
  .refine(({ rounds, misses }) => misses <= rounds, "there are more misses than rounds");
export const savedScoreTrackerFields = { ...savedTrackerFields, counts: countsSchema };

/** A tracker of coverage. A round misses when its score exceeds the threshold that was issued for it. */
export abstract class ScoreTracker<Context = void> extends Tracker<Context> {
  readonly #tally: Tally;

  protected constructor(
    options: Required<ScoreTrackerOptions>,
    saved?: z.output<z.ZodObject<typeof savedScoreTrackerFields>>,
    values = 0,
  ) {
    super(options, saved, values);
    const { rounds = 0, misses = 0 } = saved?.counts ?? {};
    const state = { rounds, weight: rounds, loss: misses, safeRounds: 0, safeLoss: 0 };
    this.#tally = new Tally({ alpha: options.alpha, bound: 1 }, state);
  }

  protected get tally(): Tally {
    return this.#tally;
  }

  /** Counts a round with a checked score, and returns its loss. The full set never misses, so no target is too low. */
  protected judge({ threshold }: Issued, score: number): number {
    const miss = score > threshold ? 1 : 0;
    this.#tally.record(miss, false, 1);
    return miss;
  }

  /** The misses so far, less alpha for each round. It comes from whole counts, so it does not drift. */
  protected get excess(): number {
    const { state, target } = this.#tally;
    return state.loss - target.alpha * state.rounds;
  }

  protected override save(loader: Loader, state: object): Saved {
    const { rounds, loss } = this.#tally.state;
    return super.save(loader, { counts: { rounds, misses: loss }, ...state });
  }
}
