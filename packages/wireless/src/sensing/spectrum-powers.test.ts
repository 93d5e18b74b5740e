import { estimateMean, Random } from "@cc/core";
import { expect, test } from "vitest";
import { errorOf, expectMean } from "#testing";
import { sampleMulticoset } from "./multicoset.js";
import { matchedPowers, recoverPowers, sampleCovariance } from "./spectrum-powers.js";

// The differences of these cosets cover every lag, so the covariance determines all 13 powers.
const sampler = { subbands: 13, cosets: [0, 1, 3, 9] };
const observe = (powers, snapshots, seed) =>
  sampleCovariance(sampleMulticoset(powers, { sampler, snapshots, random: new Random(seed) }));

test("the covariance of (1, 2 + j) packs as its diagonal and √2 times the parts of 2 − j", () => {
  expect([...sampleCovariance([[1, 0, 2, 1]])]).toEqual([1, 2 * Math.SQRT2, -Math.SQRT2, 5]);
});

test("four cosets recover six busy subbands", () => {
  const powers = [0, 8, 0, 0, 3, 20, 0, 5, 0, 0, 12, 0, 4];
  const { data } = recoverPowers([observe(powers, 60_000, 1)], sampler);
  powers.forEach((power, subband) => expect(Math.abs(data[subband] - power)).toBeLessThan(0.3));
});

test("in noise alone, many recovered powers are exactly 0, and matched powers average 1", () => {
  const covariances = Array.from({ length: 300 }, (_, seed) => observe(Array(13).fill(0), 16, seed));
  const recovered = recoverPowers(covariances, sampler).data;
  expect(Math.min(...recovered)).toBe(0);
  expect(recovered.filter((power) => power === 0).length).toBeGreaterThan(recovered.length / 3);
  expectMean(estimateMean(matchedPowers(covariances, sampler).data.filter((_, at) => at % 13 === 5)), 1);
});

test("rows of the wrong shape are refused", () => {
  expect(errorOf(() => sampleCovariance([[1, 2, 3]])).message).toMatch(/an I and a Q/);
  expect(errorOf(() => recoverPowers([[1, 2]], sampler)).message).toMatch(/4 cosets give 16/);
});
