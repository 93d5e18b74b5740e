import type { Backend, Stack } from "../backend.js";
import { COUNT_SCALE, countSpikes, fire, fireBackward } from "./neurons.js";

/** What lies between the encoder and the decoder in one example. All arrays have a row of lanes for each step. */
export interface SpikeChannel {
  /** What the decoder receives. It must be linear in the spikes, plus noise. */
  send(spikes: Float32Array): Float32Array;
  /** The transpose of that linear map, which carries the loss's slopes back to the encoder. */
  sendBack(slopes: Float32Array): Float32Array;
}

/** One labelled stream of events, with the channel that it meets. */
export interface SpikingExample {
  /** A row of inputs for each step. Examples may differ in their number of steps. */
  readonly events: Float32Array;
  readonly label: number;
  readonly channel: SpikeChannel;
}

/** The layers, by their depth: two of the encoder, one of the decoder, and a linear read-out of its spike counts. */
export const [ENCODER, LANES, DECODER, READOUT] = [0, 1, 2, 3];

/** The layers' widths, inputs first, and a matrix for each layer, whose last row is the bias. */
export interface SpikingWeights {
  readonly widths: readonly number[];
  readonly matrices: readonly Float32Array[];
}

/**
 * The surrogate gradient of the cross-entropy, summed over a batch, for each layer. No layer feeds back on itself, so
 * one product serves every step of every example, and only the neurons' own memory needs a loop over time.
 */
export function surrogateGradients(
  backend: Backend,
  { widths, matrices }: SpikingWeights,
  batch: readonly SpikingExample[],
): Float32Array[] {
  const { tf, matMul } = backend;
  const starts = [0];
  for (const { events } of batch) starts.push(starts[starts.length - 1] + events.length / widths[0]);
  const steps = starts[batch.length];
  const part = (all: Float32Array, example: number): Float32Array =>
    all.subarray((starts[example] * all.length) / steps, (starts[example + 1] * all.length) / steps);
  const stack = (values: Float32Array, width: number): Stack => tf.tensor3d(values, [1, values.length / width, width]);
  const gradients: Float32Array[] = [];

  backend.run(() => {
    const weights = matrices.map((matrix, depth) => stack(matrix.subarray(0, -widths[depth + 1]), widths[depth + 1]));
    const inputs: Stack[] = [];
    const potentials: Float32Array[] = [];
    const forward = (depth: number, values: Float32Array): Stack => {
      inputs[depth] = stack(values, widths[depth]);
      return tf.add(matMul(inputs[depth], weights[depth]), matrices[depth].subarray(-widths[depth + 1]));
    };
    const spikesOf = (depth: number, values: Float32Array): Float32Array => {
      potentials[depth] = forward(depth, values).dataSync<"float32">();
      const spikes = new Float32Array(potentials[depth].length);
      batch.forEach((_, at) => fire(part(potentials[depth], at), widths[depth + 1], part(spikes, at)));
      return spikes;
    };
    /** Notes a layer's gradient, and gives the slopes in its inputs. */
    const backward = (depth: number, slopes: Float32Array): (() => Float32Array) => {
      const width = widths[depth + 1];
      if (depth < READOUT) batch.forEach((_, at) => fireBackward(part(slopes, at), width, part(potentials[depth], at)));
      const tensor = stack(slopes, width);
      const gradient = (gradients[depth] = new Float32Array(matrices[depth].length));
      gradient.set(matMul(inputs[depth], tensor, { transposeA: true }).dataSync());
      for (let start = 0, bias = gradient.length - width; start < slopes.length; start += width) {
        for (let unit = 0; unit < width; unit++) gradient[bias + unit] += slopes[start + unit];
      }
      return () => matMul(tensor, weights[depth], { transposeB: true }).dataSync<"float32">();
    };

    const [hidden, classes] = widths.slice(READOUT);
    const sent = spikesOf(LANES, spikesOf(ENCODER, join(batch.map(({ events }) => events))));
    const spikes = spikesOf(DECODER, join(batch.map(({ channel }, at) => channel.send(part(sent, at)))));
    const logits = forward(READOUT, join(batch.map((_, at) => countSpikes(part(spikes, at), hidden))));
    const errors = tf.softmax(logits).dataSync<"float32">();
    batch.forEach(({ label }, at) => errors[at * classes + label]--);

    const toCounts = backward(READOUT, errors)().map((slope) => slope * COUNT_SCALE);
    const toSpikes = new Float32Array(spikes.length);
    batch.forEach((_, at) => {
      const row = toCounts.subarray(at * hidden, (at + 1) * hidden);
      for (let step = starts[at]; step < starts[at + 1]; step++) toSpikes.set(row, step * hidden);
    });
    const toReceived = backward(DECODER, toSpikes)();
    const toSent = join(batch.map(({ channel }, at) => channel.sendBack(part(toReceived, at))));
    backward(ENCODER, backward(LANES, toSent)());
  });
  return gradients;
}

function join(parts: readonly Float32Array[]): Float32Array {
  const all = new Float32Array(parts.reduce((length, part) => length + part.length, 0));
  let start = 0;
  for (const part of parts) {
    all.set(part, start);
    start += part.length;
  }
  return all;
}
