export { runTrial as default } from "./trial.js";
