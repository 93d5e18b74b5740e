export * from "./downlink.js";
export { CQI_EFFICIENCY } from "./link.js";
export * from "./one-interval.js";
export { SCHEDULERS, type CellOptions, type DownlinkPolicy, type SchedulerName, type Traffic } from "./options.js";
export { TRAFFIC } from "./traffic.js";
