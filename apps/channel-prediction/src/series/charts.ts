import { chartText, estimateChart, type ChartMeasure, type ChartSpec, type Row } from "@cc/report";

export type Spec = Record<string, unknown>;

/** A quantitative position, whose axis is labelled only if it has a title. */
export function position(field: string, title: string | null, domain: readonly number[], axis: Spec = {}): Spec {
  return {
    field,
    type: "quantitative",
    scale: { domain, nice: false, zero: false },
    axis: { title: title && chartText(title), labels: title !== null, labelFlush: false, ...axis },
  };
}

/** The least and the largest of the finite values, with a little room. */
export function extentOf(values: readonly number[]): [number, number] {
  const finite = values.filter(Number.isFinite);
  const [low, high] = [finite.reduce((a, b) => Math.min(a, b)), finite.reduce((a, b) => Math.max(a, b))];
  const room = 0.05 * (high - low || 1);
  return [low - room, high + room];
}

/** A colour for each named line, with a legend. */
export function colors(names: readonly string[], range: readonly string[]): Spec {
  return { field: "name", type: "nominal", title: null, scale: { domain: names, range } };
}

/** Figures against the number of prototypes. A method that has none is drawn as a level line across the others. */
export function countsChart(
  rows: readonly Row[],
  options: { measures: ChartMeasure[]; series: string; order: readonly string[]; panels?: string },
): ChartSpec {
  const { measures, series, order, panels } = options;
  const counts = [...new Set(rows.flatMap(({ prototypes }) => (typeof prototypes === "number" ? [prototypes] : [])))];
  const points = rows.flatMap((row) =>
    row.prototypes === null ? counts.map((prototypes) => ({ ...row, prototypes })) : [row],
  );
  const x = { key: "prototypes", title: "Prototypes (1 is a single forecast)", log: true, ticks: counts };
  const columns = new Set(rows.map((row) => panels && row[panels])).size;
  return estimateChart(points, {
    x,
    measures,
    series: { key: series, order },
    panels,
    height: 160,
    width: columns === 1 ? 460 : undefined,
  });
}

/** A controller's name in a legend. */
export function nameOfSet(prototypes: number | null): string {
  if (prototypes === null) return "point forecast";
  return prototypes === 1 ? "set around one forecast" : `set around ${prototypes} prototypes`;
}

/** A row of panels, one for each example. Points with a name are lines in its colour, and start from 0. */
export interface Timeline {
  readonly title: string;
  readonly panels: readonly { readonly name?: string; readonly x: number; readonly y: number }[][];
  /** Drawn as a dashed line. */
  readonly target?: number;
}

/** Several quantities over the same slots, one above another. */
export function timelines(rows: readonly Timeline[], color: Spec): ChartSpec {
  const slots = extentOf(rows[0].panels[0].map(({ x }) => x));
  const vconcat = rows.map(({ title, panels, target }, row) => {
    const named = panels[0][0].name !== undefined;
    const domain = extentOf([...panels.flat().map(({ y }) => y), named ? 0 : NaN, target ?? NaN]);
    const x = position("x", row === rows.length - 1 ? "Slot" : null, slots, {
      tickMinStep: 1,
      format: "d",
      grid: false,
    });
    const hconcat = panels.map((values, column) => {
      const y = position("y", column === 0 ? title : null, domain, {
        tickCount: 5,
        ...(column === 0 && { minExtent: 30 }),
      });
      const mark = { type: "line", color: "black", point: { size: 28, ...(!named && { color: "black" }) } };
      const line = { data: { values }, mark, encoding: { x, y, ...(named && { color }) } };
      const rule = {
        data: { values: [{ y: target }] },
        mark: { type: "rule", color: "#333", strokeDash: [5, 3] },
        encoding: { y },
      };
      return { width: 200, height: 120, layer: target === undefined ? [line] : [rule, line] };
    });
    return { spacing: 10, hconcat };
  });
  return { spacing: 10, vconcat } as unknown as ChartSpec;
}
