import { trajectoryScores, type Prototypes } from "@cc/conformal";
import { rowOf, take, type Matrix } from "@cc/core";
import { controlRisk, distanceToSet, levelByLipschitz } from "@cc/risk-control";
import { allocatePower, windowedInterference } from "@cc/wireless";
import { prototypesOf } from "../series/draws.js";

/** The problem, in units where the largest power and the limit on the mean interference are both 1. */
export interface Link {
  /** The true linear gains, as series × slots. */
  readonly truth: Matrix;
  /** No gain is ever larger. */
  readonly maxGain: number;
  readonly snr: number;
  readonly window: number;
}

/** Calibrates on some series, and then gives the powers for any other from its forecast alone. */
export type Controller = (calibration: Int32Array) => (row: number) => Float64Array;

/** The free settings of a controller that acts on sets. They are fixed before calibration. */
export interface Design {
  /** At most 1 each, so that no distance passes the largest gain. */
  readonly stepWeights: readonly number[];
  /** No slot's power passes this times the slot's weight, which makes it the Lipschitz constant of the interference. */
  readonly cap: number;
  /** The share of the limit that is set aside for gains outside the set. */
  readonly reserve: number;
}

/** The best-effort baseline: it takes the forecast for the truth. */
export function trustForecast(link: Link, forecast: Prototypes): Controller {
  const { snr, window } = link;
  const plans: Float64Array[] = [];
  return () => (row) =>
    (plans[row] ??= allocatePower({ gains: prototypesOf(forecast, row), snr }, { limit: 1, window }));
}

/**
 * Another controller's powers, all scaled by one factor. The interference is linear in the factor and at most the
 * largest gain, so conformal risk control gives the largest safe factor in closed form.
 */
export function backOff({ truth, maxGain, window }: Link, inner: Controller): Controller {
  return (calibration) => {
    const plan = inner(calibration);
    const total = calibration.reduce((sum, row) => sum + windowedInterference(plan(row), rowOf(truth, row), window), 0);
    const factor = Math.min(1, (calibration.length + 1) / (total + maxGain));
    return (row) => plan(row).map((power) => factor * power);
  };
}

/**
 * Keeps the interference under a level for every gain in the set. A gain outside the set adds at most `cap` times its
 * distance from it, and risk control holds the mean of that distance to the reserve. So the mean interference is at
 * most 1. Zero power meets any level, so no series is infeasible.
 */
export function actOnSets(link: Link, samples: Prototypes, { stepWeights, cap, reserve }: Design): Controller {
  const { truth, maxGain, snr, window } = link;
  const distances = trajectoryScores({ samples, truth }, { stepWeights }).paths;
  const meanDistance = Math.min(reserve / cap, maxGain / 2);
  const limit = levelByLipschitz({ alpha: 1, lipschitz: cap, meanDistance });
  const maxPower = Float64Array.from(stepWeights, (weight) => Math.min(1, cap * weight));
  return (calibration) => {
    const loss = distanceToSet({ distances: take(distances, calibration) });
    const { threshold } = controlRisk({ loss }, { alpha: meanDistance, bound: maxGain });
    return (row) => {
      const own = prototypesOf(samples, row);
      const data = own.data.map((gain, at) => Math.min(maxGain, gain + threshold / stepWeights[at % own.columns]));
      return allocatePower({ gains: { ...own, data }, snr, maxPower }, { limit, window });
    };
  };
}
