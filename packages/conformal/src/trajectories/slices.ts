import { wrap } from "./metric.js";

/** A closed interval, as its lower and upper end. */
export type Span = [lower: number, upper: number];

/** The values at one step, in rising order. Angles are first brought between −period / 2 and period / 2. */
export function sortCenters(centers: Float64Array, period: number): void {
  // There are seldom more than a few dozen, where insertion beats the built-in sort.
  for (let next = 0; next < centers.length; next++) centers[next] = wrap(centers[next], period);
  if (centers.length > 48) return void centers.sort();
  for (let next = 1; next < centers.length; next++) {
    const value = centers[next];
    let place = next;
    for (; place > 0 && centers[place - 1] > value; place--) centers[place] = centers[place - 1];
    centers[place] = value;
  }
}

/** The length of the union of intervals around sorted centres: each gap between neighbours is filled up to 2·radius. */
export function unionLength(centers: Float64Array, radius: number, period: number): number {
  const around = period - (centers[centers.length - 1] - centers[0]);
  let length = Math.min(around, 2 * radius);
  for (let next = 1; next < centers.length; next++) length += Math.min(centers[next] - centers[next - 1], 2 * radius);
  return length;
}

/** The same union as disjoint intervals in rising order. An arc across the seam of the circle comes in two pieces. */
export function unionSpans(centers: Float64Array, radius: number, period: number): Span[] {
  const edge = period / 2;
  const turns = period === Infinity ? [0] : [-period, 0, period];
  const spans: Span[] = [];
  for (const turn of turns) {
    for (const center of centers) {
      const lower = Math.max(center + turn - radius, -edge);
      const upper = Math.min(center + turn + radius, edge);
      if (lower > upper) continue;
      const last = spans.at(-1);
      if (last && lower <= last[1]) last[1] = upper;
      else spans.push([lower, upper]);
    }
  }
  return spans;
}
