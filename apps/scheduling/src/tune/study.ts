import { badOption, deriveSeed } from "@cc/core";
import { defineStudy, refuse, type Result, type StudyContext } from "@cc/report";
import { openEvaluator } from "@cc/workers";
import { candidatesChart, methodsCharts } from "./charts.js";
import { chooseAll, type RunChoices } from "./choose.js";
import { MAX_DELAY_MS } from "./episode.js";
import { Episodes, SEEDS } from "./episodes.js";
import { findingsOf } from "./findings.js";
import { costliest, judge, type Verdict } from "./judge.js";
import { columnsOf, productDigits, toRows, type TuneRow } from "./rows.js";
import { settingsSchema, type Settings } from "./settings.js";
import { loadSimulator, type Simulator } from "./simulator.js";

/** A run keeps its episodes until it ends, so runs go on together only as far as their budgets add up to this. */
const BUDGET_AT_ONCE = 32_000;

const METHODS =
  "Best-effort splits the budget evenly, and takes the cheapest candidate whose mean latency met the target, or else the quickest. " +
  "Batch tests those same episodes. Epsilon-greedy mostly tests the candidate with the most evidence. " +
  "Adaptive tests cheap ones that may still pass, and stops when none is left. Each test takes the cheapest that it certifies.";

const STAND_IN =
  "The simulator is a stand-in for that of the adaptive LTT paper (arXiv 2409.15844), and its figures are not the paper's. " +
  `A packet's delay counts for at most ${MAX_DELAY_MS} ms, and a dropped packet counts as that. The certificate is for the mean of these capped delays.`;

/**
 * Tunes a downlink scheduler and its power: the lowest energy-delay product for low-priority users, subject to a limit
 * on high-priority users' mean latency. It compares four ways to spend one budget of episodes on that choice.
 *
 * @example (await tune.run({ targets: [10, 20], budget: 2000 })).rows
 */
export const tune = defineStudy({
  name: "tune",
  summary: "certified scheduler and power: low-priority energy-delay product against a high-priority latency target",
  settings: settingsSchema,
  run,
});

async function run(given: Settings, { progress, charts }: StudyContext): Promise<Result<TuneRow>> {
  if (given.queue === undefined) refuse(given, ["queueName"], "applies only with a queue. Give that too.");
  const simulator = await loadSimulator(given);
  checkPlan(given, simulator);
  const settings = { ...given, targets: [...new Set(given.targets)].sort((a, b) => a - b) };
  // The queue's address may hold a password, and no figure depends on any of these.
  const { threads, queue, queueName, timeout, ...shown } = settings;
  const { targets, budget, runs, delta, judgeEpisodes } = settings;
  const evaluator = await openEvaluator(simulator.code, { threads, queue, queueName, timeout, onNote: console.error });
  const episodes = new Episodes(evaluator, simulator, settings);
  const { verdicts, choices } = await simulate(episodes, simulator, settings, progress).finally(() =>
    evaluator.close(),
  );

  const rows = toRows(targets, choices, verdicts);
  const isBuiltIn = settings.simulator === undefined;
  const productTitle = isBuiltIn ? "Energy × delay (mJ·ms)" : "Energy × delay";
  const fallback = verdicts[costliest(verdicts)];
  return {
    title: "Tuning a downlink scheduler",
    summary:
      `Each method has ${budget} episodes to choose among ${verdicts.length} candidates. It seeks the lowest energy-delay product for low-priority users${isBuiltIn ? ", in mJ·ms," : ""} ` +
      `that keeps the high-priority users' mean latency within a target. Measured over ${runs} runs.`,
    findings: findingsOf(rows, delta),
    rows,
    columns: columnsOf(rows),
    charts: charts
      ? [...methodsCharts(rows, productTitle, delta), candidatesChart(verdicts, productTitle, judgeEpisodes)]
      : [],
    notes: [
      METHODS,
      `In one run at one target, a test certifies any candidate whose expected latency breaks it with probability at most ${delta}. The product has no guarantee.`,
      `A run that certifies nothing counts as the costliest candidate (${fallback.name}: ${fallback.product.mean.toFixed(productDigits(rows))}), so that no method gains by abstaining.`,
      `Choices are judged on ${judgeEpisodes} separate episodes of each candidate, whose error the standard errors include. Runs are independent. Within a run, methods and targets share episodes, so rows are not.`,
      ...(isBuiltIn ? [STAND_IN] : []),
      ...failureNote(episodes),
    ],
    settings: shown,
    details: { episodes: episodes.simulated, failedEpisodes: episodes.failed },
  };
}

async function simulate(
  episodes: Episodes,
  simulator: Simulator,
  { targets, budget, runs, delta, judgeEpisodes, seed }: Settings,
  progress: StudyContext["progress"],
): Promise<{ verdicts: Verdict[]; choices: RunChoices[] }> {
  const problem = {
    candidates: simulator.candidates.length,
    maxLatencyMs: simulator.maxLatencyMs,
    targets,
    budget,
    delta,
  };
  const total = 2 * runs * targets.length * budget;
  let done = 0;
  progress(done, total);
  // The judge goes first, so that a simulator that cannot run some candidate is found early.
  const verdicts = await judge(episodes, simulator, judgeEpisodes);
  const choices = new Array<RunChoices>(runs);
  let next = 0;
  async function runInTurn(): Promise<void> {
    while (next < runs) {
      const run = next++;
      const own = { ...problem, seed: deriveSeed(~seed, run) };
      choices[run] = await chooseAll(episodes.forRun(run), own, (spent) => progress((done += spent), total));
    }
  }
  await Promise.all(Array.from({ length: Math.min(runs, Math.ceil(BUDGET_AT_ONCE / budget)) }, runInTurn));
  return { verdicts, choices };
}

function checkPlan({ targets, budget, runs, judgeEpisodes }: Settings, { candidates, maxLatencyMs }: Simulator): void {
  const idle = targets.find((target) => target >= maxLatencyMs);
  if (idle !== undefined) {
    throw badOption(
      "targets",
      `has ${idle}, but no latency counts for more than ${maxLatencyMs} ms. Use targets below that.`,
    );
  }
  if (budget < candidates.length) {
    throw badOption(
      "budget",
      `is ${budget}, less than one episode for each of ${candidates.length} candidates. Raise it.`,
    );
  }
  if ((runs * budget + judgeEpisodes) * candidates.length > SEEDS) {
    throw badOption(
      "runs",
      `is ${runs}, which needs more than 2³² seeds. Use fewer runs or candidates, or a smaller budget.`,
    );
  }
}

function failureNote({ failed, simulated, reasons }: Episodes): string[] {
  if (failed === 0) return [];
  return [
    `${failed} of ${simulated} episodes failed at every attempt. Each counts as the largest latency, and has no product. One cause: ${[...reasons.values()][0]}`,
  ];
}
