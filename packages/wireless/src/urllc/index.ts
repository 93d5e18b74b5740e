export * from "./arrivals.js";
export * from "./frame.js";
export * from "./likeliest-patterns.js";
export * from "./reserve-slots.js";
export * from "./traffic-chain.js";
