import { errorOf, type Lane } from "./lane.js";
import type { Task } from "./task.js";

/**
 * How a task ended, after all the attempts that it needed. A task that failed must still be counted, as the worst
 * loss: failures tend to be the bad cases, so leaving them out would bias a test.
 */
export type Outcome<Output> =
  | { readonly failed: false; readonly output: Output; readonly attempts: number }
  | { readonly failed: true; readonly reason: string; readonly stack?: string; readonly attempts: number };

/** Runs the tasks of one piece of code, on threads, as commands or on a queue, until it is closed. */
export class Evaluator<Output = unknown> {
  readonly #lanes: readonly Lane[];
  readonly #idle: Lane[];
  readonly #waiting: ((lane: Lane) => void)[] = [];
  #closing: Promise<unknown> | undefined;

  constructor(
    lanes: readonly Lane[],
    private readonly limits: { readonly attempts: number; readonly timeout?: number },
  ) {
    this.#lanes = lanes;
    this.#idle = [...lanes];
  }

  /** How many tasks can be under way at once. Further ones wait their turn. */
  get capacity(): number {
    return this.#lanes.length;
  }

  /**
   * Runs a task, again with the same seed if it crashes, times out or loses its worker, and answers once. It rejects
   * only when the whole run must stop: the task threw a ConformalError, the queue is out of reach or unserved, or the
   * evaluator was closed. `timeout`, in seconds, can shorten the evaluator's own.
   */
  async run(task: Task, { timeout }: { readonly timeout?: number } = {}): Promise<Outcome<Output>> {
    const limit = Math.min(timeout ?? Infinity, this.limits.timeout ?? Infinity);
    // A task keeps its lane between attempts, since a caller may be holding later results back for it.
    const lane = this.#idle.pop() ?? (await new Promise<Lane>((resolve) => this.#waiting.push(resolve)));
    try {
      for (let attempts = 1; ; attempts++) {
        this.#checkOpen();
        const reply = await lane.attempt(task, limit < Infinity ? limit : undefined);
        // Work that we stopped ourselves must not pass for a failure of the task.
        this.#checkOpen();
        if ("output" in reply) return { failed: false, output: reply.output as Output, attempts };
        if ("refusal" in reply) throw errorOf(reply.refusal);
        if (attempts >= this.limits.attempts)
          return { failed: true, reason: reply.failure, stack: reply.stack, attempts };
      }
    } finally {
      const next = this.#waiting.shift();
      if (next) next(lane);
      else this.#idle.push(lane);
    }
  }

  /** Stops the tasks under way, whose calls reject, and frees every thread, process and connection. */
  async close(): Promise<void> {
    await (this.#closing ??= Promise.all([...new Set(this.#lanes)].map((lane) => lane.close())));
  }

  #checkOpen(): void {
    if (this.#closing) throw new Error("The evaluator was closed.");
  }
}
