import { chartText, estimateChart, type Chart } from "@cc/report";
import type { Verdict } from "./judge.js";
import type { TuneRow } from "./rows.js";
import { methods } from "./settings.js";

const WIDTH = 560;

/** The product against the target, then the abstentions and the breaches. */
export function methodsCharts(rows: readonly TuneRow[], productTitle: string, delta: number): Chart[] {
  const targets = [...new Set(rows.map((row) => row.targetMs))];
  const common = {
    x: {
      key: "targetMs",
      title: "High-priority latency target (ms)",
      ticks: targets.length <= 10 ? targets : undefined,
    },
    series: { key: "method", order: methods },
    width: WIDTH,
  };
  const share = { domain: [-0.1, 1.1], ticks: [0, 0.5, 1] } as const;
  const shares = rows.map((row) => {
    const [abstained, broken] = [row.abstained / row.runs, row.broken / row.runs];
    const errorOf = (mean: number): number => Math.sqrt((mean * (1 - mean)) / (row.runs - 1));
    return { ...row, abstained, broken, abstainedError: errorOf(abstained), brokenError: errorOf(broken) };
  });
  return [
    {
      spec: estimateChart(rows, {
        ...common,
        measures: [{ key: "product", title: productTitle, error: "productError" }],
        height: 280,
      }),
      caption:
        `The low-priority users' energy-delay product under each method's choice, over ${rows[0].runs} runs; lower is better. ` +
        "A run that certifies nothing counts as the costliest candidate, and best-effort choices have no guarantee. " +
        "Bars are one standard error each way, and the methods are drawn slightly apart.",
    },
    {
      spec: estimateChart(shares, {
        ...common,
        measures: [
          { key: "abstained", title: "Abstained", error: "abstainedError", ...share },
          { key: "broken", title: "Broken", error: "brokenError", target: delta, ...share },
        ],
        height: 100,
      }),
      caption:
        "The share of runs that certify nothing (top), and the share whose choice breaks the target on the judge's episodes (bottom). " +
        `A test may do the latter with probability ${delta}, the dashed line.`,
    },
  ];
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
