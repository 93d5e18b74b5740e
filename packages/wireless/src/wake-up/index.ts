export * from "./change-detector.js";
export * from "./event-sensor.js";
export * from "./impulse-radio.js";
export * from "./wake-up-frame.js";
export * from "./wake-up-layout.js";
export * from "./wake-up-receiver.js";
