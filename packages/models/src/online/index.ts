export type { BeamPredictor, BeamSweeps, FittedBeamPredictor } from "./beam-predictor.js";
export * from "./expected-gain-beams.js";
export * from "./network-beams.js";
export * from "./quantile-forecaster.js";
