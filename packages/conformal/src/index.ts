export { naiveSets, topKSets } from "./baselines.js";
export {
  calibrateCrossIntervals,
  CrossIntervalCalibration,
  type CrossIntervalData,
} from "./calibrate-cross-intervals.js";
export {
  calibrateCrossSets,
  CrossSetCalibration,
  type CrossSetData,
  type FoldOutputs,
} from "./calibrate-cross-sets.js";
export {
  calibrateIntervals,
  INTERVAL_SCORES,
  IntervalCalibration,
  type IntervalData,
  type IntervalOptions,
  type IntervalScore,
} from "./calibrate-intervals.js";
export { calibrateSets, SetCalibration, type SetData } from "./calibrate-sets.js";
export type { Classes, ClassifierOutputs } from "./classifier-outputs.js";
export { crossFitClassifier, crossFitRegressor, type CrossFitClassifier, type CrossFitRegressor } from "./cross-fit.js";
export type { CrossFitOptions } from "./fold-models.js";
export { assignFolds, trainingRows, type FoldCount } from "./folds.js";
export { fullConformalSets, FullSets, type FullSetData, type FullSetOptions } from "./full-conformal-sets.js";
export { loaders } from "./loaders.js";
export { LABEL_SCORES, type PredictOptions, type SetOptions } from "./set-options.js";
export {
  calibrateTrajectories,
  TRAJECTORY_COVERS,
  TrajectoryCalibration,
  type TrajectoryCover,
  type TrajectoryOptions,
} from "./trajectories/calibrate-trajectories.js";
export { likeliestPrototypes, spreadPrototypes } from "./trajectories/choose-prototypes.js";
export {
  TRAJECTORY_DISTANCES,
  trajectoryScores,
  type DistanceOptions,
  type TrajectoryData,
} from "./trajectories/metric.js";
export { pointForecast, type PointForecastOptions } from "./trajectories/point-forecast.js";
export { readSamples, type Forecasts, type Prototypes, type PrototypesLike } from "./trajectories/prototypes.js";
export type { Span } from "./trajectories/slices.js";
export { TrajectorySets } from "./trajectories/trajectory-sets.js";
