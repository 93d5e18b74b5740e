import { expect, test } from "vitest";
import { linkTable, pathLossDb, spectralEfficiency } from "./link.js";

const noiseDbm = 10 * Math.log10(10 ** -10.5 + 10 ** -10.7);

test("path loss is that of free space, and finite under the mast", () => {
  expect(pathLossDb(1000)).toBeCloseTo(32.448 + 20 * Math.log10(2655), 2);
  expect(pathLossDb(0)).toBe(pathLossDb(1));
});

test("an SINR of 8 gives 1 bit/s/Hz, one of 24 gives 2, and none gives more than 9.6", () => {
  expect(spectralEfficiency(noiseDbm + 10 * Math.log10(8))).toBeCloseTo(1, 12);
  expect(spectralEfficiency(noiseDbm + 10 * Math.log10(24))).toBeCloseTo(2, 12);
  expect(spectralEfficiency(0)).toBe(9.6);
});

test("power makes up for path loss until its cap, and the CQI follows the pilot", () => {
  const table = linkTable({ baseDbm: -70, compensation: 1, maxDbm: 20, pilotDbm: 14 }, 16);
  // −70 dBm arrives: the SINR is 1939.6, and 5000 · log₂(1 + 1939.6/8) / 16 is 2477.3.
  expect([600, 900].map((step) => table.bitsPerBlock[step])).toEqual([2477, 2477]);
  expect(table.bitsPerBlock[1000]).toBe(1455);
  expect(table.millijoulesPerBlock[700]).toBeCloseTo(0.001 / 16, 12);
  expect(table.millijoulesPerBlock[1000]).toBeCloseTo(0.1 / 16, 12);
  // The pilot supports 9.6, 2.82 and 0.085 bit/s/Hz.
  expect([600, 1000, 1200].map((step) => table.cqi[step])).toEqual([15, 10, 0]);
});
