import { expect, test } from "vitest";
import { selectBeams } from "./select-beams.js";

test.each([
  [0, { size: 0, loss: 1 }],
  [0.1, { size: 1, loss: 0.25 }],
  [0.5, { size: 2, loss: 0.25 }],
  [Infinity, { size: 3, loss: 0 }],
])("a threshold of %d keeps the beams at or below it", (threshold, expected) => {
  expect(selectBeams([0.1, 0.9, 0.4], [3, 4, 2], threshold)).toEqual(expected);
});

test("the full set loses nothing even where there is no signal", () => {
  expect(selectBeams([0, 1], [0, 0], 1).loss).toBe(0);
});

test("decibels, NaN and unequal lengths are refused", () => {
  expect(() => selectBeams([0, 1], [-70, -60], 1)).toThrow(/Convert dB/);
  expect(() => selectBeams([0, NaN], [1, 2], 1)).toThrow(/scores at index 1/);
  expect(() => selectBeams([0], [1, 2], 1)).toThrow(/has 1 rows/);
});
