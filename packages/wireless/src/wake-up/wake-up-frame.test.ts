import { Random } from "@cc/core";
import { expect, test, vi } from "vitest";
import { drawWakeUpExample, WakeUpFrame } from "./wake-up-frame.js";

// The spikes are the first ten pixels, and a class's score is what its lane received.
const codec = {
  encode: (events) => events.filter((_, at) => at % 35 < 10),
  decode: (received) =>
    Float64Array.from({ length: 10 }, (_, lane) =>
      received.reduce((sum, value, at) => sum + value * (at % 10 === lane), 0),
    ),
};
const clean = { snrDb: 60, fading: false };
const uninformed = new Float64Array(10).fill(Math.log(10));
const frameOf = (seed, conditions = {}, used = codec) => new WakeUpFrame(used, conditions, new Random(seed));

test("on a clean channel the correlator peaks as the wake-up signal ends, and the radio is on two steps later", () => {
  for (let seed = 0; seed < 20; seed++) {
    const frame = frameOf(seed, clean);
    const { trigger, correlations, scores } = frame.transmit(2);
    expect(correlations.indexOf(Math.max(...correlations))).toBe(trigger + 1);
    expect(Math.max(...correlations.map(Math.abs))).toBeLessThanOrEqual(1);
    expect(frame.transmit(2).receive(correlations[trigger + 1] - 1e-9)).toEqual({
      energy: 60 - trigger - 3,
      scores,
    });
  }
});

test("a radio that never wakes spends nothing and says nothing, and one that is always on spends the frame", () => {
  const frame = frameOf(1);
  expect(frame.transmit(2).receive(1)).toEqual({ energy: 0, scores: null });
  expect(frame.transmit(2).receive(-Infinity)).toEqual({ energy: 60, scores: frame.transmit(2).scores });
  expect(frame.transmit(1e6).receive(-Infinity)).toEqual({ energy: 60, scores: uninformed });
});

test("the decoder has something to go by exactly when the radio is on for the pilots", () => {
  const informed = Array.from({ length: 200 }, (_, seed) => frameOf(seed, { snrDb: -5 })).flatMap((frame) => {
    const { energy, scores } = frame.transmit(2).receive(0.35);
    if (scores === null) return [];
    const inTime = 60 - energy <= frame.transmit(2).trigger + 5;
    expect(scores).toEqual(inTime ? frame.transmit(2).scores : uninformed);
    return inTime;
  });
  expect(new Set(informed).size).toBe(2);
});

test("thresholds share their work, and get what each would get alone", () => {
  for (let seed = 0; seed < 10; seed++) {
    const decode = vi.fn(codec.decode);
    const shared = frameOf(seed, {}, { ...codec, decode });
    const triggers = new Set();
    for (const sensing of [4, 0, 2, 2.01]) {
      triggers.add(shared.transmit(sensing).trigger);
      for (const wakeUp of [0.6, 0.2]) {
        expect(shared.transmit(sensing).receive(wakeUp)).toEqual(frameOf(seed).transmit(sensing).receive(wakeUp));
      }
    }
    expect(decode).toHaveBeenCalledTimes(triggers.size);
  }
});

test("a training example carries a step of spikes for each step of events", () => {
  const { events, channel } = drawWakeUpExample({ ...clean, paths: 1 }, new Random(1));
  const spikes = codec.encode(events);
  expect(channel.send(spikes).map((value) => Math.abs(Math.round(value)))).toEqual(spikes);
  expect(channel.sendBack(spikes).map((value) => Math.abs(Math.round(value)))).toEqual(spikes);
});
