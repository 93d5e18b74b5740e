export * from "./constellations.js";
export * from "./iq-channel.js";
export * from "./prediction/index.js";
export * from "./sensing/index.js";
export * from "./downlink/index.js";
export * from "./wake-up/index.js";
export * from "./beams/index.js";
export * from "./urllc/index.js";
