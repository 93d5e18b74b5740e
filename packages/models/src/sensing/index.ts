export * from "./convolutional-network.js";
export * from "./dense-network.js";
export type { NetworkOptions, NetworkTask } from "./network-options.js";
