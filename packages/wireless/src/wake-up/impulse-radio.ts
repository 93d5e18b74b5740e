import { parseOptions, Random } from "@cc/core";
import * as z from "zod";
import { firstPilotStep, firstSpikeStep, wakeUpLayout } from "./wake-up-layout.js";

const { frameSteps, pilotSteps, lanes, chips } = wakeUpLayout;
const FRAME_CHIPS = frameSteps * chips;
/** The paths are a chip apart, and the receivers are built for as many as a step's empty chips allow. */
const FINGERS = chips - lanes + 1;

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
    const samples = new Float32Array(FRAME_CHIPS);
    for (let chip = 0; chip < FRAME_CHIPS; chip++) samples[chip] = deviation * random.normal();
    return samples;
  });
  return { taps, noise, noiseVariance: deviation ** 2 };
}

/** The on-off wake-up signal: whether each chip of its two steps holds a pulse. */
export const wakeUpCode: readonly number[] = [..."110001110000100110001100"].map(Number);
/** The pilots are far enough apart that their echoes do not meet. */
const PILOT_CHIPS = Array.from({ length: (pilotSteps * chips) / FINGERS }, (_, pilot) => pilot * FINGERS);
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
    if (trigger === Infinity) return samples;
    const pulse = (chip: number, amplitude: number): void => {
      if (amplitude === 0 || chip >= FRAME_CHIPS) return;
      for (let delay = 0; delay < FINGERS; delay++) samples[chip + delay] += amplitude * gains[delay];
    };
    wakeUpCode.forEach((on, chip) => pulse(trigger * chips + chip, on));
    for (const chip of PILOT_CHIPS) pulse(firstPilotStep(trigger) * chips + chip, 1);
    const start = firstSpikeStep(trigger) * chips;
    for (let at = 0; at < spikes.length; at++) pulse(start + HOPS[at], spikes[at]);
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
    this.#samples.forEach((samples, antenna) => {
      const weights = this.#weights[antenna];
      for (let at = 0; at < values.length; at++) {
        const chip = this.#start + HOPS[at];
        let sum = 0;
        for (let delay = 0; delay < FINGERS; delay++) sum += weights[delay] * samples[chip + delay];
        values[at] += sum;
      }
    });
    return values;
  }

  /** The transpose of the map from spikes to `read`'s values. Training needs it to reach the encoder. */
  transpose({ taps }: ImpulseChannel, slopes: Float32Array): Float32Array {
    const result = new Float32Array(slopes.length);
    taps.forEach((gains, antenna) => {
      const weights = this.#weights[antenna];
      const spread = new Float32Array(FRAME_CHIPS);
      for (let at = 0; at < slopes.length; at++) {
        for (let delay = 0; delay < FINGERS; delay++) spread[HOPS[at] + delay] += weights[delay] * slopes[at];
      }
      for (let at = 0; at < slopes.length; at++) {
        for (let delay = 0; delay < FINGERS; delay++) result[at] += gains[delay] * spread[HOPS[at] + delay];
      }
    });
    return result;
  }
}
