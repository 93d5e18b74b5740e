import { ConformalError, showValue, type ErrorPlace, type Groups } from "@cc/core";
import type { Total } from "@cc/evidence";

/** Each row's loss as a function of the threshold, which never rises. It is read-only, and owns its data. */
export abstract class Loss {
  /** `name` is how a guarantee speaks of it, such as "false-negative rate". */
  protected constructor(
    readonly rows: number,
    readonly name: string,
  ) {}

  /**
   * Each row's loss at a threshold. On rows that did not calibrate, their mean measures the risk.
   *
   * @example estimateMean(falseNegativeRate(fresh).at(calibration.threshold))
   */
  at(threshold: number): Float64Array {
    if (typeof threshold === "number" && !Number.isNaN(threshold)) return this.lossesAt(threshold);
    const problem = `is ${showValue(threshold)}, but it must be a number.`;
    throw new ConformalError("invalid-option", problem, { argument: "threshold" });
  }

  protected abstract lossesAt(threshold: number): Float64Array;

  /** The sum over the samples, as a function of the threshold. An episode's loss is the mean of its rows'. */
  abstract totals(episodes: Groups | undefined): (threshold: number) => Total;

  /** The smallest threshold that passes a test which every larger one passes too, or Infinity. */
  abstract smallest(passes: (threshold: number) => boolean): number;

  /** Throws if a row's loss can exceed `bound`. */
  abstract checkBound(bound: number): void;

  abstract toJSON(): object;
}

export function outOfBounds(loss: number, bound: number, place: ErrorPlace): ConformalError {
  const remedy = loss < 0 ? "Shift the loss so that its best value is 0." : "Give the largest possible loss as bound.";
  return new ConformalError("invalid-value", `is ${loss}, but a loss must lie from 0 to ${bound}. ${remedy}`, place);
}
