const STEPS = 256;
const TABLE = /* @__PURE__ */ Float64Array.from({ length: 16 * STEPS }, (_, step) => Math.tanh(step / STEPS));

/** tanh for 0 ≤ x < 16, exact but for rounding: the addition formula joins a table to a short series. */
export function quickTanh(x: number): number {
  const step = (x * STEPS) | 0;
  const rest = x - step * (1 / STEPS);
  const square = rest * rest;
  const small = rest * (1 + square * (square * (2 / 15) - 1 / 3));
  return (TABLE[step] + small) / (1 + TABLE[step] * small);
}
