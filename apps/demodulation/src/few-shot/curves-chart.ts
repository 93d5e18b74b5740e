import { complement, percent } from "@cc/core";
import { estimateChart, type Chart } from "@cc/report";
import type { FewShotRow } from "./rows.js";
import { methods } from "./settings.js";

/** Coverage and set size against the number of pilots, with a column of panels for each model. */
export function curvesChart(rows: readonly FewShotRow[], alpha: number, description: string): Chart {
  const counts = [...new Set(rows.map((row) => row.pilots))];
  // Good sets hold one or two symbols and useless ones all, so a linear axis would hide the differences that matter.
  const sizes = rows.map((row) => row.meanSize);
  const log =
    rows.every((row) => row.meanSize > (row.meanSizeError ?? 0)) && Math.max(...sizes) > 3 * Math.min(...sizes);
  const sizeTicks =
    Math.max(...sizes) > 16 ? [1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024] : [0.5, 1, 1.5, 2, 3, 4, 6, 8, 12, 16];
  const spec = estimateChart(rows, {
    x: { key: "pilots", title: "Pilots", ticks: counts.length <= 6 ? counts : undefined },
    measures: [
      { key: "coverage", title: "Coverage", error: "coverageError", target: complement(alpha) },
      {
        key: "meanSize",
        title: "Mean set size (symbols)",
        error: "meanSizeError",
        ...(log && { log, ticks: sizeTicks }),
      },
    ],
    series: { key: "method", order: methods },
    panels: "model",
    width: new Set(rows.map((row) => row.model)).size === 1 ? 420 : undefined,
  });
  const caption =
    `Coverage (top) and mean set size (bottom${log ? ", on a logarithmic axis" : ""}) against the number of pilots, over ${description}. ` +
    `The dashed line is the target of ${percent(complement(alpha))}; above it, smaller sets are better. Bars are one standard error each way, and the methods are drawn slightly apart.`;
  return { spec, caption };
}
