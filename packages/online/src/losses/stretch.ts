import { firstAtLeast } from "@cc/core";

/** A map from a walk's position to a threshold. It never falls, and reaches every threshold. */
export interface Stretch {
  threshold(position: number): number;
  /** The first position that gives this threshold. */
  position(threshold: number): number;
}

export const STRETCHES = {
  none: { threshold: (position) => position, position: (threshold) => threshold },
  exponential: {
    threshold: (position) => Math.sign(position) * Math.expm1(Math.abs(position)),
    position: (threshold) => Math.sign(threshold) * Math.log1p(Math.abs(threshold)),
  },
} as const satisfies Record<string, Stretch>;

/**
 * The inverse of the mirror map F(q) + slope × q, where F joins the ascending `knots` by straight lines from 0 to 1.
 * The map is a polyline, so it is inverted exactly, in O(log knots).
 */
export function mirrorStretch(knots: Float64Array, slope: number): Stretch {
  const positions = knots.map((knot, index) => index / (knots.length - 1) + slope * (knot - knots[0]));
  return {
    threshold: (position) => interpolate(positions, knots, position, 1 / slope),
    position: (threshold) => interpolate(knots, positions, threshold, slope),
  };
}

function interpolate(from: Float64Array, to: Float64Array, value: number, outerSlope: number): number {
  const next = firstAtLeast(from, value);
  if (next === from.length) return to[next - 1] + (value - from[next - 1]) * outerSlope;
  const slope = next === 0 ? outerSlope : (to[next] - to[next - 1]) / (from[next] - from[next - 1]);
  return to[next] - (from[next] - value) * slope;
}
