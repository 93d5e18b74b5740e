import { rowOf } from "@cc/core";
import { expect, test } from "vitest";
import { errorOf } from "#testing";
import { apsk8, psk, qam } from "./constellations.js";

const pointsOf = (constellation) =>
  Array.from({ length: constellation.rows }, (_, at) => [...rowOf(constellation, at)]);

test.each([
  ["BPSK", psk(2), 2],
  ["3-PSK", psk(3), 3],
  ["8-PSK", psk(8), 8],
  ["4-QAM", qam(4), 4],
  ["256-QAM", qam(256), 256],
  ["8-APSK", apsk8(), 8],
])("%s has distinct points, zero mean and unit mean power", (_, constellation, order) => {
  const points = pointsOf(constellation);
  expect(new Set(points.map(String)).size).toBe(order);
  expect(points.reduce((sum, [i, q]) => sum + i * i + q * q, 0) / order).toBeCloseTo(1, 12);
  for (const axis of [0, 1]) expect(points.reduce((sum, point) => sum + point[axis], 0)).toBeCloseTo(0, 12);
});

test("PSK runs anticlockwise, with exact zeros on the axes", () => {
  expect([...psk(4).data]).toEqual([1, 0, 0, 1, -1, 0, 0, -1]);
});

test("QAM labels count up Q, then along I", () => {
  pointsOf(qam(64)).forEach(([i, q], label) => {
    expect((8 * (i * Math.sqrt(42) + 7)) / 2 + (q * Math.sqrt(42) + 7) / 2).toBeCloseTo(label, 10);
  });
});

test("8-APSK has the paper's radii and angles", () => {
  const points = pointsOf(apsk8());
  const degrees = points.map(([i, q]) => Math.round((Math.atan2(q, i) * 180) / Math.PI));
  expect(degrees).toEqual([45, 135, -45, -135, 0, 90, 180, -90]);
  points.forEach(([i, q], label) => expect(Math.hypot(i, q)).toBeCloseTo(label < 4 ? 0.650115 : 1.255926, 6));
});

test("an order that has no constellation is refused", () => {
  for (const order of [1, 2.5, NaN, 2 ** 30, "4"]) expect(errorOf(() => psk(order)).argument).toBe("order");
  for (const order of [1, 8, 9, 32, 4 ** 15]) expect(errorOf(() => qam(order)).message).toMatch(/power of 4/);
});
