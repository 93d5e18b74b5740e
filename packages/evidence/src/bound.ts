import {
  ConformalError,
  deltaSchema,
  parseOptions,
  showValue,
  toFloat64,
  type ErrorPlace,
  type Vector,
} from "@cc/core";
import * as z from "zod";

export interface BoundOptions {
  /** The probability that the true mean lies above the bound. */
  readonly delta: number;
}

const optionsSchema = z.strictObject({ delta: deltaSchema });

/** Checks the arguments of a confidence bound. */
export function readBoundInput(given: Vector, options: BoundOptions): { losses: Float64Array; delta: number } {
  const { delta } = parseOptions(optionsSchema, options);
  return { losses: readLosses(given, "losses"), delta };
}

/** Checks that every loss lies in [0, 1]. */
export function readLosses(given: Vector, argument: string): Float64Array {
  const losses = toFloat64(given, argument);
  const index = losses.findIndex((loss) => !(loss >= 0 && loss <= 1));
  if (index < 0) return losses;
  throw notALoss(losses[index], { argument, index });
}

export function notALoss(value: unknown, place: ErrorPlace): ConformalError {
  const problem = `is ${showValue(value)}, but it must lie from 0 to 1. Divide the losses by a bound known beforehand.`;
  return new ConformalError("invalid-value", problem, place);
}

/** The smallest mean in [0, 1] that the data rules out, or 1. The bracket's upper end is returned, to err high. */
export function smallestRejected(rejects: (mean: number) => boolean): number {
  let low = 0;
  let high = 1;
  while (high - low > 1e-13 * high && high > 1e-300) {
    const middle = (low + high) / 2;
    if (rejects(middle)) high = middle;
    else low = middle;
  }
  return high;
}
