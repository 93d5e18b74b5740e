export * from "./allocate-power.js";
export * from "./plan-harq.js";
export * from "./scenarios.js";
