import { chartText, estimateChart, type Chart } from "@cc/report";
import type { Verdict } from "./judge.js";
import type { TuneRow } from "./rows.js";
import { methods } from "./settings.js";

const WIDTH = 560;

/** The product, the abstentions and the breaches of each method against the target. */
export function methodsChart(rows: readonly TuneRow[], productTitle: string, delta: number): Chart {
  const targets = [...new Set(rows.map((row) => row.targetMs))];
  const share = { domain: [-0.08, 1.08], ticks: [0, 0.5, 1] } as const;
  const drawn = rows.map((row) => ({ ...row, abstained: row.abstained / row.runs, broken: row.broken / row.runs }));
  const spec = estimateChart(drawn, {
    x: {
      key: "targetMs",
      title: "High-priority latency target (ms)",
      ticks: targets.length <= 10 ? targets : undefined,
    },
    measures: [
      { key: "product", title: productTitle, error: "productError" },
      { key: "abstained", title: "Share of runs that abstain", ...share },
      { key: "broken", title: "Share that break the target", target: delta, ...share },
    ],
    series: { key: "method", order: methods },
    width: WIDTH,
    height: 170,
  });
  const caption =
    `The low-priority users' energy-delay product under each method's choice (top), over ${rows[0].runs} runs; lower is better. ` +
    "A run that certifies nothing (middle) counts as the costliest candidate. " +
    `The tests may break the target (bottom) with probability ${delta}, the dashed line. Bars are one standard error each way, and the methods are drawn slightly apart.`;
  return { spec, caption };
}

/** What the methods choose among. */
export function candidatesChart(verdicts: readonly Verdict[], productTitle: string, episodes: number): Chart {
  const values = verdicts.map(({ family, latencyMs, product }) => ({
    family: chartText(family),
    x: latencyMs.mean,
    y: product.mean,
  }));
  const log = values.every(({ x }) => x > 0);
  const family = { field: "family", type: "nominal", title: null } as const;
  return {
    spec: {
      width: WIDTH - 14,
      height: 220,
      data: { values },
      mark: "point",
      encoding: {
        x: {
          field: "x",
          type: "quantitative",
          title: "High-priority latency (ms)",
          scale: { type: log ? "log" : "linear", nice: false, padding: 14 },
        },
        y: { field: "y", type: "quantitative", title: productTitle },
        color: family,
        shape: family,
      },
    },
    caption: `The ${verdicts.length} candidates, each measured on the judge's ${episodes} episodes. The best choice is the lowest point to the left of the target.`,
  };
}
