import {
  checkRows,
  ConformalError,
  createMatrix,
  parseOptions,
  toFloat64,
  type Matrix,
  type Random,
  type Vector,
} from "@cc/core";
import * as z from "zod";

/** A multicoset sampler keeps only the samples at `cosets` from each block of `subbands` Nyquist samples. */
export interface Sampler {
  readonly subbands: number;
  /** Different whole numbers below `subbands`. */
  readonly cosets: readonly number[];
}

/** How busy a band is. */
export interface Occupancy {
  readonly subbands: number;
  /** The probability that a subband is busy. */
  readonly occupancy: number;
  /** The median power of a busy subband over the noise in that subband. */
  readonly snrDb: number;
  /** The standard deviation of that power. */
  readonly shadowingDb: number;
}

const countRule = { error: "must be a whole number from 1 to 65536" };
const count = z.int(countRule).min(1, countRule).max(65_536, countRule);
const shareRule = { error: "must be a probability from 0 to 1" };
const finite = z.number({ error: "must be a finite number" });
const occupancySchema = z.object({
  subbands: count,
  occupancy: z.number(shareRule).min(0, shareRule).max(1, shareRule),
  snrDb: finite,
  shadowingDb: finite,
});

/**
 * A sampler with random cosets, which runs at `cosets / subbands` of the Nyquist rate.
 *
 * @example drawSampler({ subbands: 40, cosets: 12 }, new Random(1))
 */
export function drawSampler(size: { subbands: number; cosets: number }, random: Random): Sampler {
  const { subbands, cosets } = parseOptions(z.object({ subbands: count, cosets: count }), size);
  if (cosets > subbands) {
    const problem = `is ${cosets}, but there are only ${subbands} subbands, and that many is the Nyquist rate. Use fewer.`;
    throw new ConformalError("invalid-option", problem, { argument: "cosets" });
  }
  return { subbands, cosets: Array.from(random.permutation(subbands).slice(0, cosets).sort()) };
}

/** Each subband's signal power in units of its noise: 0 if it is idle, else log-normal. Subbands are independent. */
export function drawSubbandPowers(band: Occupancy, random: Random): Float64Array {
  const { subbands, occupancy, snrDb, shadowingDb } = parseOptions(occupancySchema, band);
  return new Float64Array(subbands).map(() =>
    random.uniform() < occupancy ? 10 ** ((snrDb + shadowingDb * random.normal()) / 10) : 0,
  );
}

/** How one subband appears in the cosets: its column of the unitary DFT matrix, as I, Q, I, Q, … */
export function signatureOf({ subbands, cosets }: Sampler, subband: number): Float64Array {
  const signature = new Float64Array(2 * cosets.length);
  cosets.forEach((coset, at) => {
    const angle = (2 * Math.PI * ((coset * subband) % subbands)) / subbands;
    signature[2 * at] = Math.cos(angle) / Math.sqrt(subbands);
    signature[2 * at + 1] = Math.sin(angle) / Math.sqrt(subbands);
  });
  return signature;
}

/**
 * Snapshots of y = A x + noise, one in each row, with I and Q for each coset. A holds the cosets' rows of the unitary
 * DFT matrix, and x is complex Gaussian with the given `powers`. The noise of all the subbands folds into each coset,
 * where it has variance 1. O(snapshots × cosets × busy subbands).
 */
export function sampleMulticoset(
  powers: Vector,
  { sampler, snapshots, random }: { sampler: Sampler; snapshots: number; random: Random },
): Matrix {
  checkRows("powers", powers.length, "the sampler's list of subbands", sampler.subbands);
  const samples = createMatrix(parseOptions(count, snapshots, "snapshots"), 2 * sampler.cosets.length);
  const { data, columns } = samples;
  fillGaussian(data, 1, random);
  const signal = new Float64Array(2 * snapshots);
  toFloat64(powers, "powers").forEach((power, index) => {
    if (power === 0) return;
    if (!(power > 0 && power < Infinity)) {
      const problem = `is ${power}. Give a finite power of 0 or more, not in decibels.`;
      throw new ConformalError("invalid-value", problem, { argument: "powers", index });
    }
    const signature = signatureOf(sampler, index);
    fillGaussian(signal, power, random);
    for (let row = 0; row < snapshots; row++) {
      const i = signal[2 * row];
      const q = signal[2 * row + 1];
      for (let at = 0; at < columns; at += 2) {
        data[row * columns + at] += signature[at] * i - signature[at + 1] * q;
        data[row * columns + at + 1] += signature[at] * q + signature[at + 1] * i;
      }
    }
  });
  return samples;
}

/** A complex Gaussian has an exponential power and a uniform phase. */
function fillGaussian(pairs: Float64Array, power: number, random: Random): void {
  for (let at = 0; at < pairs.length; at += 2) {
    const radius = Math.sqrt(-power * Math.log(1 - random.uniform()));
    const angle = 2 * Math.PI * random.uniform();
    pairs[at] = radius * Math.cos(angle);
    pairs[at + 1] = radius * Math.sin(angle);
  }
}
