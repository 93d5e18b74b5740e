import { estimateMean } from "@cc/core";
import { AdaptiveTest, learnThenTest, type Acquisition } from "@cc/ltt";
import { firstEpisodes, productsOf, type EpisodeSource } from "./episodes.js";
import type { Method } from "./settings.js";

/** What one method made of one target in one run. */
export interface Choice {
  /** Null if it certified nothing. */
  readonly candidate: number | null;
  readonly evaluations: number;
}

/** A run's choices: for each target, those of all methods. */
export type RunChoices = readonly Readonly<Record<Method, Choice>>[];

export interface Problem {
  readonly candidates: number;
  readonly maxLatencyMs: number;
  readonly targets: readonly number[];
  readonly budget: number;
  readonly delta: number;
  /** For the methods' own draws, such as when epsilon-greedy explores. */
  readonly seed: number;
}

/** One run: every method chooses for every target. `spent` hears of each part of a budget that is used or given up. */
export async function chooseAll(
  source: EpisodeSource,
  problem: Problem,
  spent: (evaluations: number) => void,
): Promise<RunChoices> {
  const adaptively = (acquisition: Acquisition): Promise<Choice[]> =>
    Promise.all(problem.targets.map((target) => chooseAdaptively(source, problem, { target, acquisition, spent })));
  const [even, greedy, adaptive] = await Promise.all([
    chooseFromEvenSplit(source, problem),
    adaptively("epsilon-greedy"),
    adaptively("optimistic"),
  ]);
  return even.map((choices, at) => ({ ...choices, "epsilon-greedy": greedy[at], adaptive: adaptive[at] }));
}

async function chooseFromEvenSplit(
  source: EpisodeSource,
  problem: Problem,
): Promise<Record<"best-effort" | "batch", Choice>[]> {
  const { candidates, maxLatencyMs, targets, budget, delta, seed } = problem;
  const indices = Array.from({ length: candidates }, (_, candidate) => candidate);
  const episodes = await Promise.all(
    indices.map((candidate) => firstEpisodes(source, candidate, Math.ceil((budget - candidate) / candidates))),
  );
  const logs = episodes.map((own) => own.map(({ latencyMs }) => latencyMs));
  const latencies = logs.map((log) => estimateMean(log).mean);
  const costs = episodes.map(productsOf).map((own) => (own.length > 0 ? estimateMean(own).mean : Number.MAX_VALUE));
  const byCost = indices.toSorted((a, b) => costs[a] - costs[b]);
  const quickest = byCost.reduce((best, candidate) => (latencies[candidate] < latencies[best] ? candidate : best));
  return targets.map((target) => {
    // Betting gains from latencies that vary little within their range, as the adaptive tests do.
    const options = {
      meanAtMost: target,
      range: [0, maxLatencyMs],
      delta,
      inequality: "betting",
      costs,
      seed,
    } as const;
    return {
      "best-effort": {
        candidate: byCost.find((candidate) => latencies[candidate] <= target) ?? quickest,
        evaluations: budget,
      },
      batch: { candidate: learnThenTest({ logs }, options).chosen, evaluations: budget },
    };
  });
}

async function chooseAdaptively(
  source: EpisodeSource,
  { candidates, maxLatencyMs, budget, delta, seed }: Problem,
  { target, acquisition, spent }: { target: number; acquisition: Acquisition; spent: (evaluations: number) => void },
): Promise<Choice> {
  const requirement = { meanAtMost: target, range: [0, maxLatencyMs] } as const;
  const test = new AdaptiveTest({ ...requirement, candidates, delta, budget, acquisition, costs: "observed", seed });
  const taken = new Int32Array(candidates);
  // One evaluation is in flight for each test. The many tests of a study keep the workers busy.
  while (!test.done) {
    const { id, candidate } = test.ask();
    const { latencyMs, product } = await source(candidate, taken[candidate]++);
    if (product === undefined) test.fail(id);
    else test.tell(id, latencyMs, product);
    spent(1);
  }
  spent(budget - test.evaluations);
  return { candidate: test.chosen, evaluations: test.evaluations };
}
