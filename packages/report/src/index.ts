export * from "./estimate-chart.js";
export * from "./render-html.js";
export * from "./render-svg.js";
export * from "./render-text.js";
export * from "./result.js";
export * from "./study.js";
export * from "./theme.js";
export * from "./user-module.js";
