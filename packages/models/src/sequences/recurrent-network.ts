import type { Matrix, Random } from "@cc/core";
import type { Backend, Stack } from "../backend.js";
import { contextWidth, stepInputs, stepWidth, type Framing } from "./features.js";
import { Mixture } from "./mixture.js";

// The context c starts the state, and each step's input x moves it on:
//   state   = relu(c·encode)
//   gate    = sigmoid(state·gate + x·gateInput)
//   offer   = relu(state·offer + x·offerInput)
//   state   = state + gate ⊙ (offer − state)
//   outputs = relu(state·head + x·headInput)·output + x·outputInput
// Every input ends in a constant, so there are no separate biases. The backward pass is written out, since the
// gradients of tfjs-core do not load in Node without the whole of tfjs-layers.

export const MATRICES = [
  "encode",
  "gate",
  "gateInput",
  "offer",
  "offerInput",
  "head",
  "headInput",
  "output",
  "outputInput",
] as const;
type Name = (typeof MATRICES)[number];
export type Weights<Value = Float32Array> = Record<Name, Value>;

export interface Architecture extends Framing {
  readonly hidden: number;
  readonly components: number;
}

export function mapWeights<Value>(make: (name: Name) => Value): Weights<Value> {
  return Object.fromEntries(MATRICES.map((name) => [name, make(name)])) as Weights<Value>;
}

export function shapeOf(name: Name, architecture: Architecture): [rows: number, columns: number] {
  const { hidden, components } = architecture;
  const rows =
    name === "encode" ? contextWidth(architecture) : name.endsWith("Input") ? stepWidth(architecture) : hidden;
  return [rows, name.startsWith("output") ? 3 * components : hidden];
}

/** The components start apart and fairly narrow, or they would all settle on the commonest mode. */
export function initialWeights(architecture: Architecture, random: Random): Weights {
  const weights = mapWeights((name) => {
    const [rows, columns] = shapeOf(name, architecture);
    const spread = (name.startsWith("output") ? 0.1 : name === "encode" ? 0.5 : 1) / Math.sqrt(rows);
    return Float32Array.from({ length: rows * columns }, () => spread * random.normal());
  });
  const { components } = architecture;
  const constant = 3 * 3 * components;
  for (let at = 0; at < components; at++) {
    weights.outputInput[constant + components + at] = (3 * (at + 0.5)) / components - 1.5;
    weights.outputInput[constant + 2 * components + at] = -1;
  }
  return weights;
}

/** What one step computed. */
interface Step {
  readonly inputs: Stack;
  readonly gate: Stack;
  /** The offer less the state before. */
  readonly change: Stack;
  readonly offer: Stack;
  readonly state: Stack;
}

/** The network's weights as tensors. Make and use it within one `backend.run`. */
export class RecurrentNetwork {
  readonly #backend: Backend;
  readonly #architecture: Architecture;
  readonly #weights: Weights<Stack>;

  constructor(backend: Backend, architecture: Architecture, weights: Weights) {
    this.#backend = backend;
    this.#architecture = architecture;
    this.#weights = mapWeights((name) => this.#stack(weights[name], shapeOf(name, architecture)[1]));
  }

  encode(contexts: Float32Array): Stack {
    return this.#backend.matMul(this.#stack(contexts, contextWidth(this.#architecture)), this.#weights.encode, {
      relu: true,
    });
  }

  advance(before: Stack, paths: Matrix, step: number): Step {
    const { tf } = this.#backend;
    const inputs = this.#stack(stepInputs(paths, step), stepWidth(this.#architecture));
    const gate = tf.sigmoid(this.#layer("gate", before, inputs));
    const offer = tf.relu(this.#layer("offer", before, inputs));
    const change = tf.sub<Stack>(offer, before);
    return { inputs, gate, offer, change, state: tf.add(before, tf.mul(gate, change)) };
  }

  /** The mixture's parameters for the step, a row for each path. */
  emit({ state, inputs }: Step): { head: Stack; outputs: Float32Array } {
    const head = this.#backend.tf.relu(this.#layer("head", state, inputs));
    return { head, outputs: this.#layer("output", head, inputs).dataSync<"float32">() };
  }

  /** The gradient of −log-likelihood, summed over the paths and their steps, by backpropagation through time. */
  gradients(contexts: Float32Array, paths: Matrix): Weights {
    const { tf, matMul, reluSlope } = this.#backend;
    const first = this.encode(contexts);
    const steps: Step[] = [];
    for (let step = 0; step < this.#architecture.horizon; step++) {
      steps.push(this.advance(steps.at(-1)?.state ?? first, paths, step));
    }
    const sums = mapWeights((name) => new Float32Array(this.#weights[name].size));
    const accumulate = (name: Name, transposed: Stack, slope: Stack): void => {
      const values = matMul(transposed, slope).dataSync();
      const sum = sums[name];
      for (let at = 0; at < sum.length; at++) sum[at] += values[at];
    };
    const flip = (stack: Stack): Stack => tf.transpose(stack, [0, 2, 1]);
    const { gate, offer, head, output } = this.#weights;
    const back = { gate: flip(gate), offer: flip(offer), head: flip(head), output: flip(output) };

    let later: Stack = tf.zerosLike(first);
    let after = flip(steps[steps.length - 1].state);
    for (let step = steps.length - 1; step >= 0; step--) {
      const own = steps[step];
      const inputs = flip(own.inputs);
      /** Adds a layer's gradients, and returns the slope in its first argument. */
      const through = (name: keyof typeof back, argument: Stack, slope: Stack): Stack => {
        accumulate(name, argument, slope);
        accumulate(`${name}Input`, inputs, slope);
        return matMul(slope, back[name]);
      };
      const { head, outputs } = this.emit(own);
      const toHead = through("output", flip(head), this.#slopes(outputs, paths, step));
      const toState = tf.add<Stack>(later, through("head", after, tf.mul(toHead, reluSlope(head))));
      const gated = tf.mul<Stack>(toState, own.gate);
      const kept = tf.sub<Stack>(toState, gated);
      after = flip(steps[step - 1]?.state ?? first);
      const viaGate = through("gate", after, tf.mul(tf.mul(kept, own.gate), own.change));
      const viaOffer = through("offer", after, tf.mul(gated, reluSlope(own.offer)));
      later = tf.add(kept, tf.add(viaGate, viaOffer));
    }
    accumulate(
      "encode",
      flip(this.#stack(contexts, contextWidth(this.#architecture))),
      tf.mul(later, reluSlope(first)),
    );
    return sums;
  }

  #slopes(outputs: Float32Array, { data, rows, columns }: Matrix, step: number): Stack {
    const mixture = new Mixture(this.#architecture.components);
    const slopes = new Float32Array(outputs.length);
    for (let row = 0; row < rows; row++)
      mixture.read(outputs, row).writeSlopes(data[row * columns + step + 2], slopes, row);
    return this.#stack(slopes, 3 * mixture.components);
  }

  #layer(name: "gate" | "offer" | "head" | "output", argument: Stack, inputs: Stack): Stack {
    const { tf, matMul } = this.#backend;
    return tf.add(matMul(argument, this.#weights[name]), matMul(inputs, this.#weights[`${name}Input`]));
  }

  #stack(values: Float32Array, columns: number): Stack {
    return this.#backend.tf.tensor3d(values, [1, values.length / columns, columns]);
  }
}
