import { estimateMean } from "@cc/core";
import type { Column } from "@cc/report";
import type { Predictor } from "./predictors.js";
import type { Outcome } from "./schedule.js";
import type { Method } from "./settings.js";

/** One scheduler with one predictor. Each error is a standard error across runs. */
export type UrllcRow = {
  readonly predictor: string;
  /** Null for a researcher's own predictor. */
  readonly predictorRate: number | null;
  readonly method: Method;
  readonly reliability: number;
  readonly reliabilityError: number;
  readonly efficiency: number;
  readonly efficiencyError: number;
  readonly delivered: number;
  readonly deliveredError: number;
  readonly worstReliability: number;
  readonly provenReliability: number | null;
};

/** Sums up the runs of one scheduler with one predictor. */
export function toRow({ name, rate }: Predictor, method: Method, outcomes: readonly Outcome[]): UrllcRow {
  const [reliability, efficiency, delivered] = (["reliability", "efficiency", "delivered"] as const).map((key) =>
    estimateMean(outcomes.map((outcome) => outcome[key])),
  );
  const proven = outcomes.flatMap(({ provenReliability }) => provenReliability ?? []);
  return {
    predictor: name,
    predictorRate: rate,
    method,
    reliability: reliability.mean,
    reliabilityError: reliability.standardError,
    efficiency: efficiency.mean,
    efficiencyError: efficiency.standardError,
    delivered: delivered.mean,
    deliveredError: delivered.standardError,
    worstReliability: Math.min(...outcomes.map((outcome) => outcome.reliability)),
    provenReliability: proven.length === outcomes.length ? Math.min(...proven) : null,
  };
}

/** A row's predictor in a few words. */
export function predictorOf({ predictor, predictorRate }: UrllcRow): string {
  return predictorRate === null ? predictor : `predictor rate ${predictorRate}`;
}

/** The table's columns. */
export function columnsOf([{ predictorRate }]: readonly UrllcRow[]): Column[] {
  const estimate = (key: string, title: string, description: string): Column => ({
    key,
    title,
    description,
    digits: 3,
    error: `${key}Error`,
  });
  return [
    predictorRate === null
      ? { key: "predictor", title: "Predictor" }
      : { key: "predictorRate", title: "Predictor rate" },
    { key: "method", title: "Method" },
    estimate("reliability", "Reliability", "The share of frames that lose no packet, empty frames included."),
    { key: "worstReliability", title: "Worst run", description: "The lowest reliability.", digits: 3, roundDown: true },
    {
      key: "provenReliability",
      title: "Proven",
      description: "The least reliability that a run of this length can have, on any traffic and with any predictor.",
      digits: 3,
      roundDown: true,
    },
    estimate("efficiency", "Efficiency", "The share of slots that are left to broadband traffic."),
    estimate("delivered", "Delivered", "The share of packets that are served in time. It has no guarantee."),
  ];
}
