import { estimateMean, Random } from "@cc/core";
import { expect, test } from "vitest";
import { errorOf, expectMean } from "#testing";
import { apsk8, psk } from "./constellations.js";
import { drawChannel, drawLabels, noiseVariance, transmit } from "./iq-channel.js";

const perfect = { amplitudeImbalance: 0, phaseImbalance: 0, phase: 0 };

test("the imbalance shears the plane, and the phase then turns it", () => {
  const channel = { amplitudeImbalance: 0.1, phaseImbalance: Math.PI / 6, phase: Math.PI / 2 };
  const symbols = { constellation: psk(4), labels: [0, 1] };
  const { data } = transmit(symbols, { channel, noiseVariance: 0, random: new Random(1) });
  const cosine = Math.sqrt(3) / 2;
  [0.45, 1.1 * cosine, -0.9 * cosine, -0.55].forEach((value, at) => expect(data[at]).toBeCloseTo(value, 12));
});

test("I and Q each get half of the noise, independently", () => {
  const symbols = { constellation: psk(2), labels: new Int32Array(20_000) };
  const { data } = transmit(symbols, { channel: perfect, noiseVariance: 0.3, random: new Random(1) });
  const meanOf = (value) =>
    estimateMean(Array.from(symbols.labels, (_, row) => value(data[2 * row] - 1, data[2 * row + 1])));
  expectMean(
    meanOf((i) => i * i),
    0.15,
  );
  expectMean(
    meanOf((_, q) => q * q),
    0.15,
  );
  expectMean(
    meanOf((i, q) => i * q),
    0,
  );
});

test("channel states have the means of their distributions", () => {
  const random = new Random(1);
  const channels = Array.from({ length: 5000 }, () => drawChannel(random));
  const means = { amplitudeImbalance: (0.15 * 5) / 7, phaseImbalance: ((Math.PI / 12) * 5) / 7, phase: Math.PI };
  for (const [key, mean] of Object.entries(means)) expectMean(estimateMean(channels.map((state) => state[key])), mean);
});

test("labels are uniform and independent, not balanced", () => {
  const labels = drawLabels(20_000, 8, new Random(1));
  expect(new Set(labels)).toEqual(new Set([0, 1, 2, 3, 4, 5, 6, 7]));
  expectMean(estimateMean(labels), 3.5);
  expectMean(estimateMean(labels.slice(1).map((label, at) => Number(label === labels[at]))), 1 / 8);
});

test("decibels convert to the total noise variance", () => {
  expect(noiseVariance(5)).toBeCloseTo(0.316, 3);
  expect(noiseVariance(8)).toBeCloseTo(0.158, 3);
});

test("bad input is named", () => {
  const options = { channel: perfect, noiseVariance: 0.1, random: new Random(1) };
  const send = (symbols, changes = {}) =>
    errorOf(() => transmit({ constellation: apsk8(), labels: [0], ...symbols }, { ...options, ...changes }));
  expect(send({ labels: [0, 8] })).toMatchObject({ code: "unknown-label", index: 1 });
  expect(send({ constellation: [[1, 2, 3]] }).code).toBe("shape-mismatch");
  expect(send({ constellation: [[1, NaN]] })).toMatchObject({ argument: "constellation", column: 1 });
  expect(send({}, { noiseVariance: -1 }).argument).toBe("noiseVariance");
  expect(send({}, { random: undefined }).argument).toBe("random");
  expect(send({}, { channel: { ...perfect, phase: NaN } }).argument).toBe("channel.phase");
  expect(errorOf(() => noiseVariance(NaN)).argument).toBe("snrDb");
  expect(errorOf(() => drawLabels(-1, 8, options.random)).argument).toBe("count");
});
