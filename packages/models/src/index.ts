export * from "./channel-fit.js";
export * from "./demodulator.js";
export * from "./network-demodulators.js";
