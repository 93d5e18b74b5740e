import type { Config } from "vega-lite";

/** Okabe and Ito's colours, which stay apart under the common kinds of colour blindness. Yellow, the faintest, is last. */
export const palette = [
  "#0072b2",
  "#d55e00",
  "#009e73",
  "#cc79a7",
  "#e69f00",
  "#56b4e9",
  "#000000",
  "#f0e442",
] as const;

/** One point shape for each colour, so that a figure survives printing in grey. */
export const shapes = [
  "circle",
  "square",
  "triangle-up",
  "diamond",
  "triangle-down",
  "cross",
  "triangle-left",
  "triangle-right",
] as const;

const ink = "#1a1a1a";
const text = {
  labelFontSize: 11,
  titleFontSize: 12,
  titleFontWeight: "normal",
  labelColor: ink,
  titleColor: ink,
} as const;

/** The look of every figure. A chart's own `config` overrides it. */
export const theme: Config = {
  font: "Helvetica, Arial, 'Liberation Sans', sans-serif",
  background: "white",
  padding: 6,
  view: { stroke: "#888", strokeWidth: 0.7, continuousWidth: 560, continuousHeight: 240 },
  axis: { ...text, domain: false, tickColor: "#888", tickSize: 4, gridColor: "#ebebeb", titlePadding: 8 },
  legend: {
    ...text,
    labelFontSize: 12,
    orient: "top",
    titleOrient: "left",
    columnPadding: 18,
    titlePadding: 14,
    offset: 10,
    labelLimit: 260,
  },
  header: { ...text, labelFontSize: 12, labelFontWeight: "bold", labelPadding: 6 },
  title: { fontSize: 12, color: ink, offset: 6 },
  mark: { color: palette[0] },
  line: { strokeWidth: 1.5 },
  point: { filled: true, size: 44, opacity: 1 },
  range: { category: [...palette], symbol: [...shapes], ramp: { scheme: "cividis" }, heatmap: { scheme: "cividis" } },
};
