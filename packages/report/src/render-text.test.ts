import { expect, test } from "vitest";
import { renderTable, renderText } from "./render-text.js";

const columns = [
  { key: "method", title: "Method" },
  { key: "size", title: "Size", digits: 1, error: "sizeError" },
  { key: "bound", title: "Bound" },
];
const rows = [
  { method: "split", size: 12.34, sizeError: 0.21, bound: 2 / 3 },
  { method: "naive", size: Infinity, sizeError: Infinity, bound: null },
];
const empty = { title: "Title", findings: [], rows: [], columns, charts: [], notes: [], settings: {} };

test("a table aligns numbers on the right, with errors, infinities and gaps", () => {
  expect(renderTable({ rows, columns }).split("\n")).toEqual([
    "Method        Size   Bound",
    "──────  ──────────  ──────",
    "split   12.3 ± 0.2  0.6667",
    "naive            ∞       –",
  ]);
});

test("a bound can be rounded down", () => {
  const bounds = { rows: [{ p: 2 / 3 }, { p: 0.29 }], columns: [{ key: "p", title: "p", digits: 2, roundDown: true }] };
  expect(renderTable(bounds).split("\n").slice(2)).toEqual(["0.66", "0.29"]);
});

test("sentences wrap under their bullet, and details come last", () => {
  const text = renderText({ ...empty, findings: ["one two three four"], details: { backend: "wasm" } }, { width: 13 });
  expect(text).toBe("Title\n\n- one two\n  three four\n\nbackend: wasm\n");
});

test("control characters in a user's text do not reach the terminal", () => {
  const label = "a\u001b[2J\rb";
  const text = renderText({ ...empty, title: label, notes: [label], rows: [{ method: label }] });
  expect(text.replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
});
