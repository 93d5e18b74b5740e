import { firstAtLeast } from "@cc/core";
import type { Candidate } from "./candidate.js";
import type { Settings } from "./settings.js";
import { Tournament } from "./tournament.js";

/**
 * Keeps track of which candidates are settled, in O(log m) for each result. Under family-wise control those are the
 * certified ones, for good. Under e-BH they are a set that e-BH would certify now, and a late result can unsettle them.
 */
export class Certifier {
  readonly #candidates: readonly Candidate[];
  readonly #settings: Settings;
  /** The unsettled candidate with the most evidence wins. */
  readonly #leaders: Tournament;
  /** The unsettled candidates in ascending order, in the first `openCount` places. */
  readonly #open: Float64Array;
  #openCount = 0;
  #logGoal = 0;

  constructor(candidates: readonly Candidate[], settings: Settings) {
    this.#candidates = candidates;
    this.#settings = settings;
    this.#leaders = new Tournament(candidates.length);
    this.#open = new Float64Array(candidates.length);
    this.#rebuild();
  }

  get settledCount(): number {
    return this.#candidates.length - this.#openCount;
  }

  /** The log wealth at which one more candidate is settled. */
  get logGoal(): number {
    return this.#logGoal;
  }

  /** The unsettled candidate that a uniform draw from [0, 1) picks. There must be one. */
  pickOpen(draw: number): number {
    return this.#open[Math.floor(draw * this.#openCount)];
  }

  /** Takes in a candidate's new evidence, and returns the candidates that it settled or unsettled. */
  update(index: number): number[] {
    if (this.#candidates[index].settled) return this.#settings.procedure === "e-bh" ? this.#recheck(index) : [];
    const leaders = this.#leaders;
    const changed: number[] = [];
    leaders.set(index, -this.#evidence(this.#candidates[index]));
    while (-leaders.lowest >= this.#logGoal) {
      const { winner } = leaders;
      this.#candidates[winner].settled = true;
      leaders.set(winner, Infinity);
      const at = firstAtLeast(this.#open, winner, 0, this.#openCount);
      this.#open.copyWithin(at, at + 1, this.#openCount--);
      this.#logGoal = this.#goalOf(this.settledCount + 1);
      changed.push(winner);
    }
    return changed;
  }

  #evidence(candidate: Candidate): number {
    return this.#settings.procedure === "e-bh" ? candidate.logWealth : candidate.logPeak;
  }

  /** The log wealth that certificate number `rank` takes. The margin keeps rounding from settling one too soon. */
  #goalOf(rank: number): number {
    const { procedure, candidates, delta } = this.#settings;
    const parts = { holm: Math.max(1, candidates - rank + 1), bonferroni: candidates, "e-bh": candidates / rank };
    return Math.log(parts[procedure] / delta) + 1e-12;
  }

  /** Each one that drops out raises the bar for the others. */
  #recheck(index: number): number[] {
    const changed: number[] = [];
    let suspects = [index];
    for (;;) {
      const goal = this.#goalOf(this.settledCount - changed.length);
      const short = suspects.filter((at) => this.#candidates[at].settled && this.#candidates[at].logWealth < goal);
      if (short.length === 0) break;
      for (const at of short) {
        this.#candidates[at].settled = false;
        changed.push(at);
      }
      suspects = Array.from(this.#candidates.keys());
    }
    if (changed.length > 0) this.#rebuild();
    return changed;
  }

  #rebuild(): void {
    this.#openCount = 0;
    this.#leaders.fill((index) => {
      if (this.#candidates[index].settled) return Infinity;
      this.#open[this.#openCount++] = index;
      return -this.#evidence(this.#candidates[index]);
    });
    this.#logGoal = this.#goalOf(this.settledCount + 1);
  }
}
