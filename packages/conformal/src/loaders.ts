import { crossIntervalsLoader } from "./calibrate-cross-intervals.js";
import { crossSetsLoader } from "./calibrate-cross-sets.js";
import { intervalsLoader } from "./calibrate-intervals.js";
import { setsLoader } from "./calibrate-sets.js";
import { trajectoriesLoader } from "./trajectories/calibrate-trajectories.js";

/**
 * Opens this package's saved calibrations, through core's `load`.
 *
 * @example load(JSON.stringify(sets), loaders)
 */
export const loaders = [
  setsLoader,
  intervalsLoader,
  crossSetsLoader,
  crossIntervalsLoader,
  trajectoriesLoader,
] as const;
