import { expect, test } from "vitest";
import { estimateChart, palette, renderSvg } from "./index.js";

const options = {
  x: { key: "n", title: "n" },
  measures: [{ key: "size.mean", title: "Size", error: "error" }],
  series: { key: "method", order: ["a", "b"] },
};
const draw = (...rows) => renderSvg(estimateChart(rows, options));

test("a series keeps its colour when others are absent", async () => {
  const svg = await draw({ method: "b", n: 1, "size.mean": 2 });
  expect(svg).toContain(palette[1]);
  expect(svg).not.toContain(palette[0]);
});

test("a lone value is labelled plainly, and infinite values and errors are left out", async () => {
  const svg = await draw(
    { method: "a", n: 200, "size.mean": 2, error: Infinity },
    { method: "b", n: 200, "size.mean": Infinity, error: null },
  );
  expect(svg).toContain(">200</text>");
  expect(svg.match(/aria-roledescription="point"/g)).toHaveLength(1);
  expect(svg).not.toMatch(/NaN|Infinity/);
});
