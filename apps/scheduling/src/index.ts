import type { Study } from "@cc/report";
import { conflict } from "./conflict/study.js";
import { tune } from "./tune/study.js";
import { urllc } from "./urllc/study.js";

export type { CellApp, ConflictSimulator } from "@cc/wireless";
export type { Alarms, ConflictRow } from "./conflict/rows.js";
export type { Candidate, EpisodeResult } from "./tune/episode.js";
export type { TuneRow } from "./tune/rows.js";
export { tuneEpisode, type SimulatorModule } from "./tune/simulator.js";
export type { ExpectedPackets, TrafficPredictor } from "./urllc/predictors.js";
export type { UrllcRow } from "./urllc/rows.js";
export { conflict, tune, urllc };

/** The app's studies, in the order of the help. */
export const studies: readonly Study[] = [tune, urllc, conflict];
