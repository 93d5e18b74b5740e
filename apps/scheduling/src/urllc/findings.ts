import { complement } from "@cc/core";
import { predictorOf, type UrllcRow } from "./rows.js";

/** A lower bound, cut to three digits. The small addition keeps a decimal whose double lies just below it. */
const cut = (value: number): string => (Math.floor(value * 1000 + 1e-9) / 1000).toFixed(3);

/** What the rows show, the most useful first. */
export function findingsOf(rows: readonly UrllcRow[], alpha: number): string[] {
  const target = complement(alpha);
  const conformal = rows.filter(({ method }) => method === "conformal");
  const conventional = rows.filter(({ method }) => method === "conventional");
  const least = (key: "worstReliability" | "provenReliability"): string =>
    cut(Math.min(...conformal.map((row) => row[key] ?? 0)));
  return [
    `For a target of ${target}, reliability is ${span(conformal)} with the conformal scheduler, and ${span(conventional)} with the conventional one.`,
    `The worst conformal run has ${least("worstReliability")}, and at least ${least("provenReliability")} is proven for any traffic.`,
    ...conventional.map((row, index) => compare(row, conformal[index], target)),
  ];
}

function span(rows: readonly UrllcRow[]): string {
  const values = rows.map(({ reliability }) => reliability);
  return [...new Set([Math.min(...values).toFixed(3), Math.max(...values).toFixed(3)])].join(" to ");
}

/** Clearly means by more than two standard errors. */
function compare(conventional: UrllcRow, conformal: UrllcRow, target: number): string {
  const gap = conventional.reliability - target;
  const verdict =
    Math.abs(gap) <= 2 * conventional.reliabilityError
      ? "is not clearly off the target"
      : gap < 0
        ? "misses the target"
        : "is more reliable than asked";
  const change = (key: "reliability" | "efficiency"): string =>
    `${key} from ${conventional[key].toFixed(3)} to ${conformal[key].toFixed(3)}`;
  return `With ${predictorOf(conventional)}, the conventional scheduler ${verdict}. Calibration takes ${change("reliability")}, and ${change("efficiency")}.`;
}
