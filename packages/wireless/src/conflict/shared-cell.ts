import type { Random } from "@cc/core";
import { pathLossDb, spectralEfficiency } from "../downlink/link.js";

/** One of two apps that act on the same KPI. */
export interface CellApp {
  readonly name: string;
  /** What the app is there to win, such as "Power saved". */
  readonly gainName: string;
  /** How much of it a setting wins. */
  gain(setting: number): number;
}

/**
 * A system that two apps act on. Each has a setting from 0 to 1, where 1 leaves the system as it is without the app,
 * and a lower one wins more for the app at a cost to the KPI.
 */
export interface ConflictSimulator {
  readonly name: string;
  /** The app that runs from the start, and the one that joins it. */
  readonly apps: readonly [CellApp, CellApp];
  /**
   * Draws one round, independently of all others and from `random` alone. The result gives that round's loss, from 0
   * to 1, under any two settings. It draws nothing, and never rises with either setting.
   */
  drawRound(random: Random): (first: number, second: number) => number;
}

const BLOCKS = 25;
const BAND_MHZ = 5;
const FULL_POWER_DBM = 23;
const DEEPEST_CUT_DB = 20;
const RADIUS_METERS = 500;
const WALL_DB = 10;
const SHADOWING_DB = 6;
const MEDIAN_DEMAND_MBPS = 5;
/** The standard deviation of the demand's natural logarithm. */
const DEMAND_SPREAD = 0.5;

const blocksAt = (setting: number): number => Math.round(setting * BLOCKS);
const cutDbAt = (setting: number): number => (1 - setting) * DEEPEST_CUT_DB;

/**
 * A stand-in for a cell with two apps. One hands a priority slice's resource blocks to other traffic, and the other
 * turns down the power of each block. In each round the slice serves one indoor user, anywhere in the cell, and the
 * loss is 1 if its capacity falls short of the demand. Both apps spend the same spare capacity.
 *
 * @example sharedCell.drawRound(new Random(0))(0.6, 1) // the loss with 15 of the 25 blocks, at full power
 */
export const sharedCell: ConflictSimulator = {
  name: "shared-cell",
  apps: [
    { name: "slicing", gainName: "Blocks freed", gain: (setting) => 1 - blocksAt(setting) / BLOCKS },
    { name: "power-saving", gainName: "Power saved", gain: (setting) => 1 - 10 ** (-cutDbAt(setting) / 10) },
  ],
  drawRound(random) {
    const lossDb = pathLossDb(RADIUS_METERS * Math.sqrt(random.uniform())) + WALL_DB + SHADOWING_DB * random.normal();
    const demandMbps = MEDIAN_DEMAND_MBPS * Math.exp(DEMAND_SPREAD * random.normal());
    return (slice, power) => {
      const efficiency = spectralEfficiency(FULL_POWER_DBM - cutDbAt(power) - lossDb);
      return (blocksAt(slice) / BLOCKS) * BAND_MHZ * efficiency < demandMbps ? 1 : 0;
    };
  },
};
