import { load } from "@cc/core";
import { BlockMonitor, loaders } from "@cc/online";
import * as z from "zod";
import { breaks, type Demand } from "../select/demands.js";

const count = z.int().min(0);
const alarmSchema = z.object({
  requirement: z.string(),
  id: z.string().optional(),
  /** Counted from 1, over all the runs of a state. */
  row: count,
  time: z.string().nullable().optional(),
  /** The file and the line. */
  place: z.string(),
  /** The row at which it was called over, or null while it stands. */
  endRow: count.nullable(),
  endTime: z.string().nullable().optional(),
});
export type Alarm = z.output<typeof alarmSchema>;

export const watchSchema = z.object({
  monitor: z
    .looseObject({})
    .transform((saved) => load(saved, loaders))
    .pipe(z.instanceof(BlockMonitor)),
  /** The rows that gave a loss, and the sum of those. */
  rounds: count,
  loss: z.number().min(0),
  missing: count,
  standing: alarmSchema.optional(),
});

/** One requirement on one series. */
export type Watch = z.output<typeof watchSchema>;

/** A value as a loss in [0, 1]: a violation, or for a mean its place in the range, counted from the good end. */
export function lossOf(demand: Demand, value: number): number {
  if (!demand.isMean) return breaks(demand, value, demand.limit) ? 1 : 0;
  const [low, high] = demand.range!;
  return (demand.isUpper ? value - low : high - value) / (high - low);
}

/** A mean loss in the requirement's own terms: a share of violations, or the KPI's mean. */
export function measureOf({ isMean, isUpper, range }: Demand, loss: number): number {
  if (!isMean) return loss;
  const [low, high] = range!;
  return isUpper ? low + loss * (high - low) : high - loss * (high - low);
}

/** A watch that has seen nothing. */
export function newWatch(demand: Demand, delta: number, block: number | undefined): Watch {
  const alpha = demand.isMean ? lossOf(demand, demand.limit) : demand.target;
  return { monitor: new BlockMonitor({ alpha, delta, block }), rounds: 0, loss: 0, missing: 0 };
}

/**
 * The share of delta for a series that appears after `earlier` others. Their number is not known beforehand, so the
 * shares add up to 1 over any number, and fall as slowly as that allows.
 */
export function shareOfSeries(earlier: number): number {
  return 1 / (1 + Math.log(1 + earlier)) - 1 / (1 + Math.log(2 + earlier));
}
