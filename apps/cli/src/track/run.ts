import { ConformalError, load } from "@cc/core";
import { KpiTracker, loaders } from "@cc/online";
import { foldName, type OutputCell, type StreamedRow } from "@cc/tables";
import * as z from "zod";
import { inUsersTerms } from "../data/places.js";
import { follow, type Conclusion, type Job } from "../stream/follow.js";
import { byRequest, SeriesById } from "../stream/series-by-id.js";
import { StateFile } from "../stream/state-file.js";
import { TrackCharts } from "./charts.js";
import type { TrackFlags } from "./command.js";
import { figuresOf, noTotals, record, totalsSchema } from "./figures.js";
import { summarize, type Series } from "./summary.js";

/** Runs `conformal track`. */
export async function runTrack(files: readonly string[], flags: TrackFlags): Promise<void> {
  const { target, prediction } = flags;
  const settings = { target: foldName(target), prediction: prediction && foldName(prediction) };
  const state = new StateFile("track", flags, settings);
  await follow(files, flags, state, new TrackJob(flags, state));
}

const trackerSchema = z
  .looseObject({})
  .transform((saved) => load(saved, loaders))
  .pipe(z.instanceof(KpiTracker));
const progressSchema = z.object({
  series: z.array(z.object({ id: z.string(), tracker: trackerSchema, total: totalsSchema })),
});

/** The tracker's own limit, checked here so that the message can name the cell. */
const LARGEST = 1e100;

class TrackJob implements Job {
  readonly requests: Job["requests"];
  readonly #series: SeriesById<Series>;
  readonly #predicted: boolean;
  readonly #charts: TrackCharts | undefined;
  readonly #added: OutputCell[] = [];
  #name: string;

  constructor(
    private readonly flags: TrackFlags,
    state: StateFile,
  ) {
    const { target, prediction, by, alpha } = flags;
    const predicted = prediction !== undefined;
    const number = { as: "number", allowMissing: true } as const;
    this.requests = [
      { ...number, columns: target, flag: "--target", exclusive: true },
      ...(predicted ? [{ ...number, columns: prediction, flag: "--prediction" }] : []),
      ...byRequest(by),
    ];
    const create = (id: string): Series => {
      const tracker = inUsersTerms(String, () => new KpiTracker({ alpha, predicted }));
      return { id, tracker, total: noTotals(), run: noTotals() };
    };
    const saved = state.restore(progressSchema, ({ series }) => series) ?? [];
    const resumed = saved.map((series) => [series.id, { ...series, run: noTotals() }] as const);
    this.#series = new SeriesById(by === undefined ? undefined : this.requests.length - 1, create, resumed);
    this.#predicted = predicted;
    this.#name = target;
    const before = figuresOf(saved.map(({ total }) => total)).rows;
    this.#charts = flags.report === undefined ? undefined : new TrackCharts(alpha, before);
  }

  begin([name]: readonly string[]): string[] {
    this.#name = name;
    return ["lower", "upper", "outcome"].map((part) => `${name}_${part}`);
  }

  take(row: StreamedRow): readonly OutputCell[] {
    const value = numberAt(row, 0);
    const prediction = this.#predicted ? numberAt(row, 1) : undefined;
    const { id, tracker, total, run } = this.#series.of(row);
    const unpredicted = Number.isNaN(prediction);
    // The interval is fixed before the tracker hears of the value.
    const { lower, upper } = tracker.ready && !unpredicted ? tracker.intervalAt(prediction) : noInterval;
    if (Number.isNaN(value) || unpredicted) tracker.skip();
    else tracker.update(value, prediction);

    record(total, value, lower, upper, this.flags.alpha);
    const outcome = record(run, value, lower, upper, this.flags.alpha);
    this.#charts?.add(id, value, lower, upper, outcome);
    const added = this.#added;
    added[0] = Number.isNaN(lower) ? null : lower;
    added[1] = Number.isNaN(upper) ? null : upper;
    added[2] = outcome;
    return added;
  }

  notes(): readonly string[] {
    return this.#series.notes;
  }

  progress(): object {
    return { series: Array.from(this.#series.all.values(), ({ id, tracker, total }) => ({ id, tracker, total })) };
  }

  conclude(): Conclusion {
    const summary = summarize([...this.#series.all.values()], this.#name, this.flags);
    return { ...summary, charts: () => this.#charts?.draw(this.#name, this.flags.by) ?? [] };
  }
}

const noInterval = { lower: NaN, upper: NaN };

function numberAt(row: StreamedRow, request: number): number {
  const value = row.numbers[request];
  if (!(Math.abs(value) > LARGEST)) return value;
  const problem = `is ${value}, beyond the limit of ±${LARGEST}. If it marks a missing value, name it with --na.`;
  throw new ConformalError("limit-exceeded", `${row.locate(request)} ${problem}`);
}
