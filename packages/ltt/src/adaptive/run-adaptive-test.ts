import { badOption, ConformalError, parseOptions } from "@cc/core";
import * as z from "zod";
import { AdaptiveTest, type Ask } from "./adaptive-test.js";
import type { Values } from "./read-result.js";

/** One evaluation's loss or KPI, a list with one for each requirement, or either of them with an observed cost. */
export type Evaluation = Values | { readonly loss: Values; readonly cost?: number | null };

/** Evaluates a candidate on the scenario that the seed draws. To throw or reject is to fail for good. */
export type Evaluate = (candidate: number, seed: number) => Evaluation | Promise<Evaluation>;

export interface RunOptions {
  /** How many evaluations are under way at once. 1 by default. The result depends on this, and not on their timing. */
  readonly inFlight?: number;
  /** Called, and awaited, after each result. Save `JSON.stringify(test)` here, as often as suits you. */
  readonly checkpoint?: (test: AdaptiveTest) => unknown;
  /** Told of each failure before it is counted. If this throws, the run ends and the ask stays pending. */
  readonly onFailure?: (error: unknown, ask: Ask) => unknown;
  /** An AbortSignal. The run ends when the oldest evaluation does, and nothing that ends after the abort is counted. */
  readonly signal?: { throwIfAborted(): void };
}

const callback = z.custom((value) => typeof value === "function", "must be a function");
const optionsSchema = z.strictObject({
  inFlight: z.int().min(1, "must be 1 or more").max(1e5, "must be at most 100000").default(1),
  checkpoint: callback.optional(),
  onFailure: callback.optional(),
  signal: z.object({ throwIfAborted: callback }).optional(),
});

type Outcome = { readonly value: Evaluation } | { readonly error: unknown };

/**
 * Drives a new or loaded test until it is done, and returns it. Each ask sees exactly the results that are `inFlight`
 * or more asks old, so neither the number of workers nor the order of arrival changes anything, and a resumed run
 * equals an unbroken one. An evaluation that fails counts as the worst loss, so retry inside `evaluate`. A value that
 * the requirement rules out, such as NaN, ends the run with an error and leaves its ask pending.
 *
 * @example (await runAdaptiveTest(new AdaptiveTest({ ...options, budget: 2000 }), evaluate, { inFlight: 8 })).certified
 */
export async function runAdaptiveTest(
  test: AdaptiveTest,
  evaluate: Evaluate,
  options: RunOptions = {},
): Promise<AdaptiveTest> {
  const { inFlight } = parseOptions(optionsSchema, options);
  const { checkpoint, onFailure, signal } = options;
  parseOptions(callback, evaluate, "evaluate");
  if (!(test instanceof AdaptiveTest)) throw badOption("test", "must be an AdaptiveTest, new or loaded.");
  if (test.budget === Infinity)
    throw badOption("budget", "is missing from the test. Without one, a run may never end.");

  async function attempt({ candidate, seed }: Ask): Promise<Outcome> {
    try {
      return { value: await evaluate(candidate, seed) };
    } catch (error) {
      return { error };
    }
  }
  const running: { ask: Ask; outcome: Promise<Outcome> }[] = [];
  const start = (ask: Ask): void => void running.push({ ask, outcome: attempt(ask) });
  function fill(): void {
    while (running.length < inFlight && !test.done) start(test.ask());
  }

  signal?.throwIfAborted();
  test.pending.forEach(start);
  fill();
  for (let oldest; (oldest = running.shift());) {
    const outcome = await oldest.outcome;
    signal?.throwIfAborted();
    if ("error" in outcome) {
      await onFailure?.(outcome.error, oldest.ask);
      test.fail(oldest.ask.id);
    } else tell(test, oldest.ask, outcome.value);
    fill();
    if (checkpoint) await checkpoint(test);
  }
  return test;
}

function tell(test: AdaptiveTest, { id, candidate, seed }: Ask, value: Evaluation): void {
  const isRecord = typeof value === "object" && value !== null && "loss" in value;
  try {
    if (isRecord) test.tell(id, value.loss, value.cost);
    else test.tell(id, value);
  } catch (error) {
    if (!(error instanceof ConformalError)) throw error;
    const place = error.argument === undefined ? undefined : { argument: error.argument, index: error.index };
    throw new ConformalError(
      error.code,
      `${error.problem} It came from candidate ${candidate} with seed ${seed}.`,
      place,
    );
  }
}
