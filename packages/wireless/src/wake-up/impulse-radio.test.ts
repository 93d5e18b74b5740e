import { estimateMean, Random } from "@cc/core";
import { expect, test } from "vitest";
import { expectMean } from "#testing";
import { drawImpulseChannel, RakeReceiver, receiveImpulses } from "./impulse-radio.js";

const random = new Random(1);
const TRIGGER = 9;
const spikes = Float32Array.from({ length: 10 * (60 - TRIGGER - 7) }, () => random.integer(2));
const dot = (a, b) => a.reduce((sum, value, at) => sum + value * b[at], 0);
const rakeOf = (channel, sent) =>
  new RakeReceiver(receiveImpulses(channel, TRIGGER, sent), TRIGGER, channel.noiseVariance);

test("a pulse arrives with a mean energy of 1, and the noise has the variance of the SNR", () => {
  const channels = Array.from({ length: 1000 }, () => drawImpulseChannel({ snrDb: 7, antennas: 1 }, random));
  expectMean(estimateMean(channels.map(({ taps: [gains] }) => dot(gains, gains))), 1);
  expectMean(estimateMean(channels.map(({ noise: [noise] }) => dot(noise, noise) / noise.length)), 10 ** -0.7);
});

test("over one clean path the rake returns the spikes, whatever the fade", () => {
  const values = rakeOf(drawImpulseChannel({ snrDb: 100, paths: 1 }, random), spikes).read();
  expect(values).toHaveLength(spikes.length);
  values.forEach((value, at) => expect(value).toBeCloseTo(spikes[at], 3));
});

test("echoes reach other lanes, which change from step to step, but never another step", () => {
  const channel = drawImpulseChannel({ snrDb: 100, fading: false }, random);
  const reached = [0, 1, 2].map((step) => {
    const alone = spikes.map((_, at) => +(at === 10 * step));
    const places = [...rakeOf(channel, alone).read()].flatMap((value, at) => (value > 0.01 ? at - 10 * step : []));
    expect(places.length).toBeGreaterThan(2);
    expect(places.every((lane) => lane >= 0 && lane < 10)).toBe(true);
    return places.join();
  });
  expect(new Set(reached).size).toBeGreaterThan(1);
});

test("transpose is the transpose", () => {
  const channel = drawImpulseChannel({}, random);
  const slopes = spikes.map(() => random.normal());
  const [rake, silent] = [spikes, spikes.map(() => 0)].map((sent) => rakeOf(channel, sent));
  const forward = dot(rake.read(), slopes) - dot(silent.read(), slopes);
  expect(dot(rake.transpose(channel, slopes), spikes)).toBeCloseTo(forward, 3);
});

test("unknown or impossible conditions are refused", () => {
  expect(() => drawImpulseChannel({ paths: 4 }, random)).toThrow(/paths is 4/);
  expect(() => drawImpulseChannel({ snr: 4 }, random)).toThrow(/snr is not an option/);
});
