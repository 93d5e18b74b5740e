import { pathPowers, wakeUpCode } from "./impulse-radio.js";
import { wakeUpLayout } from "./wake-up-layout.js";

const { frameSteps, wakeUpSteps, startUpSteps, chips } = wakeUpLayout;
const SPAN = wakeUpSteps * chips;
const TEMPLATE = template();

/** The power that the code is expected to put in each chip, echoes included, with mean 0 and length 1. */
function template(): Float64Array {
  const powers = wakeUpCode.map((_, chip) =>
    pathPowers().reduce((sum, power, delay) => sum + power * (wakeUpCode[chip - delay] ?? 0), 0),
  );
  const mean = powers.reduce((sum, power) => sum + power) / SPAN;
  const centered = powers.map((power) => power - mean);
  return Float64Array.from(centered, (power) => power / Math.hypot(...centered));
}

/**
 * The low-power receiver's statistic in each step: the correlation, from −1 to 1, of the power in the last two steps'
 * chips with the wake-up signal's. It needs neither the gains nor the level of the noise. Step 0 has too few chips,
 * and gives −1.
 */
export function wakeUpCorrelations(samples: readonly Float32Array[]): Float64Array {
  const powers = new Float32Array(frameSteps * chips);
  for (const received of samples) {
    for (let chip = 0; chip < powers.length; chip++) powers[chip] += received[chip] * received[chip];
  }
  const correlations = new Float64Array(frameSteps).fill(-1);
  for (let step = wakeUpSteps - 1; step < frameSteps; step++) {
    const start = (step + 1) * chips - SPAN;
    let product = 0;
    let sum = 0;
    let squares = 0;
    for (let chip = 0; chip < SPAN; chip++) {
      const power = powers[start + chip];
      product += power * TEMPLATE[chip];
      sum += power;
      squares += power * power;
    }
    correlations[step] = product / Math.sqrt(Math.max(Number.MIN_VALUE, squares - (sum * sum) / SPAN));
  }
  return correlations;
}

/** The first step in which the main radio is on, given the step of the detection. It stays on to the frame's end. */
export function radioOnStep(detection: number): number {
  return detection + startUpSteps;
}
