/** The share of its potential that a neuron keeps from one step to the next. */
export const LEAK = 0.8;
/** The larger this is, the nearer to the threshold a neuron must come to learn. */
export const SHARPNESS = 3;

/**
 * Runs a layer of leaky integrate-and-fire neurons from rest. A neuron fires when its potential reaches 1, and then
 * loses 1. `currents` has a row of `width` values for each step, and is overwritten with the potentials.
 */
export function fire(currents: Float32Array, width: number, spikes: Float32Array): void {
  for (let at = 0; at < currents.length; at++) {
    if (at >= width) currents[at] += LEAK * (currents[at - width] - spikes[at - width]);
    spikes[at] = Number(currents[at] >= 1);
  }
}

/**
 * Turns the loss's slopes in a layer's spikes into its slopes in the currents, in place, backwards through time.
 * A spike's true slope is 0 almost everywhere, so a bump around the threshold stands in for it: the surrogate gradient.
 * The reset counts as a constant.
 */
export function fireBackward(slopes: Float32Array, width: number, potentials: Float32Array): void {
  for (let at = slopes.length - 1; at >= 0; at--) {
    const distance = 1 + SHARPNESS * Math.abs(potentials[at] - 1);
    slopes[at] /= distance * distance;
    if (at + width < slopes.length) slopes[at] += LEAK * slopes[at + width];
  }
}

/** A dense layer's currents, a row for each row of inputs. The matrix's last row is the bias. Silent inputs are free. */
export function currentsOf(inputs: Float32Array, matrix: Float32Array, width: number): Float32Array {
  const bias = matrix.length - width;
  const count = bias / width;
  const currents = new Float32Array((inputs.length / count) * width);
  const values = new Array<number>(count + 3).fill(0);
  const rows = new Array<number>(count + 3).fill(0);
  for (let from = 0, to = 0; from < inputs.length; from += count, to += width) {
    for (let unit = 0; unit < width; unit++) currents[to + unit] = matrix[bias + unit];
    let active = 0;
    for (let input = 0; input < count; input++) {
      if (inputs[from + input] === 0) continue;
      values[active] = inputs[from + input];
      rows[active++] = input * width;
    }
    // Four inputs share each pass over the currents, which halves the time. Zeros fill up the last four.
    values[active] = values[active + 1] = values[active + 2] = 0;
    for (let at = 0; at < active; at += 4) {
      const a = values[at],
        b = values[at + 1],
        c = values[at + 2],
        d = values[at + 3];
      const i = rows[at],
        j = rows[at + 1],
        k = rows[at + 2],
        l = rows[at + 3];
      for (let unit = 0; unit < width; unit++) {
        currents[to + unit] +=
          a * matrix[i + unit] + b * matrix[j + unit] + c * matrix[k + unit] + d * matrix[l + unit];
      }
    }
  }
  return currents;
}

/** It brings a count over some tens of steps near 1. It is a constant, so that a longer look gives more confidence. */
export const COUNT_SCALE = 0.1;

/** What the decoder's last layer reads: each neuron's scaled number of spikes. */
export function countSpikes(spikes: Float32Array, width: number): Float32Array {
  const counts = new Float32Array(width);
  for (let start = 0; start < spikes.length; start += width) {
    for (let unit = 0; unit < width; unit++) counts[unit] += spikes[start + unit];
  }
  for (let unit = 0; unit < width; unit++) counts[unit] *= COUNT_SCALE;
  return counts;
}
