import { Random, takeRows, toMatrix } from "@cc/core";
import { expect, test } from "vitest";
import { findOverlap } from "./overlap.js";

const times = (length, make) => Array.from({ length }, (_, at) => make(at));

/** A random walk that may hold its value, as a logged signal does, and is rounded to a grid if there is one. */
function walk(length, random, { grid = 0, hold = 0 } = {}) {
  let value = 10 * random.normal();
  return times(length, () => {
    if (random.uniform() >= hold) value += 2 * random.normal();
    return grid ? grid * Math.round(value / grid) : value;
  });
}

test.each([
  [1, {}],
  [6, {}],
  [11, {}],
  [1, { grid: 1 }],
  [6, { grid: 1, hold: 0.5 }],
])("windows of one trace, %i apart, are found in any order: %o", (stride, kind) => {
  const random = new Random(stride);
  const trace = walk(200 * stride + 12, random, kind);
  const windows = toMatrix(
    times(200, (row) => trace.slice(row * stride, row * stride + 12)),
    "windows",
  );
  expect(findOverlap(takeRows(windows, random.permutation(200)))).toBe(12 - stride);
});

test.each([{}, { grid: 1 }, { grid: 8 }, { grid: 1, hold: 0.8 }, { hold: 0.9 }, { hold: 1 }])(
  "independent series are not accused, however often their values agree: %o",
  (kind) => {
    const random = new Random(5);
    for (const rows of [30, 300, 3000]) {
      for (let trial = 0; trial < 5; trial++) {
        const series = times(rows, () => walk(8, random, kind));
        expect(findOverlap(toMatrix(series, "series"))).toBe(0);
      }
    }
  },
);
