import { checkIndex, roundOutwards, type Guarantee, type MatrixLike, type Vector } from "@cc/core";
import { pathScores, reachOf, stepScores, type Metric } from "./metric.js";
import { readTruth, type Prototypes } from "./prototypes.js";
import { sortCenters, unionLength, unionSpans, type Span } from "./slices.js";

/** For each series, the union of the balls of radius `threshold` around its prototypes. */
export class TrajectorySets {
  /** The number of series. */
  readonly rows: number;
  readonly steps: number;
  readonly #forecasts: Prototypes;
  readonly #metric: Metric;
  #sizes: Float64Array | undefined;

  constructor(
    forecasts: Prototypes,
    metric: Metric,
    readonly threshold: number,
    readonly guarantee: Guarantee,
  ) {
    this.rows = forecasts.series;
    this.steps = forecasts.steps;
    this.#forecasts = { ...forecasts, data: forecasts.data.slice() };
    this.#metric = metric;
  }

  /** How far the set reaches from a prototype at each step, in the units of the data. */
  get radii(): Float64Array {
    return this.#metric.weights.map((weight) => (this.threshold * reachOf(this.#metric)) / weight);
  }

  /** Whether a whole trajectory is in the set: near one and the same prototype from start to end. */
  has(row: number, trajectory: Vector): boolean {
    checkIndex(row, this.rows, "row");
    const size = this.#forecasts.prototypes * this.steps;
    const one = { ...this.#forecasts, series: 1, data: this.#forecasts.data.subarray(row * size, (row + 1) * size) };
    return pathScores(one, readTruth([trajectory], one).data, this.#metric)[0] <= this.threshold;
  }

  /** For each series, 1 if its set holds the whole true future, else 0. */
  covers(truth: MatrixLike): Uint8Array {
    const scores = pathScores(this.#forecasts, readTruth(truth, this.#forecasts).data, this.#metric);
    return new Uint8Array(this.rows).map((_, row) => +(scores[row] <= this.threshold));
  }

  /** For each series, the share of steps at which the slice holds the true value. */
  stepCoverage(truth: MatrixLike): Float64Array {
    const scores = stepScores(this.#forecasts, readTruth(truth, this.#forecasts).data, this.#metric);
    const reach = this.#outerReach();
    const covered = new Float64Array(this.rows);
    for (let at = 0; at < scores.length; at++) if (scores[at] <= reach) covered[Math.floor(at / this.steps)]++;
    return covered.map((count) => count / this.steps);
  }

  /**
   * The values that the set allows at one step, as disjoint intervals in rising order. Angles lie between
   * −period / 2 and period / 2. The ends are rounded outwards, so a value that ties with the threshold is kept.
   */
  slice(row: number, step: number): Span[] {
    checkIndex(row, this.rows, "row");
    checkIndex(step, this.steps, "step");
    const { weights, period } = this.#metric;
    const centers = this.#centers(row, step, new Float64Array(this.#forecasts.prototypes));
    const seam = period === Infinity ? 0 : 4 * Number.EPSILON * period;
    return unionSpans(centers, roundOutwards(this.#outerReach() / weights[step]) + seam, period);
  }

  /** For each series, the total length of a slice, averaged over the steps. Overlaps count once. */
  get sizes(): Float64Array {
    if (this.#sizes) return this.#sizes;
    const { radii, rows, steps } = this;
    const centers = new Float64Array(this.#forecasts.prototypes);
    const sizes = new Float64Array(rows);
    for (let row = 0; row < rows; row++) {
      for (let step = 0; step < steps; step++) {
        sizes[row] += unionLength(this.#centers(row, step, centers), radii[step], this.#metric.period);
      }
      sizes[row] /= steps;
    }
    return (this.#sizes = sizes);
  }

  /** The largest weighted gap at one step. A mean is rounded, so undoing it needs some room. */
  #outerReach(): number {
    const reach = reachOf(this.#metric);
    return reach === 1 ? this.threshold : roundOutwards(this.threshold * reach);
  }

  #centers(row: number, step: number, centers: Float64Array): Float64Array {
    const { data, prototypes, steps } = this.#forecasts;
    for (let at = 0; at < prototypes; at++) centers[at] = data[(row * prototypes + at) * steps + step];
    sortCenters(centers, this.#metric.period);
    return centers;
  }
}
