import { parseOptions, Random, uniformAt } from "@cc/core";
import * as z from "zod";
import { firstPilotStep, firstSpikeStep, wakeUpLayout } from "./wake-up-layout.js";

const { frameSteps, pilotSteps, lanes, chips } = wakeUpLayout;
const FRAME_CHIPS = frameSteps * chips;
/** The paths are a chip apart, so the two empty chips of a step leave room for three. */
const FINGERS = 3;

/** The state of the air. */
export interface RadioConditions {
  /** A pulse's mean energy at one antenna, over the variance of a chip's noise: 10 dB by default. */
  readonly snrDb?: number;
  /** From 1 to 3, which is the default. */
  readonly paths?: number;
  /** Receive antennas: 2 by default. */
  readonly antennas?: number;
  /** Whether each frame has new Gaussian gains, as it has by default. Otherwise each path has its mean power. */
  readonly fading?: boolean;
}

const snrRule = { error: "must be a number from -40 to 100" };
const conditionsSchema = z.strictObject({
  snrDb: z.number(snrRule).min(-40, snrRule).max(100, snrRule).default(10),
  paths: z.int().min(1).max(FINGERS).default(FINGERS),
  antennas: z.int().min(1).max(16).default(2),
  fading: z.boolean().default(true),
});

/** One frame's channel. It is real, since impulse radio has no carrier. */
export interface ImpulseChannel {
  /** For each antenna, the gain at each delay. */
  readonly taps: readonly Float64Array[];
  /** For each antenna, the noise in each chip of the frame. */
  readonly noise: readonly Float32Array[];
  readonly noiseVariance: number;
}

/** Each path's share of the power, which falls by a factor e from one to the next. */
export function pathPowers(paths = FINGERS): number[] {
  const powers = Array.from({ length: paths }, (_, delay) => Math.exp(-delay));
  const total = powers.reduce((sum, power) => sum + power);
  return powers.map((power) => power / total);
}

/** Draws one frame's gains and noise. Whatever is sent in the frame meets the same ones. */
export function drawImpulseChannel(conditions: RadioConditions, random: Random): ImpulseChannel {
  const { snrDb, paths, antennas, fading } = parseOptions(conditionsSchema, conditions, "conditions");
  const deviation = 10 ** (-snrDb / 20);
  const taps = Array.from({ length: antennas }, () => new Float64Array(FINGERS));
  const noise = taps.map((gains) => {
    gains.set(pathPowers(paths).map((power) => Math.sqrt(power) * (fading ? random.normal() : 1)));
    return drawNoise(deviation, random.integer(2 ** 32));
  });
  return { taps, noise, noiseVariance: deviation ** 2 };
}

/** Marsaglia's polar method, which gives two values at once. With `random.normal()`, noise is half of a frame's cost. */
function drawNoise(deviation: number, seed: number): Float32Array {
  const samples = new Float32Array(FRAME_CHIPS);
  for (let chip = 0, draw = 0; chip < FRAME_CHIPS; draw += 2) {
    const x = 2 * uniformAt(seed, draw) - 1;
    const y = 2 * uniformAt(seed, draw + 1) - 1;
    const square = x * x + y * y;
    if (square >= 1) continue;
    const scale = deviation * Math.sqrt((-2 * Math.log(square)) / square);
    samples[chip++] = scale * x;
    samples[chip++] = scale * y;
  }
  return samples;
}

/** The on-off wake-up signal: whether each chip of its two steps holds a pulse. */
export const wakeUpCode: readonly number[] = [..."110001110000100110001100"].map(Number);
const CODE_CHIPS = Int32Array.from(wakeUpCode.flatMap((on, chip) => (on ? chip : [])));
const PULSES = new Float32Array(wakeUpCode.length).fill(1);
/** The pilots are far enough apart that their echoes do not meet. */
const PILOT_CHIPS = Int32Array.from({ length: (pilotSteps * chips) / FINGERS }, (_, pilot) => pilot * FINGERS);
/** Time hopping: the chip of each lane, for each step of a transmission's spikes. Both ends know it. */
const HOPS = Int32Array.from(
  Array.from({ length: frameSteps }, (_, step) =>
    [...new Random(step).permutation(lanes)].map((chip) => step * chips + chip),
  ).flat(),
);

