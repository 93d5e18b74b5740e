import { expect, test } from "vitest";
import { traceRays } from "./rays.js";

const station = [0, 0, 30];
const user = [0, 40, 1];

test("open ground gives the direct path and its mirror image", () => {
  expect(traceRays(station, user, [], 0.14)).toEqual([
    { length: Math.sqrt(40 ** 2 + 29 ** 2), factor: 1, eastward: 0 },
    { length: Math.sqrt(40 ** 2 + 31 ** 2), factor: -0.5, eastward: 0 },
  ]);
});

test("a wall reflects only where the bounce lands on it", () => {
  const beside = (from, height) => traceRays(station, user, [{ low: [10, from], high: [20, 60], height }], 0.14);
  const length = Math.sqrt(20 ** 2 + 40 ** 2 + 29 ** 2);
  expect(beside(0, 16)[2]).toEqual({ length, factor: -0.5, eastward: 20 / length });
  expect(beside(0, 15)).toHaveLength(2);
  expect(beside(21, 16)).toHaveLength(2);
});

test("a roof that grazes the path halves it, and a taller one stops nearly all", () => {
  const behind = (height) => traceRays(station, user, [{ low: [-5, 10], high: [5, 20], height }], 0.14);
  expect(behind(15.4)[0].factor).toBe(1);
  expect(behind(15.5001)[0].factor).toBeCloseTo(0.5, 2);
  expect(behind(25)).toHaveLength(1);
  expect(behind(25)[0].factor).toBeLessThan(0.03);
});
