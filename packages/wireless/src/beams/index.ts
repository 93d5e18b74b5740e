export * from "./beam-site.js";
export * from "./select-beams.js";
