import { Random, takeRows, toMatrix } from "@cc/core";

export const ring = (order) =>
  toMatrix(
    Array.from({ length: order }, (_, label) =>
      [Math.cos, Math.sin].map((part) => part((2 * Math.PI * label) / order)),
    ),
    "constellation",
  );

/** Pilots through the channel x = (0.6 + 0.8j)·s + (0.1 − 0.2j)·conj(s), with `noise` as each axis's deviation. */
export function makePilots({
  count = 12,
  constellation = ring(8),
  noise = 0.2,
  gain = 1,
  seed = 1,
  labels: given,
} = {}) {
  const random = new Random(seed);
  const labels = Int32Array.from(given ?? Array.from({ length: count }, () => random.integer(constellation.rows)));
  const rows = Array.from(labels, (label) => {
    const [u, v] = constellation.data.subarray(2 * label);
    return [0.7 * u - 1.0 * v, 0.6 * u + 0.5 * v].map((part) => gain * (part + noise * random.normal()));
  });
  return { received: toMatrix(rows, "received"), labels, constellation };
}

export const takePilots = ({ received, labels, constellation }, rows) => ({
  received: takeRows(received, rows),
  labels: Int32Array.from(rows, (row) => labels[row]),
  constellation,
});

export const range = (from, to) => Int32Array.from({ length: to - from }, (_, at) => from + at);

export function largestGap(left, right) {
  if (left.length !== right.length) return Infinity;
  return left.reduce((largest, value, at) => Math.max(largest, Math.abs(value - right[at])), 0);
}
