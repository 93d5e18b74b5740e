export * from "./constellations.js";
export * from "./iq-channel.js";
