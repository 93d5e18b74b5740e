import { runAdaptiveTest, type Evaluation } from "@cc/ltt";
import { openEvaluator, type Code } from "@cc/workers";
import { availableParallelism } from "node:os";
import { Failure } from "../../failure.js";
import { printNote } from "../../print.js";
import { withProgressBar } from "../../progress-bar.js";
import { rethrowByFlag } from "../../worker/code.js";
import { onInterrupt } from "../../worker/signals.js";
import type { SimulatorFlags } from "../command.js";
import type { Demand, Objective } from "../demands.js";
import type { Settings } from "../settings.js";
import { Kpis } from "./kpis.js";
import type { Progress } from "./progress.js";
import { originOf, Simulator } from "./simulator.js";

/** What a run evaluates. */
export interface Trial {
  readonly code: Code;
  readonly candidates: readonly Settings[];
  readonly demands: readonly Demand[];
  /** The objective, if it is a KPI and not a setting. */
  readonly measured: Objective | undefined;
  readonly inFlight: number;
  save(): Promise<void> | undefined;
}

/** The one error that counts as the worst loss. Any other stops the run, and leaves its evaluation to be resumed. */
class FailedEvaluation extends Error {}

const secondsBetweenSaves = 1;

/** Evaluates until the test is done. Progress is saved every second, and however the run ends. */
export async function drive(trial: Trial, progress: Progress, flags: SimulatorFlags): Promise<void> {
  const { code, candidates, demands, measured, inFlight, save } = trial;
  const { test } = progress;
  const { queue, queueName, timeout, threads = availableParallelism(), state } = flags;
  const options = { queue, queueName, timeout, threads: Math.min(threads, inFlight, 256), onNote: printNote };
  const evaluator = await openEvaluator(code, options).catch(rethrowByFlag);
  const simulator = new Simulator(evaluator, candidates);
  let unknownCosts = 0;

  async function evaluate(index: number, seed: number): Promise<Evaluation> {
    const origin = originOf(candidates[index], seed);
    const outcome = await simulator.run(candidates[index], seed);
    if (outcome.failed) throw new FailedEvaluation(`${origin}. ${outcome.reason}`);
    const kpis = new Kpis(outcome.output, origin);
    const loss = demands.map((demand) => kpis.required(demand, flags.missing === "violation"));
    const cost = measured && kpis.cost(measured);
    if (cost === null && unknownCosts++ === 0) {
      printNote(`The objective is missing for ${origin}. Its mean passes over such evaluations.`);
    }
    const seen = String([...loss, cost]);
    if (progress.unvaried && (progress.unvaried[index] ??= seen) !== seen) progress.unvaried = undefined;
    return { loss, cost };
  }

  function onFailure(error: unknown, { candidate }: { candidate: number }): void {
    if (!(error instanceof FailedEvaluation)) throw error;
    if (test.failures === 0) printNote(`An evaluation kept failing, and counts as the worst: ${error.message}`);
    progress.failures[candidate]++;
    progress.lastFailure = error.message;
  }

  // Closing the evaluator makes the evaluations under way reject, which ends the test.
  let fault: unknown;
  function stop(error: unknown): void {
    fault ??= error;
    void evaluator.close();
  }
  let signal: NodeJS.Signals | undefined;
  const interrupts = onInterrupt((received) => stop(new Failure(`Interrupted by ${(signal = received)}.`)));
  let saved = test.evaluations;
  const saver = setInterval(() => {
    if (saved < test.evaluations) save()?.catch(stop);
    saved = test.evaluations;
  }, secondsBetweenSaves * 1000);

  await withProgressBar("select", (show) => {
    show(test.evaluations, test.budget);
    return runAdaptiveTest(test, evaluate, {
      inFlight,
      onFailure,
      checkpoint: () => show(test.evaluations, test.budget),
    });
  }).catch(stop);
  clearInterval(saver);
  try {
    // A run that has learned nothing leaves no state, which would refuse the corrected command.
    if (test.evaluations > 0) await save();
  } finally {
    await evaluator.close();
    interrupts.release();
  }
  if (fault === undefined) return;
  if (state !== undefined && test.evaluations > 0) printNote(`The same command resumes from ${state}.`);
  if (signal) process.kill(process.pid, signal);
  throw fault;
}
