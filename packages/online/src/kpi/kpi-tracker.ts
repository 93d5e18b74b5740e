import { badOption, load, parseOptions, type Saved } from "@cc/core";
import { OnlineQuantileRegression, onlineQuantileRegressionLoader } from "@cc/regression";
import * as z from "zod";
import { checkNumber, countSchema, resumable } from "../checks.js";
import { longRun, type TrackerGuarantee } from "../guarantees.js";
import { Lane, laneSchema } from "../losses/lane.js";
import { planWalk } from "../losses/walk.js";
import type { Tally } from "../tally.js";
import { savedTrackerFields, Tracker, trackerFields, type Issued, type TrackerOptions } from "../tracker.js";
import { historySchema, RecentHistory } from "./recent-history.js";

export interface KpiTrackerOptions extends TrackerOptions {
  /** The tolerated share of values outside their intervals. */
  readonly alpha: number;
  /** Each round's context is your own prediction of its value. By default the series forecasts itself. */
  readonly predicted?: boolean;
}

const level = { error: "must be at least 1e-9 and below 1, such as 0.1 for 90%" };
const optionsSchema = z.strictObject({
  alpha: z.number(level).min(1e-9, level).lt(1, level),
  predicted: z.boolean().default(false),
  ...trackerFields,
});
const savedFields = {
  ...savedTrackerFields,
  lane: laneSchema,
  history: historySchema,
  heard: countSchema,
  fit: z.unknown(),
};

// The debt is the number of misses beyond their share alpha.
/** From this debt on the interval is the whole line, which proves the bound with no assumption on the values. */
const MOST_DEBT = 29;
/** A constant stretch cannot miss. Without a floor it would earn a long run of misses later. */
const LEAST_DEBT = -5;

/** The margin in units: gentle while the debt is noise, and thousands of units before it reaches its limit. */
const marginAt = (debt: number): number => 0.1 * Math.sinh(debt / 2.5);

/** An open round keeps its features, followed by these. */
const [LOWER, UPPER, ANCHOR, UNIT, ROUND, VALUES] = [0, 1, 2, 3, 4, 5].map((at) => RecentHistory.features + at);

/**
 * An interval for the next value of a KPI, in any unit and with nothing to tune. Online quantile regression on the
 * recent changes forecasts both ends, and a margin grows with the misses beyond their share. On any sequence, T rounds
 * have at most alpha × T + 30 misses, and one more for each further round that was open at once. It promises nothing
 * about one round or one window. Where values repeat, it may miss less often than alpha.
 *
 * The interval is unbounded before the first value unless there are predictions, and a point until the first error.
 * The threshold is half its width. Call `skip` for a missing value. A value that a later round's has overtaken is
 * judged and learned from, but does not become the last value. O(1) time and memory.
 *
 * @example
 * const tracker = new KpiTracker({ alpha: 0.1 });
 * const { lower, upper } = tracker.intervalAt();
 * tracker.update(rsrp);
 */
export class KpiTracker extends Tracker<number | void> {
  readonly #predicted: boolean;
  readonly #lane: Lane;
  readonly #history: RecentHistory;
  readonly #fit: OnlineQuantileRegression;
  /** The latest round whose value has come, counted from 1. */
  #heard: number;
  /** The round that was last decided, until something changes: `update` usually follows `intervalAt`. */
  #next: Required<Pick<Issued, "threshold" | "values">> | undefined;

