import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { badOption } from "@cc/core";
import { blame, refuse } from "@cc/report";
import type { TaskCode, TaskFunction } from "@cc/workers";
import * as z from "zod";
import { MAX_DELAY_MS, type Candidate, type EpisodeResult, type GridPoint } from "./episode.js";
import { gridDefaults, type Settings } from "./settings.js";

/** The exports of a researcher's own simulator. The episode is a plain task, so that any worker can serve it. */
export interface SimulatorModule {
  /** Runs one episode. All of its randomness must come from the seed. */
  readonly default: TaskFunction<{ readonly candidate: Candidate }, EpisodeResult>;
  /** The largest latency that is possible, known beforehand and not read off any results. */
  readonly maxLatencyMs: number;
  /** By default, the grid of schedulers, compensation and fairness that the settings give. */
  readonly candidates?: readonly Candidate[];
}

/** What the study needs to know of a simulator. */
export interface Simulator {
  readonly code: TaskCode;
  readonly maxLatencyMs: number;
  readonly candidates: readonly Candidate[];
}

/** The built-in simulator's episode, for a worker on another machine to serve. */
export const tuneEpisode: TaskCode = { module: new URL("./tune-episode.worker.js", import.meta.url) };

const ownExports = {
  default: [
    z.custom((value) => typeof value === "function"),
    "a function ({ candidate }, { seed }) => ({ latencyMs, product })",
  ],
  maxLatencyMs: [z.number().positive(), "a positive number, the largest latency that is possible"],
  candidates: [
    z
      .array(z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])))
      .min(1)
      .optional(),
    "a list of objects whose values are numbers, text or booleans",
  ],
} as const;

/** The built-in simulator, or a researcher's own, with its candidates. */
export async function loadSimulator(settings: Settings): Promise<Simulator> {
  const { simulator: path } = settings;
  if (path === undefined) return { code: tuneEpisode, maxLatencyMs: MAX_DELAY_MS, candidates: gridOf(settings) };
  const unusable = (problem: string): Error => badOption("simulator", `names ${JSON.stringify(path)}, ${problem}`);
  if (!existsSync(path)) throw unusable("which is not a file. Give the path of your own module, or leave it out.");
  const module = pathToFileURL(resolve(path));
  const exported = await import(module.href).catch((error) => Promise.reject(blame(error, `Loading ${path}`)));
  for (const [name, [schema, rule]] of Object.entries(ownExports)) {
    if (!schema.safeParse(exported[name]).success) throw unusable(`whose export ${name} must be ${rule}.`);
  }
  const { maxLatencyMs, candidates } = exported as SimulatorModule;
  if (candidates) {
    const problem = `does not apply, since ${path} lists its own candidates. Leave it out.`;
    refuse(settings, ["schedulers", "compensation", "fairness"], problem);
  }
  return { code: { module }, maxLatencyMs, candidates: candidates ?? gridOf(settings) };
}

/** Every combination once, since a repeat would only raise the bar for the others. */
function gridOf({
  schedulers = gridDefaults.schedulers,
  compensation = gridDefaults.compensation,
  fairness,
}: Settings): GridPoint[] {
  return [...new Set(schedulers)].flatMap((scheduler) => {
    const weights =
      fairness && scheduler !== "round-robin" ? [...new Set(fairness)].map((weight) => ({ fairness: weight })) : [{}];
    return weights.flatMap((weight) =>
      [...new Set(compensation)].map((share) => ({ scheduler, compensation: share, ...weight })),
    );
  });
}

/** A candidate in a few words, such as "knapsack, compensation 0.8". */
export function nameOf(candidate: Candidate): string {
  return Object.entries(candidate)
    .map(([key, value]) => (key === "scheduler" ? value : `${key} ${value}`))
    .join(", ");
}
