import type { Prototypes } from "@cc/conformal";
import { information } from "@cc/wireless";
import { weightChoices, type Candidates } from "../series/candidates.js";
import { meanOf } from "../series/trials.js";
import { actOnSets, type Design, type Link } from "./controllers.js";

/** The rate varies little between series once the radius is known, so a few of them are enough to compare designs. */
const RATED_SERIES = 60;
/** The cap, and the odds of the reserve, move in steps of this factor. */
const STRIDE = Math.SQRT2;
const MOVES = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];
const FARTHEST = 40;

/**
 * The candidate and the design with the highest rate on the tuning series, which are all that `link` holds. Every
 * method gets the same search: for each candidate and step weights, a climb over the cap and the reserve.
 */
export function tuneDesign(
  link: Link,
  candidates: ReturnType<Candidates>,
  calibrationSize: number,
): { choice: string; design: Design } {
  const { truth, snr } = link;
  // The reserve that is needed falls with the number of calibration series, so the tuning series repeat up to it.
  const calibration = new Int32Array(Math.max(calibrationSize, truth.rows)).map((_, at) => at % truth.rows);
  const usualCap = Math.min(1, 1 / meanOf(truth.data));
  const designAt = ([cap, odds]: readonly number[], stepWeights: number[]): Design => ({
    stepWeights,
    cap: usualCap * STRIDE ** cap,
    reserve: 1 / (1 + STRIDE ** -odds),
  });
  const rateOf = (samples: Prototypes, design: Design): number => {
    const plan = actOnSets(link, samples, design)(calibration);
    return meanOf(Array.from({ length: Math.min(RATED_SERIES, truth.rows) }, (_, row) => information(plan(row), snr)));
  };
  const starts = [
    [0, -4],
    [0, -4],
  ];
  const tried = Object.entries(candidates).flatMap(([choice, make]) => {
    const samples = make();
    return weightChoices(samples, truth).map((weights, kind) => {
      const { point, value } = climb(starts[kind], (at) => rateOf(samples, designAt(at, weights)));
      starts[kind] = point;
      return { choice, design: designAt(point, weights), value };
    });
  });
  return tried.reduce((best, next) => (next.value > best.value ? next : best));
}

/** Walks a grid from neighbour to better neighbour. */
function climb(start: number[], valueAt: (point: number[]) => number): { point: number[]; value: number } {
  let best = { point: start, value: valueAt(start) };
  const seen = new Set([String(start)]);
  for (let center: number[] | undefined; center !== best.point;) {
    center = best.point;
    for (const [across, up] of MOVES) {
      const point = [center[0] + across, center[1] + up];
      if (seen.has(String(point)) || point.some((place) => Math.abs(place) > FARTHEST)) continue;
      seen.add(String(point));
      const value = valueAt(point);
      if (value <= best.value) continue;
      best = { point, value };
      break;
    }
  }
  return best;
}