  /** `saved` is for `load`. */
  constructor(options: KpiTrackerOptions, saved?: z.output<z.ZodObject<typeof savedFields>>) {
    const checked = parseOptions(optionsSchema, options);
    const { alpha, predicted } = checked;
    super(checked, saved, VALUES);
    const plan = planWalk({ alpha, bound: 1, step: 1, decay: 0, floor: LEAST_DEBT, safeThreshold: MOST_DEBT });
    this.#predicted = predicted;
    this.#lane = new Lane(plan, Infinity, saved?.lane);
    this.#history = new RecentHistory(predicted, saved?.history);
    this.#heard = saved?.heard ?? 0;
    const width = this.#history.startingWidth(alpha);
    const start = [width.map((coefficient) => 0 - coefficient), width];
    this.#fit = saved
      ? load(saved.fit, [onlineQuantileRegressionLoader])
      : new OnlineQuantileRegression({ features: width.length, levels: [alpha / 2, 1 - alpha / 2], start });
    // A saved fit of another shape is refused now, and not in the middle of a run.
    if (saved) this.#fit.predict(width, 1);
  }

  /** The interval for the next value, ends included. It is the one that `ask` or `update` would now be judged by. */
  intervalAt(prediction?: number): { lower: number; upper: number } {
    const { values } = this.issue(prediction);
    return { lower: values[LOWER], upper: values[UPPER] };
  }

  /** Whether there is anything to forecast from: a prediction, or an earlier value. */
  get ready(): boolean {
    return this.#predicted || this.#history.state.last !== null;
  }

  toJSON(): Saved {
    return this.save(kpiTrackerLoader, {
      lane: this.#lane,
      history: this.#history.state,
      heard: this.#heard,
      fit: this.#fit,
    });
  }

  protected get tally(): Tally {
    return this.#lane.tally;
  }

  protected issue(prediction: number | void): Required<Pick<Issued, "threshold" | "values">> {
    const { last, unit, tieShare } = this.#history.state;
    if (this.#predicted) checkNumber(prediction as number, "context");
    else if (prediction !== undefined) throw badOption("context", "is not used. Set predicted: true, or leave it out.");
    // An infinite anchor stands for none, since NaN cannot be saved.
    const anchor = (prediction as number | undefined) ?? last ?? Infinity;
    const round = this.rounds + this.skipped + this.openCount + 1;
    if (this.#next?.values[ANCHOR] === anchor && this.#next.values[ROUND] === round) return this.#next;

    const values: number[] = [];
    this.#history.describe(values);
    const debt = this.#lane.walk.state.position;
    if (anchor === Infinity || debt >= MOST_DEBT) values.push(-Infinity, Infinity, anchor, unit, round);
    else {
      const margin = marginAt(debt);
      let below = this.#fit.predict(values, 0) - margin;
      let above = this.#fit.predict(values, 1) + margin;
      if (below > above) below = above = (below + above) / 2;
      // Quantiles of a value that often repeats hover around it, and would miss it by a hair half of the time.
      if (tieShare > this.alpha) {
        below = Math.min(below, 0);
        above = Math.max(above, 0);
      }
      values.push(anchor + unit * below, anchor + unit * above, anchor, unit, round);
    }
    return (this.#next = { threshold: (values[UPPER] - values[LOWER]) / 2, values });
  }

  protected learn({ threshold, values = [] }: Issued, value: number): void {
    checkNumber(value, "value");
    const anchor = values[ANCHOR];
    if (values[UNIT] > 0) this.#fit.update(values.slice(0, LOWER), (value - anchor) / values[UNIT]);
    this.#lane.learn(threshold, value < values[LOWER] || value > values[UPPER] ? 1 : 0, 1);
    if (values[ROUND] > this.#heard) {
      this.#history.add(value, anchor === Infinity ? undefined : anchor);
      this.#heard = values[ROUND];
    }
    this.#next = undefined;
  }

  protected override passing(): void {
    if (this.ready) this.#history.state.roundsMissing++;
    this.#next = undefined;
  }

  protected prove(): TrackerGuarantee {
    const { walk } = this.#lane;
    return longRun(walk.plan, walk.slack(this.mostOpen), { rounds: this.rounds });
  }
}

export const kpiTrackerLoader = resumable(
  "kpi-tracker",
  savedFields,
  (saved): KpiTracker => new KpiTracker(saved.options, saved),
);
