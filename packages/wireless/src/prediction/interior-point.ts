/** The sum over i of `linear[i]·x[first + i] − log(1 + gains[i]·x[first + i])`, less `bound`. It is convex. */
export interface Separable {
  readonly first: number;
  readonly linear?: Float64Array;
  readonly gains?: Float64Array;
  readonly bound: number;
}

/** The objective ends within this share of its optimum. */
const TOLERANCE = 1e-8;
const MOST_ITERATIONS = 500;

export function valueOf({ first, linear, gains, bound }: Separable, x: Float64Array): number {
  let sum = 0;
  if (linear) for (let at = 0; at < linear.length; at++) sum += linear[at] * x[first + at];
  if (gains) for (let at = 0; at < gains.length; at++) sum -= Math.log1p(gains[at] * x[first + at]);
  return sum - bound;
}

/**
 * Minimises the objective over the unit cube where every constraint is at most 0, by a primal-dual interior-point
 * method with a line search on the barrier function. It starts from a strictly feasible point and never leaves the
 * feasible set. An iteration costs O(constraints × their width² + variables × width²).
 */
export function minimize(objective: Separable, given: readonly Separable[], start: Float64Array): Float64Array {
  const size = start.length;
  const constraints = [...given];
  for (let first = 0; first < size; first++)
    constraints.push({ first, linear: UP, bound: 1 }, { first, linear: DOWN, bound: 0 });
  const width = given.reduce((most, constraint) => Math.max(most, widthOf(constraint)), 1);
  const count = constraints.length;
  const hessian = new Float64Array(size * width);
  const [descent, step, slopes] = [0, 1, 2].map(() => new Float64Array(size));
  let [x, trial] = [start.slice(), start.slice()];
  let slacks = Float64Array.from(constraints, (constraint) => -valueOf(constraint, x));
  let trialSlacks = slacks.slice();
  let value = valueOf(objective, x);
  let barrier = Math.abs(value) / count;
  const duals = slacks.map((slack) => barrier / slack);

  for (let iteration = 0; iteration < MOST_ITERATIONS; iteration++) {
    hessian.fill(0);
    descent.fill(0);
    addTerm(objective, x, { descent, hessian, slopes, width }, 1, 1, 0);
    const system = { descent, hessian, slopes, width };
    for (let at = 0; at < count; at++)
      addTerm(constraints[at], x, system, barrier / slacks[at], duals[at], duals[at] / slacks[at]);
    step.set(descent);
    solveBanded(hessian, width, step);
    let decrement = 0;
    for (let at = 0; at < size; at++) decrement += descent[at] * step[at];

    let length = 1;
    let trialValue = value;
    for (; length > 1e-12; length /= 2) {
      for (let at = 0; at < size; at++) trial[at] = x[at] + length * step[at];
      const rise = barrierRise(constraints, trial, slacks, trialSlacks);
      trialValue = valueOf(objective, trial);
      if (trialValue - value + barrier * rise <= -0.01 * length * decrement) break;
    }
    const moved = length > 1e-12;
    if (moved) {
      for (let at = 0; at < count; at++) {
        const centered = barrier / slacks[at];
        const newton =
          duals[at] + length * (centered - duals[at]) - (duals[at] * (trialSlacks[at] - slacks[at])) / slacks[at];
        duals[at] = Math.max(newton, 0.1 * Math.min(centered, duals[at]));
      }
      [x, trial, slacks, trialSlacks, value] = [trial, x, trialSlacks, slacks, trialValue];
    }
    // On the central path, the objective is within count × barrier of its optimum.
    if (moved && (decrement > count * barrier || length < 1)) continue;
    if (count * barrier <= TOLERANCE * Math.abs(value)) break;
    barrier /= 10;
  }
  return x;
}

const UP = Float64Array.of(1);
const DOWN = Float64Array.of(-1);

function widthOf({ linear, gains }: Separable): number {
  return (linear ?? gains)!.length;
}

/** How much −Σ log(slack) grows at the trial point, whose slacks it writes. Infinity too near the boundary. */
function barrierRise(
  constraints: readonly Separable[],
  trial: Float64Array,
  slacks: Float64Array,
  trialSlacks: Float64Array,
): number {
  let rise = 0;
  let product = 1;
  for (let at = constraints.length - 1; at >= 0; at--) {
    const ratio = (trialSlacks[at] = -valueOf(constraints[at], trial)) / slacks[at];
    if (!(ratio > 0.005)) return Infinity;
    product *= ratio;
    // One logarithm serves many factors, as long as their product stays in range.
    if (product > 1e-100 && product < 1e100) continue;
    rise -= Math.log(product);
    product = 1;
  }
  return rise - Math.log(product);
}

/** Newton's equations. Row r of the Hessian keeps its entry for column r − d at `r * width + d`. */
interface System {
  readonly descent: Float64Array;
  readonly hessian: Float64Array;
  readonly slopes: Float64Array;
  readonly width: number;
}

/** Adds a function's gradient, its curvature and its gradient's outer product, each times its own factor. */
function addTerm(
  term: Separable,
  x: Float64Array,
  system: System,
  ofGradient: number,
  ofCurvature: number,
  ofOuter: number,
): void {
  const { first, linear, gains } = term;
  const { descent, hessian, slopes, width } = system;
  const length = widthOf(term);
  for (let at = 0; at < length; at++) {
    const row = first + at;
    const logSlope = gains ? gains[at] / (1 + gains[at] * x[row]) : 0;
    const slope = (slopes[at] = (linear ? linear[at] : 0) - logSlope);
    descent[row] -= ofGradient * slope;
    hessian[row * width] += ofCurvature * logSlope * logSlope;
    if (ofOuter > 0)
      for (let back = 0; back <= at; back++) hessian[row * width + back] += ofOuter * slope * slopes[at - back];
  }
}

/** Cholesky's method, in place. A pivot that rounding has wiped out is made huge, which freezes its variable. */
function solveBanded(band: Float64Array, width: number, vector: Float64Array): void {
  const size = vector.length;
  for (let row = 0; row < size; row++) {
    const first = Math.max(0, row - width + 1);
    for (let column = first; column <= row; column++) {
      let rest = band[row * width + row - column];
      for (let at = first; at < column; at++) rest -= band[row * width + row - at] * band[column * width + column - at];
      if (column < row) band[row * width + row - column] = rest / band[column * width];
      else band[row * width] = rest > 0 ? Math.sqrt(rest) : 1e100;
    }
    for (let at = first; at < row; at++) vector[row] -= band[row * width + row - at] * vector[at];
    vector[row] /= band[row * width];
  }
  for (let row = size - 1; row >= 0; row--) {
    vector[row] /= band[row * width];
    for (let at = Math.max(0, row - width + 1); at < row; at++)
      vector[at] -= band[row * width + row - at] * vector[row];
  }
}
