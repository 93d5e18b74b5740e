export * from "./channel-fit.js";
export * from "./demodulator.js";
export * from "./network-demodulators.js";
export * from "./sequences/index.js";
export * from "./sensing/index.js";
export * from "./spiking/index.js";
export * from "./online/index.js";
