import type { Study } from "@cc/report";
import { fewShot } from "./few-shot/study.js";
import { spectrum } from "./spectrum/study.js";

export type { Demodulator, FittedDemodulator, Pilots } from "@cc/models";
export type { FewShotRow } from "./few-shot/rows.js";
export type { Channel, Simulator } from "./few-shot/simulator.js";
export type {
  FittedSpectrumDetector,
  SensingSetting,
  SpectrumDetector,
  SpectrumSimulator,
  TrainingSpectra,
} from "./spectrum/plugins.js";
export type { SpectrumRow } from "./spectrum/rows.js";
export { fewShot, spectrum };

/** The app's studies, in the order of the help. */
export const studies: readonly Study[] = [fewShot, spectrum];
