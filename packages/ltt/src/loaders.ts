import { adaptiveTestLoader } from "./adaptive/adaptive-test.js";
import { certificationLoader } from "./batch/certification.js";

/**
 * Opens this package's saved results and tests, through core's `load`.
 *
 * @example load(JSON.stringify(test), loaders)
 */
export const loaders = [certificationLoader, adaptiveTestLoader] as const;
