import { Random } from "@cc/core";
import { expect, test } from "vitest";
import { upTo } from "#testing";
import { squareSite } from "./beam-site.js";

const random = new Random(1);
const sweeps = upTo(4000).map(() => squareSite().drawSweep(random));
const inBox = (west, east, south, north) =>
  sweeps.filter(({ position: [x, y] }) => x >= west && x <= east && y >= south && y <= north);
const meanGains = (some) =>
  upTo(11).map((beam) => some.reduce((sum, { gains }) => sum + gains[beam - 1], 0) / some.length);
const bestOf = (gains) => gains.indexOf(Math.max(...gains));

test("users are outdoors, within the area", () => {
  expect(inBox(-70, 70, -20, 80)).toHaveLength(4000);
  expect(inBox(38, 62, 0, 24)).toHaveLength(0);
});

test("in the open, the best beam points at the user with about the free-space gain", () => {
  const ahead = meanGains(inBox(-2, 2, -8, 22));
  const freeSpace = (Math.sqrt(8) * 0.14) / (4 * Math.PI * 49);
  expect(bestOf(ahead)).toBe(5);
  expect(ahead[5] - 1.25e-4).toBeGreaterThan(0.85 * freeSpace);
  expect(ahead[5] - 1.25e-4).toBeLessThan(1.25 * freeSpace);
  expect(bestOf(meanGains(inBox(22, 28, -10, 0)))).toBe(10);
  expect(bestOf(meanGains(inBox(-28, -22, -10, 0)))).toBe(0);
});

test("behind a building, little is left but the noise's mean of 0.000125", () => {
  for (const gain of meanGains(inBox(45, 60, 69, 78))) expect(gain).toBeCloseTo(1.35e-4, 4);
});
