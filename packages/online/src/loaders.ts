import { blockMonitorLoader } from "./kpi/block-monitor.js";
import { kpiTrackerLoader } from "./kpi/kpi-tracker.js";
import { groupTrackerLoader } from "./losses/group-tracker.js";
import { intermittentTrackerLoader } from "./losses/intermittent-tracker.js";
import { localizedTrackerLoader } from "./losses/localized-tracker.js";
import { multiRiskTrackerLoader } from "./losses/multi-risk-tracker.js";
import { riskTrackerLoader } from "./losses/risk-tracker.js";
import { changeDetectorLoader } from "./monitors/change-detector.js";
import { exchangeabilityMonitorLoader } from "./monitors/exchangeability-monitor.js";
import { riskAlarmLoader } from "./monitors/risk-alarm.js";
import { adaptiveConformalLoader } from "./scores/adaptive-conformal.js";
import { conformalPidLoader } from "./scores/conformal-pid.js";
import { dynamicAdaptiveConformalLoader } from "./scores/dynamic-adaptive-conformal.js";
import { ensembleIntervalsLoader } from "./scores/ensemble-intervals.js";
import { scaleFreeTrackerLoader } from "./scores/scale-free-tracker.js";
import { stronglyAdaptiveTrackerLoader } from "./scores/strongly-adaptive-tracker.js";

/**
 * Opens this package's saved trackers and monitors, through core's `load`.
 *
 * @example load(JSON.stringify(tracker), loaders)
 */
export const loaders = [
  groupTrackerLoader,
  intermittentTrackerLoader,
  localizedTrackerLoader,
  multiRiskTrackerLoader,
  riskTrackerLoader,
  changeDetectorLoader,
  exchangeabilityMonitorLoader,
  riskAlarmLoader,
  adaptiveConformalLoader,
  conformalPidLoader,
  dynamicAdaptiveConformalLoader,
  ensembleIntervalsLoader,
  scaleFreeTrackerLoader,
  stronglyAdaptiveTrackerLoader,
  kpiTrackerLoader,
  blockMonitorLoader,
] as const;
