import type { Column } from "@cc/report";
import { controlMissRate } from "@cc/risk-control";
import { compareThresholds, empiricalThreshold, type ComparisonOptions, type ThresholdRule } from "@cc/wireless";
import { parametricThreshold, type Law } from "./parametric-threshold.js";
import type { Sensed } from "./source.js";

export const methods = ["parametric", "quantile", "conformal", "rcps"] as const;
export type Method = (typeof methods)[number];

/** One method's figures for one model and size of calibration set. The errors are standard errors across those sets. */
export type SpectrumRow = {
  readonly model: string;
  readonly method: Method;
  readonly calibration: number;
  readonly missRate: number;
  readonly missRateError: number;
  readonly trueNegativeRate: number;
  readonly trueNegativeRateError: number;
  readonly aboveAlpha: number;
  readonly aboveAlphaError: number;
  readonly aboveAlphaOverall: number;
  /** The share of calibration sets after which every subband is declared busy. */
  readonly allBusy: number;
};

export const columns: readonly Column[] = [
  { key: "model", title: "Model" },
  { key: "method", title: "Method" },
  { key: "calibration", title: "Calibrated on" },
  {
    key: "missRate",
    title: "Busy missed",
    digits: 4,
    error: "missRateError",
    description:
      "the mean share of an observation's busy subbands that are declared idle, ± one standard error across calibration sets.",
  },
  {
    key: "trueNegativeRate",
    title: "Idle found",
    digits: 3,
    error: "trueNegativeRateError",
    description: "the true negative rate, which is the share of idle subbands that are declared idle.",
  },
  {
    key: "aboveAlpha",
    title: "Above alpha",
    digits: 2,
    error: "aboveAlphaError",
    description:
      "the share of calibration sets whose threshold misses more than alpha in the test. Only RCPS limits it. The test's own noise inflates it.",
  },
  {
    key: "aboveAlphaOverall",
    title: "Overall",
    digits: 2,
    description: "the same share, judged on test and calibration observations together, which deflates it.",
  },
];

/** A row, with the threshold of its first trial, for the picture. */
export interface Measured {
  readonly row: SpectrumRow;
  readonly firstThreshold: number;
}

/** Runs every method on one model's features, at one size of calibration set. */
export function measure({ name, log }: Sensed, law: Law, options: ComparisonOptions & { delta?: number }): Measured[] {
  const { alpha, delta, samples } = options;
  const rules: Record<Method, ThresholdRule> = {
    parametric: (targets) => parametricThreshold(targets, alpha, law),
    quantile: (targets) => empiricalThreshold(targets, alpha),
    conformal: (targets) => controlMissRate(targets, { alpha }).cutoff,
    rcps: (targets) => controlMissRate(targets, { alpha, delta }).cutoff,
  };
  const run = methods.filter((method) => method !== "rcps" || delta !== undefined);
  const outcomes = compareThresholds(
    log,
    run.map((method) => rules[method]),
    options,
  );
  return outcomes.map(({ missed, falseAlarms, exceeded, exceededOverall, declaredAll, thresholds }, at) => ({
    row: {
      model: name,
      method: run[at],
      calibration: samples,
      missRate: missed.mean,
      missRateError: missed.standardError,
      trueNegativeRate: 1 - falseAlarms.mean,
      trueNegativeRateError: falseAlarms.standardError,
      aboveAlpha: exceeded.mean,
      aboveAlphaError: exceeded.standardError,
      aboveAlphaOverall: exceededOverall,
      allBusy: declaredAll,
    },
    firstThreshold: thresholds[0],
  }));
}
