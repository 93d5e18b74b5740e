import type { Study } from "@cc/report";
import { fewShot } from "./few-shot/study.js";

export type { Demodulator, FittedDemodulator, Pilots } from "@cc/models";
export type { FewShotRow } from "./few-shot/rows.js";
export type { Channel, Simulator } from "./few-shot/simulator.js";
export { fewShot };

/** The app's studies, in the order of the help. */
export const studies: readonly Study[] = [fewShot];