/** What each antenna receives over the frame, when a transmission starts in step `trigger`, or never. */
export function receiveImpulses(
  { taps, noise }: ImpulseChannel,
  trigger: number,
  spikes: Float32Array,
): Float32Array[] {
  return taps.map((gains, antenna) => {
    const samples = noise[antenna].slice();
    const from = (step: number): Float32Array => samples.subarray(step * chips);
    scatter(PULSES.subarray(0, CODE_CHIPS.length), CODE_CHIPS, gains, from(trigger));
    scatter(PULSES.subarray(0, PILOT_CHIPS.length), PILOT_CHIPS, gains, from(firstPilotStep(trigger)));
    scatter(spikes, HOPS, gains, from(firstSpikeStep(trigger)));
    return samples;
  });
}

/**
 * The main receiver, a rake. It estimates the gains from the pilots, and sums each pulse's echoes with weights that
 * bring a spike near 1, or nearer 0 in a fade. The trigger must leave room for a step of spikes.
 */
export class RakeReceiver {
  readonly #samples: readonly Float32Array[];
  readonly #start: number;
  readonly #weights: Float64Array[];

  constructor(samples: readonly Float32Array[], trigger: number, noiseVariance: number) {
    this.#samples = samples;
    this.#start = firstSpikeStep(trigger) * chips;
    const pilots = firstPilotStep(trigger) * chips;
    let power = noiseVariance;
    const estimates = samples.map((received) => {
      const gains = new Float64Array(FINGERS);
      for (let delay = 0; delay < FINGERS; delay++) {
        for (const chip of PILOT_CHIPS) gains[delay] += received[pilots + chip + delay] / PILOT_CHIPS.length;
        power += gains[delay] ** 2;
      }
      return gains;
    });
    this.#weights = estimates.map((gains) => gains.map((gain) => gain / power));
  }

  /** A soft value for each lane, in each step from the pilots' end to the frame's. */
  read(): Float32Array {
    const values = new Float32Array(((FRAME_CHIPS - this.#start) / chips) * lanes);
    this.#samples.forEach((samples, antenna) => gather(samples.subarray(this.#start), this.#weights[antenna], values));
    return values;
  }

  /** The transpose of the map from spikes to `read`'s values. Training needs it to reach the encoder. */
  transpose({ taps }: ImpulseChannel, slopes: Float32Array): Float32Array {
    const result = new Float32Array(slopes.length);
    taps.forEach((gains, antenna) => {
      const spread = new Float32Array(FRAME_CHIPS);
      scatter(slopes, HOPS, this.#weights[antenna], spread);
      gather(spread, gains, result);
    });
    return result;
  }
}

/** Adds a pulse of each amplitude at its chip, with its echoes. A pulse past the end of the samples is lost. */
function scatter(amplitudes: Float32Array, places: Int32Array, gains: Float64Array, samples: Float32Array): void {
  const [first, second, third] = gains;
  for (let at = 0; at < amplitudes.length && places[at] < samples.length; at++) {
    const amplitude = amplitudes[at];
    const chip = places[at];
    samples[chip] += amplitude * first;
    samples[chip + 1] += amplitude * second;
    samples[chip + 2] += amplitude * third;
  }
}

/** Adds to each lane's value the weighted sum of its chip and that chip's echoes. It is the transpose of `scatter`. */
function gather(samples: Float32Array, weights: Float64Array, values: Float32Array): void {
  const [first, second, third] = weights;
  for (let at = 0; at < values.length; at++) {
    const chip = HOPS[at];
    values[at] += first * samples[chip] + second * samples[chip + 1] + third * samples[chip + 2];
  }
}
