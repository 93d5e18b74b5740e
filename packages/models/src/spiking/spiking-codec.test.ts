import { Random } from "@cc/core";
import { expect, test } from "vitest";
import { loadBackend } from "../backend.js";
import { trainSpikingCodec } from "./spiking-codec.js";

const shape = { inputs: 6, lanes: 3, classes: 3, hidden: 12, batchSize: 16, learningRate: 0.03, seed: 1 };

/** Two of six inputs fire more often, and the label says which. */
function draw(random) {
  const label = random.integer(3);
  const rate = (at) => (Math.floor((at % 6) / 2) === label ? 0.4 : 0.1);
  const events = Float32Array.from(
    { length: 6 * (15 + random.integer(10)) },
    (_, at) => +(random.uniform() < rate(at)),
  );
  const send = (spikes) => spikes.map((spike) => spike + 0.3 * random.normal());
  return { events, label, channel: { send, sendBack: (slopes) => slopes } };
}

function accuracy(codec) {
  const random = new Random(2);
  const right = Array.from({ length: 300 }, () => draw(random)).filter(({ events, label, channel }) => {
    const scores = codec.decode(channel.send(codec.encode(events)));
    return scores[label] === Math.min(...scores);
  });
  return right.length / 300;
}

test("training takes the pair from guessing to classifying, through a noisy channel", async () => {
  expect(accuracy(await trainSpikingCodec(draw, { ...shape, steps: 1 }))).toBeLessThan(0.6);
  expect(accuracy(await trainSpikingCodec(draw, { ...shape, steps: 100 }))).toBeGreaterThan(0.9);
});

test("the seed decides the weights, only spikes are sent, and no tensor is left", async () => {
  const { tf, name } = await loadBackend();
  const before = tf.memory().numTensors;
  const codecs = await Promise.all([1, 1, 2].map((seed) => trainSpikingCodec(draw, { ...shape, steps: 3, seed })));
  const { events } = draw(new Random(3));
  const [first, again, other] = codecs.map((codec) => codec.decode(codec.encode(events)));
  expect(first).toEqual(again);
  expect(first).not.toEqual(other);
  expect(first.reduce((sum, score) => sum + Math.exp(-score), 0)).toBeCloseTo(1, 10);
  expect(new Set(codecs[0].encode(events))).toEqual(new Set([0, 1]));
  expect(codecs[0].backend).toBe(name);
  expect(tf.memory().numTensors).toBe(before);
});

test("bad input is named", async () => {
  const train = (change) => trainSpikingCodec((random) => ({ ...draw(random), ...change }), { ...shape, steps: 1 });
  await expect(trainSpikingCodec(draw, { ...shape, lanes: 0 })).rejects.toThrow(/lanes is 0/);
  await expect(train({ label: 3 })).rejects.toThrow(/label/);
  await expect(train({ events: new Float32Array(7) })).rejects.toThrow(/Give 6 for each step/);
  await expect(train({ events: new Float32Array(0) })).rejects.toThrow(/events is empty/);
  const broken = { send: (spikes) => spikes.map(() => NaN), sendBack: (slopes) => slopes };
  await expect(train({ channel: broken })).rejects.toThrow(/diverged/);
  const codec = await train({});
  expect(() => codec.decode(Float32Array.of(0, NaN, 0))).toThrow(/received at index 1 is NaN/);
});
