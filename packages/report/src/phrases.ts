import type { Estimate } from "@cc/core";

/** An estimate in a sentence, such as "1.68 ± 0.02". One trial has no standard error, so none is shown. */
export function withError({ mean, standardError }: Estimate, digits: number): string {
  return Number.isFinite(standardError)
    ? `${mean.toFixed(digits)} ± ${standardError.toFixed(digits)}`
    : mean.toFixed(digits);
}

/** A measured share in a sentence, such as "89.6%". For a level that the user typed, core's `percent` is exact. */
export function asPercent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}
