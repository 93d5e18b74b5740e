import { estimateMean } from "@cc/core";
import type { Targets } from "@cc/wireless";

/** A scale on which a feature may take any value, so that a Gaussian can suit it. */
export interface Law {
  readonly name: string;
  toLine(feature: number): number;
  fromLine(value: number): number;
}

const laws = {
  gaussian: { name: "Gaussian", toLine: (feature) => feature, fromLine: (value) => value },
  logNormal: { name: "log-normal", toLine: Math.log, fromLine: Math.exp },
  logitNormal: { name: "logit-normal", toLine: (p) => Math.log(p / (1 - p)), fromLine: (z) => 1 / (1 + Math.exp(-z)) },
} satisfies Record<string, Law>;

/** The law that suits the features' range. A plain Gaussian on powers would put its threshold below 0, and be a straw man. */
export function lawFor(features: Float64Array): Law {
  if (features.some((feature) => feature < 0)) return laws.gaussian;
  return features.some((feature) => feature > 1) ? laws.logNormal : laws.logitNormal;
}

/**
 * The alpha-quantile of a law fitted to the busy subbands' features. Features at either end of the scale, such as
 * powers of exactly 0, are point masses. It promises nothing: if the law is wrong, no amount of data mends it.
 */
export function parametricThreshold({ features, truth }: Targets, alpha: number, law: Law): number {
  const values = features.data.filter((_, at) => truth.data[at] === 1).map(law.toLine);
  const finite = values.filter(Number.isFinite);
  const atFloor = values.filter((value) => value === -Infinity).length;
  const level = (alpha * values.length - atFloor) / finite.length;
  if (!(level > 0)) return -Infinity;
  if (level >= 1) return law.fromLine(Infinity);
  if (finite.length < 2) return -Infinity;
  const { mean, standardError } = estimateMean(finite);
  // With no spread, rounding on the way back could put the threshold just above the one value that there is.
  if (finite.every((value) => value === finite[0]))
    return features.data.find((feature) => law.toLine(feature) === finite[0])!;
  return law.fromLine(mean + standardError * Math.sqrt(finite.length) * normalQuantile(level));
}

/** By bisection on Φ(z) = 1/2 + φ(z)(z + z³/3 + z⁵/15 + …), which is good for levels down to about 10⁻¹². */
function normalQuantile(level: number): number {
  let z = 0;
  for (let step = 4; step > 1e-12; step /= 2) {
    let series = 0;
    for (let term = z, power = 3; series + term !== series; term *= (z * z) / power, power += 2) series += term;
    z += 0.5 + (series * Math.exp((-z * z) / 2)) / Math.sqrt(2 * Math.PI) < level ? step : -step;
  }
  return z;
}
