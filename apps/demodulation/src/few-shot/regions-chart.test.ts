import { toMatrix } from "@cc/core";
import { renderSvg } from "@cc/report";
import { expect, test } from "vitest";
import { planeAround } from "./plane.js";
import { regionsChart } from "./regions-chart.js";

test("a region is drawn where its pilots are: positive I to the right and positive Q up", async () => {
  const pilots = toMatrix([[1, 1]], "pilots");
  const { cells, ...plane } = planeAround([pilots]);
  const sizes = new Int32Array(cells.rows).map(
    (_, cell) => +(cells.data[2 * cell] > 0 && cells.data[2 * cell + 1] > 0),
  );
  const { spec } = regionsChart(
    [{ name: "m", pilots: 1, methods: ["full"], regions: { plane, pilots, sizes: [sizes] } }],
    8,
  );
  const svg = await renderSvg(spec);
  const [, outline] = /mark-shape.*?<path[^>]* d="([^"]+)"/.exec(svg);
  const points = outline.match(/[\d.]+,[\d.]+/g).map((point) => point.split(",").map(Number));
  const extent = (axis) => [Math.min, Math.max].map((pick) => pick(...points.map((point) => point[axis])));
  expect([extent(0), extent(1)]).toEqual([
    [150, 300],
    [0, 150],
  ]);
  expect(points.length).toBeLessThan(10);
  expect(svg).toMatch(/translate\(280\.\d+,19\.\d+\)/);
});
