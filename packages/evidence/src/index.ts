export { bettingBound, planBets, wealthReaches } from "./betting.js";
export type { BoundOptions } from "./bound.js";
export { add, divide, ExactSum, multiply, readNumber, subtract, toNumber, whole } from "./exact.js";
export { hoeffdingBentkusBound, hoeffdingBentkusPValue } from "./hoeffding-bentkus.js";
export { sumOf, Total } from "./total.js";
