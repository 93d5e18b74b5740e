export * from "./constellations.js";
export * from "./iq-channel.js";
export * from "./prediction/index.js";
export * from "./sensing/index.js";
