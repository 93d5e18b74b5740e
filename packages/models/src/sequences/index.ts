import { recurrentLoader } from "./recurrent-sampler.js";

export * from "./recurrent-predictor.js";
export { RecurrentSampler } from "./recurrent-sampler.js";
export * from "./sampler.js";

/**
 * Opens this package's saved models, through core's `load`. The result is a promise, since tfjs must start.
 *
 * @example await load(JSON.stringify(sampler), loaders)
 */
export const loaders = [recurrentLoader] as const;
