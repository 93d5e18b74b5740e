import {
  checkFiniteMatrix,
  ConformalError,
  createMatrix,
  parseOptions,
  toFloat64,
  toMatrix,
  type Matrix,
  type MatrixLike,
  type Random,
  type Vector,
} from "@cc/core";
import * as z from "zod";

/** A transmitter's I/Q imbalance and a link's phase. One state holds for both the pilots and the payload. */
export interface IqChannel {
  /** The I branch has gain 1 + this, and the Q branch 1 − this. */
  readonly amplitudeImbalance: number;
  /** How far each branch leans toward the other, in radians. */
  readonly phaseImbalance: number;
  /** The rotation of the whole plane, in radians. */
  readonly phase: number;
}

export interface TransmitOptions {
  readonly channel: IqChannel;
  /** The total over I and Q, so each gets half. */
  readonly noiseVariance: number;
  readonly random: Random;
}

const finite = z.number({ error: "must be a finite number" });
const wholeFrom = (least: number): z.ZodInt => {
  const rule = { error: `must be a whole number of at least ${least}` };
  return z.int(rule).min(least, rule);
};
const labelsSchema = z.object({ count: wholeFrom(0), order: wholeFrom(1) });
const transmitSchema = z.strictObject({
  channel: z.object({ amplitudeImbalance: finite, phaseImbalance: finite, phase: finite }),
  noiseVariance: finite.min(0, { error: "must not be negative" }),
  random: z.custom<Random>((random) => typeof (random as Random | undefined)?.normal === "function", {
    error: "must be a generator, such as new Random(1)",
  }),
});

/**
 * A channel state as in arXiv 2210.04621: an amplitude imbalance of 0.15 × Beta(5, 2), a phase imbalance of
 * 15° × Beta(5, 2), and a uniform phase.
 */
export function drawChannel(random: Random): IqChannel {
  return {
    amplitudeImbalance: 0.15 * random.beta(5, 2),
    phaseImbalance: (Math.PI / 12) * random.beta(5, 2),
    phase: 2 * Math.PI * random.uniform(),
  };
}

/**
 * The total noise variance at which a constellation of unit power has this signal-to-noise ratio.
 *
 * @example noiseVariance(8) // 0.158
 */
export function noiseVariance(snrDb: number): number {
  return 10 ** (-parseOptions(finite, snrDb, "snrDb") / 10);
}

/**
 * Independent, uniform labels from 0 to `order` − 1. Pilots with balanced labels are not exchangeable with the
 * payload, so a test of a guarantee needs these.
 */
export function drawLabels(count: number, order: number, random: Random): Int32Array {
  parseOptions(labelsSchema, { count, order });
  return new Int32Array(count).map(() => random.integer(order));
}

/**
 * Sends each label's symbol through the channel, and returns what is received as one (I, Q) row each. The symbol
 * u + jv arrives as exp(j·phase)·(u′ + jv′) plus complex Gaussian noise. With ε and φ the two imbalances,
 * u′ = (1 + ε)(u cos φ − v sin φ) and v′ = (1 − ε)(v cos φ − u sin φ).
 *
 * @example transmit({ constellation: qam(16), labels }, { channel: drawChannel(random), noiseVariance: 0.1, random })
 */
export function transmit(symbols: { constellation: MatrixLike; labels: Vector }, options: TransmitOptions): Matrix {
  const { channel, noiseVariance: variance, random } = parseOptions(transmitSchema, options);
  const images = distort(toMatrix(symbols.constellation, "constellation"), channel);
  const labels = toFloat64(symbols.labels, "labels");
  const deviation = Math.sqrt(variance / 2);
  const received = createMatrix(labels.length, 2);
  labels.forEach((label, index) => {
    if (!Number.isInteger(label) || label < 0 || label >= images.rows) {
      const problem = `is ${label}, but the constellation's labels are 0 to ${images.rows - 1}. Use one of those.`;
      throw new ConformalError("unknown-label", problem, { argument: "labels", index });
    }
    received.data[2 * index] = images.data[2 * label] + deviation * random.normal();
    received.data[2 * index + 1] = images.data[2 * label + 1] + deviation * random.normal();
  });
  return received;
}

function distort(constellation: Matrix, { amplitudeImbalance, phaseImbalance, phase }: IqChannel): Matrix {
  if (constellation.columns !== 2) {
    const problem = `has ${constellation.columns} columns. Give each point as a row of two numbers, I and Q.`;
    throw new ConformalError("shape-mismatch", problem, { argument: "constellation" });
  }
  checkFiniteMatrix(constellation, "constellation");
  const images = createMatrix(constellation.rows, 2);
  for (let at = 0; at < images.data.length; at += 2) {
    const u = constellation.data[at];
    const v = constellation.data[at + 1];
    // Both cross terms are negative: this is a shear, not a rotation.
    const i = (1 + amplitudeImbalance) * (u * Math.cos(phaseImbalance) - v * Math.sin(phaseImbalance));
    const q = (1 - amplitudeImbalance) * (v * Math.cos(phaseImbalance) - u * Math.sin(phaseImbalance));
    images.data[at] = i * Math.cos(phase) - q * Math.sin(phase);
    images.data[at + 1] = i * Math.sin(phase) + q * Math.cos(phase);
  }
  return images;
}
