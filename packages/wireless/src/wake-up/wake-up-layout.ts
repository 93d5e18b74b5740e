/** The fixed sizes of the wake-up link. Times are in steps, and steps are counted from 0. */
export const wakeUpLayout = Object.freeze({
  classes: 10,
  /** The sensor's pixels. */
  pixels: 35,
  frameSteps: 60,
  /** How long the sensor sees its object. */
  signalSteps: 40,
  /** A transmission is the wake-up signal, a gap, the pilots, and then spikes until the frame ends. */
  wakeUpSteps: 2,
  gapSteps: 3,
  pilotSteps: 2,
  /** The main radio is on this long after the step in which the wake-up signal is detected. */
  startUpSteps: 2,
  /** The spikes that one step can carry. Each has a chip to itself. */
  lanes: 10,
  /** The chips of one step. Those past the lanes stay empty, and let the echoes die away. */
  chips: 12,
});

/** The step in which the pilots start, after the sensor has triggered in step `trigger`. */
export function firstPilotStep(trigger: number): number {
  return trigger + wakeUpLayout.wakeUpSteps + wakeUpLayout.gapSteps;
}

/** The step in which the spikes start. */
export function firstSpikeStep(trigger: number): number {
  return firstPilotStep(trigger) + wakeUpLayout.pilotSteps;
}
