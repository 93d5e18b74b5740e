export { INEQUALITIES, type Inequality } from "./confident-risk.js";
export { controlCrossRisk, CrossRiskCalibration, type CrossRiskData } from "./control-cross-risk.js";
export { controlMissRate, type DetectionData } from "./control-miss-rate.js";
export { controlRisk, RiskCalibration, type RiskData, type RiskOptions } from "./control-risk.js";
export {
  calibrateDecisions,
  DecisionCalibration,
  type DecisionData,
  type DecisionOptions,
} from "./decisions/calibrate-decisions.js";
export { levelByCoverage, levelByLipschitz } from "./decisions/levels.js";
export { chooseActions, type Decisions } from "./decisions/max-min.js";
export { loaders } from "./loaders.js";
export { distanceToSet } from "./losses/distance-loss.js";
export type { Loss } from "./losses/loss.js";
export type { LossFunction } from "./losses/loss-table.js";
export { falseNegativeRate, miscoverage, perStepMiscoverage, stepLoss } from "./losses/missed-items.js";
export type { LossData } from "./risk-data.js";
