import type { Random } from "@cc/core";
import { wakeUpLayout } from "./wake-up-layout.js";

/** What an event camera saw in one frame, with the truth. */
export interface SensedEvents {
  readonly label: number;
  /** The step in which the digit appears. */
  readonly onset: number;
  /** A row of pixels for each step: 1 for an event, else 0. */
  readonly events: Float32Array;
}

const { classes, pixels, frameSteps, signalSteps } = wakeUpLayout;
const WIDTH = 5;
/** Digits of 3 × 5 pixels, line by line. Several differ in one pixel only. */
const DIGITS = [
  "### #.# #.# #.# ###",
  ".#. ##. .#. .#. ###",
  "### ..# ### #.. ###",
  "### ..# ### ..# ###",
  "#.# #.# ### ..# ..#",
  "### #.. ### ..# ###",
  "### #.. ### #.# ###",
  "### ..# ..# ..# ..#",
  "### #.# ### #.# ###",
  "### #.# ### ..# ###",
].map((digit) =>
  digit.split(" ").flatMap((line, y) => [...line].flatMap((mark, x) => (mark === "#" ? (y + 1) * WIDTH + x + 1 : []))),
);
/** The chance of an event in one pixel and step: from noise, and from a stroke at the least and most contrast. */
const [NOISE, FAINTEST, BRIGHTEST] = [0.03, 0.1, 0.3];
/** The chance that the digit is one pixel off centre in a step, and the four ways that it can be. */
const TREMBLE = 0.4;
const SHIFTS = [-1, 1, -WIDTH, WIDTH];
const litShare = DIGITS.flat().length / (classes * pixels);

/** The chance of an event in a pixel and step, without a digit and with one, averaged over pixels and digits. */
export const eventRates = Object.freeze({
  noise: NOISE,
  signal: NOISE + ((1 - NOISE) * litShare * (FAINTEST + BRIGHTEST)) / 2,
});

/**
 * One frame of a 5 × 7 event camera: noise throughout, and from a random step a trembling digit of random contrast.
 * It is generated, as a stand-in for recordings. Frames are independent.
 */
export function drawSensedEvents(random: Random): SensedEvents {
  const label = random.integer(classes);
  const onset = random.integer(frameSteps - signalSteps + 1);
  const contrast = FAINTEST + (BRIGHTEST - FAINTEST) * random.uniform();
  const events = new Float32Array(frameSteps * pixels);
  // Events are rare, so it is the gaps between them that are drawn.
  const gap = (rate: number): number => Math.floor(Math.log(1 - random.uniform()) / Math.log(1 - rate));
  for (let at = gap(NOISE); at < events.length; at += 1 + gap(NOISE)) events[at] = 1;
  const strokes = DIGITS[label];
  let at = gap(contrast);
  for (let step = onset; step < onset + signalSteps; step++, at -= strokes.length) {
    const shift = random.uniform() < TREMBLE ? SHIFTS[random.integer(SHIFTS.length)] : 0;
    for (; at < strokes.length; at += 1 + gap(contrast)) events[step * pixels + strokes[at] + shift] = 1;
  }
  return { label, onset, events };
}
