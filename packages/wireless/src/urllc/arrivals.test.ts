import { expect, test } from "vitest";
import { framesOfArrivals } from "./arrivals.js";

const options = { slots: 4, slotLength: 0.1 };

test("times in any order fall into their slots, with empty frames kept and shared slots counted", () => {
  const { patterns, merged } = framesOfArrivals([1.2, 0.3, 0.1, 0.15, -0.1], options);
  expect([...patterns]).toEqual([0b1000, 0b1010, 0, 0, 0b0001]);
  expect(merged).toBe(1);
});

test("times on the edges of 125 µs slots since 1970 each get their own", () => {
  const times = Array.from({ length: 4000 }, (_, slot) => Number(`1700000000.${String(125 * slot).padStart(6, "0")}`));
  const { patterns, merged } = framesOfArrivals(times, { slots: 4, slotLength: 0.000125 });
  expect([merged, patterns.length, new Set(patterns)]).toEqual([0, 1000, new Set([15])]);
});

test("a slot length in the wrong unit, and NaN, are refused", () => {
  expect(() => framesOfArrivals([0, 1e9], options)).toThrow("the limit is 1000000");
  expect(() => framesOfArrivals([1e18], options)).toThrow("too short");
  expect(() => framesOfArrivals([0, NaN], options)).toThrow("times at index 1");
});
