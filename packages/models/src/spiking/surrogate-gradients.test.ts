import { Random } from "@cc/core";
import { expect, test } from "vitest";
import { loadBackend, quietNativeLog } from "../backend.js";
import { COUNT_SCALE, LEAK, SHARPNESS } from "./neurons.js";
import { surrogateGradients } from "./surrogate-gradients.js";

const random = new Random(5);
const widths = [4, 5, 2, 5, 3];
const draws = (length, draw) => Float32Array.from({ length }, draw);
const matrices = widths.slice(1).map((width, depth) => draws((widths[depth] + 1) * width, () => 0.2 + random.normal()));
// The second lane leaks into the first, so the map differs from its transpose.
const channel = {
  send: (spikes) => spikes.map((spike, at) => 0.9 * spike + (at % 2 ? 0 : 0.4 * spikes[at + 1])),
  sendBack: (slopes) => slopes.map((slope, at) => 0.9 * slope + (at % 2 ? 0.4 * slopes[at - 1] : 0)),
};
const batch = [6, 1, 9].map((steps, label) => ({ events: draws(4 * steps, () => random.integer(2)), label, channel }));

/** The loss's slope in one weight, carried forwards beside each value as [value, slope]. */
function slowSlope({ events, label }, layer, place) {
  const dense = (depth, inputs) =>
    Array.from({ length: widths[depth + 1] }, (_, unit) =>
      [...inputs, [1, 0]].reduce(
        ([sum, sumSlope], [value, slope], row) => {
          const at = row * widths[depth + 1] + unit;
          const weight = matrices[depth][at];
          return [sum + weight * value, sumSlope + weight * slope + (depth === layer && at === place ? value : 0)];
        },
        [0, 0],
      ),
    );
  const states = [0, 1, 2].map((depth) => Array.from({ length: widths[depth + 1] }, () => [0, 0]));
  const spiking = (depth, inputs) =>
    dense(depth, inputs).map((current, unit) => {
      const [potential, slope] = current.map((part, at) => part + LEAK * states[depth][unit][at]);
      const spike = Number(potential >= 1);
      states[depth][unit] = [potential - spike, slope];
      return [spike, slope / (1 + SHARPNESS * Math.abs(potential - 1)) ** 2];
    });
  let counts = Array(5).fill([0, 0]);
  for (let start = 0; start < events.length; start += 4) {
    const inputs = Array.from(events.subarray(start, start + 4), (event) => [event, 0]);
    const sent = spiking(1, spiking(0, inputs));
    const [values, slopes] = [0, 1].map((part) => channel.send(sent.map((pair) => pair[part])));
    const received = values.map((value, lane) => [value, slopes[lane]]);
    counts = spiking(2, received).map((pair, unit) => pair.map((part, at) => counts[unit][at] + COUNT_SCALE * part));
  }
  const logits = dense(3, counts);
  const total = logits.reduce((sum, [logit]) => sum + Math.exp(logit), 0);
  return logits.reduce((sum, [logit, slope]) => sum + (slope * Math.exp(logit)) / total, -logits[label][1]);
}

test("the batched backward pass equals a forward one, weight by weight, on examples of unequal length", async () => {
  quietNativeLog();
  const gradients = surrogateGradients(await loadBackend(), { widths, matrices }, batch);
  matrices.forEach((matrix, layer) => {
    expect(Math.max(...gradients[layer].map(Math.abs))).toBeGreaterThan(0.01);
    matrix.forEach((_, place) => {
      const slow = batch.reduce((sum, example) => sum + slowSlope(example, layer, place), 0);
      expect(gradients[layer][place]).toBeCloseTo(slow, 4);
    });
  });
});
