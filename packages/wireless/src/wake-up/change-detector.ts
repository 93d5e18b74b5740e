import type { Vector } from "@cc/core";

/**
 * Page's CUSUM statistic for a rise in the rate of events: S = max(0, S + the step's log-likelihood ratio). `events`
 * has a row of `width` zeros and ones for each step, which the ratio takes to be independent. It costs O(events).
 *
 * @example firstCrossing(eventCusum(events, 35, { noise: 0.03, signal: 0.09 }), 2) // the step of the alarm
 */
export function eventCusum(
  events: Float32Array,
  width: number,
  { noise, signal }: { readonly noise: number; readonly signal: number },
): Float64Array {
  const ofEvent = Math.log(signal / noise);
  const ofSilence = Math.log((1 - signal) / (1 - noise));
  const sums = new Float64Array(events.length / width);
  for (let step = 0, sum = 0; step < sums.length; step++) {
    let count = 0;
    for (let at = step * width; at < (step + 1) * width; at++) count += events[at];
    sums[step] = sum = Math.max(0, sum + count * ofEvent + (width - count) * ofSilence);
  }
  return sums;
}

/** The first step whose statistic exceeds the threshold, or Infinity if none does. */
export function firstCrossing(statistic: Vector, threshold: number): number {
  for (let step = 0; step < statistic.length; step++) if (statistic[step] > threshold) return step;
  return Infinity;
}
