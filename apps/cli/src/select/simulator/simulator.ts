import { deriveSeed } from "@cc/core";
import type { Evaluator, Outcome, Task } from "@cc/workers";
import { Failure } from "../../failure.js";
import { labelOf, type Settings } from "../settings.js";

/** How many other evaluations must fail too before the simulator counts as broken. */
const probes = 4;

/** Names an evaluation, so that the user can repeat it. */
export function originOf(candidate: Settings, seed: number): string {
  return `${labelOf(candidate)} with the seed ${seed}`;
}

/**
 * Tells a candidate that fails from a simulator that does. The first is evidence, and counts as the worst loss. The
 * second, such as a syntax error or a licence that ran out, would use up the budget and spoil every candidate.
 */
export class Simulator {
  #worked: Task | undefined;
  #checking: Promise<boolean> | undefined;

  constructor(
    private readonly evaluator: Evaluator,
    private readonly candidates: readonly Settings[],
  ) {}

  /** One evaluation. It is reported as failed only while the simulator is seen to work, and otherwise this throws. */
  async run(candidate: Settings, seed: number): Promise<Outcome<unknown>> {
    const outcome = await this.#attempt({ input: { candidate }, seed });
    if (!outcome.failed) return outcome;
    if (await (this.#checking ??= this.#works(seed).finally(() => (this.#checking = undefined)))) return outcome;
    const cause = `The simulator is broken: it failed ${outcome.attempts} times for ${originOf(candidate, seed)}`;
    throw new Failure(`${cause}, and for ${probes} other evaluations that were tried. ${outcome.reason}`);
  }

  /** Repeats an evaluation that worked, and failing that tries some across the grid. None of them enters the test. */
  async #works(seed: number): Promise<boolean> {
    if (this.#worked && !(await this.#attempt(this.#worked)).failed) return true;
    const last = this.candidates.length - 1;
    const outcomes = await Promise.all(
      Array.from({ length: probes }, (_, probe) => {
        const candidate = this.candidates[Math.round((probe * last) / (probes - 1))];
        return this.#attempt({ input: { candidate }, seed: deriveSeed(seed, probe) });
      }),
    );
    return outcomes.some(({ failed }) => !failed);
  }

  async #attempt(task: Task): Promise<Outcome<unknown>> {
    const outcome = await this.evaluator.run(task);
    if (!outcome.failed) this.#worked = task;
    return outcome;
  }
}
