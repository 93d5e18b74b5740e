import { deriveSeed, savedNumberSchema, uniformAt } from "@cc/core";
import * as z from "zod";
import type { Candidate } from "./candidate.js";
import type { Certifier } from "./certifier.js";
import { optimisticExcess, optimisticNeed } from "./outlook.js";
import type { Settings } from "./settings.js";
import { Tournament } from "./tournament.js";

/**
 * What all the candidates' ranks depend on. It is renewed only now and then, so that a result changes one rank alone.
 * It is saved, so that a resumed test ranks as the first one did.
 */
export const stageSchema = z.object({
  /** The ask at which it is renewed. */
  until: z.int().min(0),
  /** How many standard errors make an estimate optimistic. */
  errors: z.number(),
  /** A candidate may pass if it could reach `logGoal` in this many more evaluations. */
  horizon: z.number(),
  logGoal: z.number(),
  /** The cost of the cheapest settled candidate. */
  costToBeat: savedNumberSchema,
});
export type Stage = z.output<typeof stageSchema>;

/** Added to a rank, these put a candidate behind all that are worth testing. */
const TOO_COSTLY = 2 ** 30;
const SETTLED = 2 ** 40;

/** Picks the candidate to test next, in O(log m). It affects how soon certificates come, and never their validity. */
export class Chooser {
  readonly #candidates: readonly Candidate[];
  readonly #settings: Settings;
  readonly #certifier: Certifier;
  readonly #ranks: Tournament;
  /** The costs of the candidates that may pass, if we are after the cheapest. */
  readonly #bargains?: Tournament;
  #stage: Stage;

  constructor(candidates: readonly Candidate[], settings: Settings, certifier: Certifier, stage?: Stage) {
    this.#candidates = candidates;
    this.#settings = settings;
    this.#certifier = certifier;
    this.#ranks = new Tournament(candidates.length);
    if (settings.costs && settings.acquisition === "optimistic") this.#bargains = new Tournament(candidates.length);
    this.#stage = stage ?? this.#stageAt(0);
    this.#rankAll();
  }

  get stage(): Stage {
    return this.#stage;
  }

  /** Whether every candidate that is not settled costs at least as much as one that is. */
  get isExhausted(): boolean {
    return this.#ranks.lowest >= TOO_COSTLY / 2;
  }

  /** The candidate for ask number `id`. */
  choose(id: number): number {
    const { acquisition, epsilon = 0.25, seed, candidates } = this.#settings;
    if (id >= this.#stage.until) this.#restage(this.#stageAt(id));
    if (acquisition === "epsilon-greedy" && id >= candidates && !this.isExhausted) {
      // A stream apart from the asks' own seeds.
      const draw = uniformAt(deriveSeed(~seed, 0), id);
      if (draw < epsilon) return this.#certifier.pickOpen(draw / epsilon);
    }
    // Until there is a certificate to fall back on, every other evaluation goes to the safest candidate.
    const wantsBargain = this.#stage.costToBeat < Infinity || id % 2 === 0;
    return wantsBargain && this.#bargains && this.#bargains.lowest < Infinity
      ? this.#bargains.winner
      : this.#ranks.winner;
  }

  /** Ranks a candidate anew, after it was asked for or a result came. */
  update(index: number): void {
    this.#ranks.set(index, this.#rank(index));
    this.#bargains?.set(index, this.#bargain(index));
  }

  /** Takes in that these candidates were settled or unsettled. */
  updateSettled(changed: readonly number[]): void {
    changed.forEach((index) => this.update(index));
    const costToBeat = this.#costToBeat();
    if (costToBeat !== this.#stage.costToBeat) this.#restage({ ...this.#stage, costToBeat });
  }

  /** A known cost, or the mean of those observed. */
  costOf(index: number): number {
    const { costs } = this.#settings;
    return Array.isArray(costs) ? costs[index] : this.#candidates[index].meanCost;
  }

  #rank(index: number): number {
    const candidate = this.#candidates[index];
    const { acquisition } = this.#settings;
    if (candidate.settled) return SETTLED + candidate.asked;
    if (acquisition === "round-robin") return Math.log1p(candidate.asked);
    if (this.#bargains && this.#lowCost(index) >= this.#stage.costToBeat) return TOO_COSTLY + this.#excess(candidate);
    if (candidate.asked === 0) return -Infinity;
    return acquisition === "optimistic" ? this.#excess(candidate) : -candidate.logWealth;
  }

  #excess(candidate: Candidate): number {
    return optimisticExcess(candidate, this.#stage.errors);
  }

  #bargain(index: number): number {
    const candidate = this.#candidates[index];
    const { errors, horizon, logGoal, costToBeat } = this.#stage;
    const cost = this.#lowCost(index);
    if (candidate.settled || cost >= costToBeat || optimisticNeed(candidate, errors, logGoal) > horizon)
      return Infinity;
    // While costs are unknown, evaluations are spread evenly until they come in.
    return cost === -Infinity ? -Number.MAX_VALUE / (1 + candidate.asked) : cost;
  }

  #lowCost(index: number): number {
    const { costs } = this.#settings;
    return Array.isArray(costs) ? costs[index] : this.#candidates[index].lowCost(this.#stage.errors);
  }

  #costToBeat(): number {
    if (!this.#bargains) return Infinity;
    return this.#candidates.reduce(
      (least, { settled }, at) => (settled ? Math.min(least, this.costOf(at)) : least),
      Infinity,
    );
  }

  #stageAt(id: number): Stage {
    const { budget, candidates } = this.#settings;
    // With no budget, we suppose that the test will go on for as long again.
    const left = budget === undefined ? Math.max(id, 10 * candidates) : budget - id;
    const length = Math.max(candidates / 8, Math.min(id, left) / 8, 1);
    return {
      until: id + Math.ceil(length),
      // Optimism grows without limit, so that a good candidate with an unlucky start is tried again in the end.
      errors: Math.sqrt(Math.log(Math.E + id / candidates)),
      horizon: left / 2,
      logGoal: this.#certifier.logGoal,
      costToBeat: this.#costToBeat(),
    };
  }

  #restage(stage: Stage): void {
    this.#stage = stage;
    if (this.#settings.acquisition === "optimistic") this.#rankAll();
  }

  #rankAll(): void {
    this.#ranks.fill((index) => this.#rank(index));
    this.#bargains?.fill((index) => this.#bargain(index));
  }
}
