import { crossRiskLoader } from "./control-cross-risk.js";
import { riskLoader } from "./control-risk.js";
import { decisionsLoader } from "./decisions/calibrate-decisions.js";

/**
 * Opens this package's saved calibrations, through core's `load`.
 *
 * @example load(JSON.stringify(calibration), loaders)
 */
export const loaders = [riskLoader, crossRiskLoader, decisionsLoader] as const;
