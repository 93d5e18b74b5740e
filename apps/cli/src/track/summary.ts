import { complement, noGuarantee, percent, type Guarantee } from "@cc/core";
import type { KpiTracker } from "@cc/online";
import type { Column } from "@cc/report";
import { counted, coverageDigits, rounded } from "../data/wording.js";
import type { Conclusion } from "../stream/follow.js";
import type { TrackFlags } from "./command.js";
import { figuresOf, type Figures, type Totals } from "./figures.js";

/** One id's tracker, with how it has fared in this run and since its state was started. */
export interface Series {
  readonly id: string;
  readonly tracker: KpiTracker;
  readonly run: Totals;
  readonly total: Totals;
}

const MOST_LISTED = 20;

/** What `conformal track` says of its series. The figures are this run's, and the guarantee covers all runs. */
export function summarize(all: readonly Series[], name: string, flags: TrackFlags): Omit<Conclusion, "charts"> {
  const { alpha, by, prediction } = flags;
  const figures = figuresOf(all.map(({ run }) => run));
  const sinceStart = figuresOf(all.map(({ total }) => total));
  const resumed = sinceStart.rows > figures.rows;
  const guarantee = guaranteeOf(all, sinceStart.scoredRows, alpha);
  const groups =
    by === undefined ? [] : all.map(({ id, run }) => ({ id, ...figuresOf([run]) })).filter(({ rows }) => rows);
  const listed = groups.toSorted((a, b) => (a.coverage ?? 2) - (b.coverage ?? 2)).slice(0, MOST_LISTED);
  const source = prediction === undefined ? "the values before it" : `${prediction} and its earlier errors`;
  const digits = coverageDigits(alpha);
  return {
    json: { ...figures, alpha, ...(by !== undefined && { groups }), ...(flags.state && { sinceStart }), guarantee },
    result: {
      title: `Online intervals for ${name}`,
      summary: `Each row's interval comes from ${source}${by === undefined ? "" : `, for each ${by} apart`}.`,
      findings: findingsOf(figures, digits, flags),
      guarantee,
      rows: [
        { id: resumed ? "this run" : "all", ...figures },
        ...(resumed ? [{ id: "all runs", ...sinceStart }] : []),
        ...listed,
      ],
      columns: columnsOf(by ?? "Series", digits),
      notes:
        groups.length > MOST_LISTED
          ? [`The table has the ${MOST_LISTED} least covered of ${groups.length} series; --json has all.`]
          : [],
    },
  };
}

function findingsOf(figures: Figures, digits: number, { alpha, prediction }: TrackFlags): string[] {
  const { coverage, meanWidth, scoredRows, missing, withoutInterval, unbounded } = figures;
  const findings = ["No row had both an interval and a value, so nothing was measured."];
  if (coverage !== null) {
    const held = `${(100 * coverage).toFixed(digits - 2)}% of ${counted(scoredRows, "interval")} held the value`;
    findings[0] = `${held} (the target is ${percent(complement(alpha))}), with a mean width of ${rounded(meanWidth!)}.`;
  }
  if (unbounded > 0) {
    findings.push(
      `${counted(unbounded, "interval")} had to be unbounded, to keep the guarantee after a run of misses.`,
    );
  }
  if (missing > 0) {
    findings.push(
      `${counted(missing, "row")} had no value and gave no feedback. The figures and the guarantee leave such rows out.`,
    );
  }
  if (withoutInterval > 0) {
    const cause =
      prediction === undefined ? "as a series' first value has nothing before it" : "for want of a prediction";
    findings.push(`${counted(withoutInterval, "row")} had no interval, ${cause}, and went unscored.`);
  }
  return findings;
}

/** Each tracker bounds its own misses, so their sum bounds those of all the scored rows. */
function guaranteeOf(all: readonly Series[], rounds: number, alpha: number): Guarantee {
  if (rounds === 0) return noGuarantee("There is none yet, as no row has had both an interval and a value.");
  let misses = 0;
  for (const { tracker, total } of all) {
    const own = tracker.guarantee;
    const most = own.kind === "long-run" ? Math.floor(own.riskAtMost * own.rounds) : Infinity;
    misses += Math.min(most, total.rows - total.missing - total.withoutInterval);
  }
  const riskAtMost = misses / rounds;
  const rule = `${all.length > 1 ? "each series misses" : "the intervals miss"} at most ${percent(alpha)} of the rows plus 30 more`;
  const rows = `${counted(rounds, "scored row")} since the start`;
  const now =
    riskAtMost < 1
      ? `Over the ${rows}, that proves a coverage of at least ${Math.floor((1e4 * (rounds - misses)) / rounds) / 100}%.`
      : `The ${rows} are too few for that to prove anything yet.`;
  return {
    kind: "long-run",
    statement: `On any sequence of values, ${rule}. ${now} It promises nothing about one row or one stretch of rows.`,
    assumes: [],
    ...{ alpha, rounds, riskAtMost, riskAtLeast: null, basis: "in-advance" },
  };
}

function columnsOf(series: string, digits: number): Column[] {
  const score = "the width plus 2 / alpha times the distance of a miss, on average. Lower is better.";
  return [
    { key: "id", title: series },
    { key: "rows", title: "Rows" },
    { key: "missing", title: "Missing" },
    { key: "coverage", title: "Coverage", digits },
    { key: "meanWidth", title: "Mean width" },
    { key: "intervalScore", title: "Interval score", description: score },
  ];
}
