import type { Study } from "@cc/report";
import { tune } from "./tune/study.js";

export type { Candidate, EpisodeResult } from "./tune/episode.js";
export type { TuneRow } from "./tune/rows.js";
export { tuneEpisode, type SimulatorModule } from "./tune/simulator.js";
export { tune };

/** The app's studies, in the order of the help. */
export const studies: readonly Study[] = [tune];
