import type { AnytimeGuarantee, Loader, RunLengthGuarantee, Saved } from "@cc/core";
import * as z from "zod";
import { countSchema } from "../checks.js";

const watchSchema = z
  .object({ rounds: countSchema, logEvidence: z.number(), alarmRound: z.int().min(1).nullable() })
  .refine(({ rounds, alarmRound }) => (alarmRound ?? 0) <= rounds, "the alarm lies in the future");
type Watch = z.output<typeof watchSchema>;

/** The saved fields of every monitor. Its constructor checks the options. */
export const savedMonitorFields = { options: z.any(), watch: watchSchema };

/**
 * The shape of every monitor: feed it each value in the order in which they occurred, and read it whenever you like.
 * An alarm stays raised; to watch again after acting on it, make a new monitor. A value that is refused changes
 * nothing. `JSON.stringify` saves a monitor, and `load(json, loaders)` resumes it exactly.
 */
export abstract class Monitor {
  /** The alarm sounds when `logEvidence` reaches this. */
  readonly logLimit: number;
  readonly #options: object;
  readonly #watch: Watch;

  protected constructor(options: object, logLimit: number, saved?: { watch: Watch }) {
    this.logLimit = logLimit;
    this.#options = options;
    this.#watch = { rounds: 0, logEvidence: 0, alarmRound: null, ...saved?.watch };
  }

  /** Takes the next value, and returns whether the alarm has sounded by now. */
  update(value: number): boolean {
    const watch = this.#watch;
    watch.logEvidence = this.weigh(value, watch.rounds + 1);
    watch.rounds++;
    if (watch.alarmRound === null && watch.logEvidence >= this.logLimit) watch.alarmRound = watch.rounds;
    return watch.alarmRound !== null;
  }

  get alarm(): boolean {
    return this.#watch.alarmRound !== null;
  }

  /** The round, counted from 1, in which the alarm first sounded. */
  get alarmRound(): number | null {
    return this.#watch.alarmRound;
  }

  get rounds(): number {
    return this.#watch.rounds;
  }

  /** The natural logarithm of the monitor's statistic now. It is 0 before the first round. */
  get logEvidence(): number {
    return this.#watch.logEvidence;
  }

  /** What is promised about false alarms. */
  abstract get guarantee(): AnytimeGuarantee | RunLengthGuarantee;

  /** The saved form, which `JSON.stringify` writes and `load` opens. */
  abstract toJSON(): Saved;

  /** Checks the value of this round before it changes anything, and returns the new log evidence. */
  protected abstract weigh(value: number, round: number): number;

  protected save({ kind, version }: Loader, state: object): Saved {
    return { kind, version, state: { options: { ...this.#options }, watch: { ...this.#watch }, ...state } };
  }
}
