import { badOption, deriveSeed, showValue } from "@cc/core";
import type { Evaluator } from "@cc/workers";
import type { EpisodeResult } from "./episode.js";
import type { Settings } from "./settings.js";
import { nameOf, type Simulator } from "./simulator.js";

/** An episode that failed for good has the worst latency and no product. Leaving it out would bias the tests. */
export interface Episode {
  readonly latencyMs: number;
  readonly product?: number;
}

/** Gives a candidate's episode of that number. Different arguments give independent episodes. */
export type EpisodeSource = (candidate: number, number: number) => Promise<Episode>;

/** Seeds are numbered below this, within which no two are alike. */
export const SEEDS = 2 ** 32;

/** Hands out a study's episodes, so that no two runs, and no run and the judge, have one in common. */
export class Episodes {
  simulated = 0;
  failed = 0;
  /** For each candidate that had a failure, the cause of the last. */
  readonly reasons = new Map<number, string>();

  constructor(
    private readonly evaluator: Pick<Evaluator, "run">,
    private readonly simulator: Simulator,
    private readonly settings: Pick<Settings, "seed" | "budget">,
  ) {}

  /** The judge counts its seeds down from the last, and the runs count up. */
  forJudge(): EpisodeSource {
    const count = this.simulator.candidates.length;
    return (candidate, number) => this.#simulate(candidate, SEEDS - 1 - (number * count + candidate));
  }

  /**
   * The episodes of one run, each simulated once however many methods and targets ask for it. Each of those takes a
   * candidate's episodes in order, and so never sees one twice.
   */
  forRun(run: number): EpisodeSource {
    const count = this.simulator.candidates.length;
    const known = this.simulator.candidates.map((): Promise<Episode>[] => []);
    return (candidate, number) =>
      (known[candidate][number] ??= this.#simulate(
        candidate,
        (run * this.settings.budget + number) * count + candidate,
      ));
  }

  async #simulate(candidate: number, index: number): Promise<Episode> {
    const { candidates, maxLatencyMs } = this.simulator;
    const seed = deriveSeed(this.settings.seed, index);
    const outcome = await this.evaluator.run({ input: { candidate: candidates[candidate] }, seed });
    this.simulated++;
    if (outcome.failed) {
      this.failed++;
      this.reasons.set(candidate, outcome.reason);
      return { latencyMs: maxLatencyMs };
    }
    const refuse = (field: string, value: unknown, rule: string): Error => {
      const problem = `gave ${field} ${showValue(value)} for "${nameOf(candidates[candidate])}" at seed ${seed}. Return ${rule}.`;
      return badOption("simulator", problem);
    };
    const { latencyMs, product } = (outcome.output ?? {}) as EpisodeResult;
    if (typeof latencyMs !== "number" || !(latencyMs >= 0 && latencyMs <= maxLatencyMs)) {
      throw refuse("latencyMs", latencyMs, `a number from 0 to its maxLatencyMs of ${maxLatencyMs}`);
    }
    if (!Number.isFinite(product)) throw refuse("product", product, "a finite number");
    return { latencyMs, product };
  }
}

/** A candidate's first episodes. One is under way at a time, since many candidates are. */
export async function firstEpisodes(source: EpisodeSource, candidate: number, count: number): Promise<Episode[]> {
  const episodes: Episode[] = [];
  while (episodes.length < count) episodes.push(await source(candidate, episodes.length));
  return episodes;
}

/** The products of the episodes that did not fail. */
export function productsOf(episodes: readonly Episode[]): number[] {
  return episodes.flatMap(({ product }) => product ?? []);
}
