import { estimateMean, Random } from "@cc/core";
import { expect, test } from "vitest";
import { errorOf, expectMean } from "#testing";
import { drawSampler, drawSubbandPowers, sampleMulticoset } from "./multicoset.js";

test("a sampler keeps different cosets, and no more than the Nyquist rate has", () => {
  expect(drawSampler({ subbands: 12, cosets: 12 }, new Random(1)).cosets).toEqual([...Array(12).keys()]);
  expect(new Set(drawSampler({ subbands: 40, cosets: 12 }, new Random(1)).cosets).size).toBe(12);
  expect(errorOf(() => drawSampler({ subbands: 4, cosets: 5 }, new Random(1))).argument).toBe("cosets");
});

test("subbands are busy as often, and as strong, as asked", () => {
  const powers = drawSubbandPowers({ subbands: 20_000, occupancy: 0.2, snrDb: 5, shadowingDb: 4 }, new Random(2));
  const decibels = powers.filter((power) => power > 0).map((power) => 10 * Math.log10(power));
  expectMean(estimateMean(powers.map(Math.sign)), 0.2);
  expectMean(estimateMean(decibels), 5);
  expectMean(estimateMean(decibels.map((level) => (level - 5) ** 2)), 16);
});

test("a busy subband adds its share of power to each coset, and turns between cosets by its frequency", () => {
  const sampler = { subbands: 8, cosets: [1, 3] };
  const { data, rows } = sampleMulticoset([0, 16, 0, 0, 0, 0, 0, 0], {
    sampler,
    snapshots: 20_000,
    random: new Random(3),
  });
  const mean = (value) =>
    estimateMean(Array.from({ length: rows }, (_, row) => value(...data.subarray(4 * row, 4 * row + 4))));
  expectMean(
    mean((i, q) => i * i + q * q),
    1 + 16 / 8,
  );
  // Two samples later, a tone at an eighth of the rate has made a quarter turn.
  expectMean(
    mean((i, q, laterI, laterQ) => laterI * i + laterQ * q),
    0,
  );
  expectMean(
    mean((i, q, laterI, laterQ) => laterQ * i - laterI * q),
    2,
  );
});

test("powers in decibels are refused", () => {
  const options = { sampler: { subbands: 2, cosets: [0] }, snapshots: 1, random: new Random(1) };
  expect(errorOf(() => sampleMulticoset([0, -3], options))).toMatchObject({ argument: "powers", index: 1 });
  expect(errorOf(() => sampleMulticoset([0], options)).code).toBe("shape-mismatch");
});
