import { percent } from "@cc/core";
import { asPercent } from "@cc/report";
import type { Method, SpectrumRow } from "./rows.js";

interface Setting {
  readonly alpha: number;
  readonly delta?: number;
  readonly unit: string;
}

function missed({ missRate, missRateError }: SpectrumRow): string {
  return `${(100 * missRate).toFixed(2)} ± ${(100 * missRateError).toFixed(2)}%`;
}

function most(rows: readonly SpectrumRow[], key: "missRate" | "aboveAlpha" | "calibration"): SpectrumRow {
  return rows.reduce((best, row) => (row[key] > best[key] ? row : best));
}

/** What the rows show, the most useful first. */
export function findingsOf(rows: readonly SpectrumRow[], { alpha, delta, unit }: Setting): string[] {
  const rowsOf = (method: Method): SpectrumRow[] => rows.filter((row) => row.method === method);
  const where = (row: SpectrumRow): string => `${row.model}, ${row.calibration} ${unit}`;
  const conformal = rowsOf("conformal");
  const worst = most(conformal, "missRate");
  const { calibration: largest } = most(rows, "calibration");
  const found = (method: Method): string =>
    rowsOf(method)
      .filter((row) => row.calibration === largest)
      .map((row) => `${asPercent(row.trueNegativeRate)} with ${row.model}`)
      .join(" and ");
  const baseline = (method: Method, title: string): string => {
    const own = rowsOf(method);
    const broken = own.filter((row) => row.missRate > alpha + 3 * row.missRateError).length;
    const top = most(own, "missRate");
    const verdict =
      broken > 0
        ? `breaks the target in ${broken} of ${own.length} cases`
        : "is never clearly above the target here, but promises nothing";
    return `${title} ${verdict}. It misses up to ${missed(top)} (${where(top)}). On ${largest} ${unit}, its share of idle subbands found is ${found(method)}.`;
  };
  const above = (method: Method): string => {
    const { aboveAlpha, aboveAlphaOverall } = most(rowsOf(method), "aboveAlpha");
    return `${(100 * aboveAlphaOverall).toFixed(0)} to ${(100 * aboveAlpha).toFixed(0)}%`;
  };
  const findings = [
    `In their worst case (${where(worst)}), conformal thresholds miss ${missed(worst)} of the busy subbands, against a target of ${percent(alpha)}.`,
    `Calibrated on ${largest} ${unit}, the share of idle subbands that they find is ${found("conformal")}.`,
    baseline("parametric", "The parametric threshold"),
    baseline("quantile", "The uncorrected quantile"),
  ];
  if (delta !== undefined) {
    findings.push(
      `RCPS is above the target after ${above("rcps")} of the calibration sets in its worst case, where delta allows ${percent(delta)}; ` +
        `conformal, which promises only the mean, after ${above("conformal")}. On ${largest} ${unit}, the share of idle subbands that RCPS finds is ${found("rcps")}.`,
    );
  }
  const useless = conformal.filter((row) => row.allBusy > 0).map((row) => `${asPercent(row.allBusy)} (${where(row)})`);
  if (useless.length > 0) {
    findings.push(
      `With too few ${unit}, or with busy subbands that tie at the lowest feature, only declaring every subband busy is safe. The share of conformal calibrations that do so is ${useless.join(", ")}.`,
    );
  }
  return findings;
}
