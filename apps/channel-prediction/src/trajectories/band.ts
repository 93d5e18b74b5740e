import { pointForecast, type Prototypes, type TrajectoryCover } from "@cc/conformal";
import type { Matrix } from "@cc/core";

/**
 * The best-effort baseline: at each step, the band between the model's own alpha / 2 and 1 − alpha / 2 quantiles. For
 * a whole path, alpha is shared among the steps. It gives each series' coverage and the band's mean width.
 */
export function modelBand(
  samples: Prototypes,
  truth: Matrix,
  { alpha, cover, period }: { alpha: number; cover: TrajectoryCover; period?: number },
): { covered: Float64Array; sizes: Float64Array } {
  const { data, series, prototypes, steps } = samples;
  const centers = pointForecast({ samples }, { center: "middle", mass: 1, period }).data;
  const outside = Math.floor((prototypes * alpha) / 2 / (cover === "path" ? steps : 1));
  const [covered, sizes] = [new Float64Array(series), new Float64Array(series)];
  const offsets = new Float64Array(prototypes);
  const offset = (value: number, center: number): number =>
    period ? value - center - period * Math.round((value - center) / period) : value - center;
  for (let row = 0; row < series; row++) {
    let held = 0;
    for (let step = 0; step < steps; step++) {
      const center = centers[row * steps + step];
      for (let at = 0; at < prototypes; at++)
        offsets[at] = offset(data[(row * prototypes + at) * steps + step], center);
      offsets.sort();
      const [lower, upper] = [offsets[outside], offsets[prototypes - 1 - outside]];
      const value = offset(truth.data[row * steps + step], center);
      if (lower <= value && value <= upper) held++;
      sizes[row] += (upper - lower) / steps;
    }
    covered[row] = cover === "path" ? +(held === steps) : held / steps;
  }
  return { covered, sizes };
}
