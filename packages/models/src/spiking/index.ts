export * from "./spiking-codec.js";
export type { SpikeChannel, SpikingExample } from "./surrogate-gradients.js";
