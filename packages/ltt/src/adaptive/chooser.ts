import { deriveSeed, savedNumberSchema, uniformAt } from "@cc/core";
import * as z from "zod";
import type { Candidate } from "./candidate.js";
import type { Certifier } from "./certifier.js";
import { isHopeless, optimisticExcess, optimisticNeed } from "./outlook.js";
import type { Settings } from "./settings.js";
import { Tournament } from "./tournament.js";

/**
 * What all the candidates' ranks depend on. It is renewed only now and then, so that a result changes one rank alone.
 * It is saved, so that a resumed test ranks as the first one did.
 */
export const stageSchema = z.object({
  /** The ask at which it is renewed. */
  until: z.int().min(0),
  /** The asks so far for each candidate, had they been spread evenly. */
  evenShare: z.number().min(0),
  /** A candidate may pass if it could reach `logGoal` in this many more evaluations. */
  horizon: z.number(),
  logGoal: z.number(),
  /** The cost of the cheapest settled candidate. */
  costToBeat: savedNumberSchema,
});
export type Stage = z.output<typeof stageSchema>;

/**
 * How many standard errors make an estimate optimistic: of a risk when candidates are ranked, of a risk when we ask
 * whether one may pass, and of a cost. The first is small because any good candidate will do, not only the best.
 */
const RISK_ERRORS = 0.5;
const PASS_ERRORS = 0.5;
const COST_ERRORS = 2;
const CATCH_UP = 0.1;

/** Added to a rank, these put a candidate behind all that are worth testing. */
const TOO_COSTLY = 2 ** 30;
const HOPELESS = 2 ** 35;
const SETTLED = 2 ** 40;

/** Picks the candidate to test next, in O(log m). It affects how soon certificates come, and never their validity. */
export class Chooser {
  readonly #candidates: readonly Candidate[];
  readonly #settings: Settings;
  readonly #certifier: Certifier;
  readonly #ranks: Tournament;
  /** The costs of the candidates that may pass, if we are after the cheapest. */
  readonly #bargains?: Tournament;
  /** Streams apart from the asks' own seeds. */
  readonly #drawSeed: number;
  readonly #tieSeed: number;
  #stage: Stage;

  constructor(candidates: readonly Candidate[], settings: Settings, certifier: Certifier, stage?: Stage) {
    this.#candidates = candidates;
    this.#settings = settings;
    this.#certifier = certifier;
    [this.#drawSeed, this.#tieSeed] = [0, 1].map((stream) => deriveSeed(~settings.seed, stream));
    this.#ranks = new Tournament(candidates.length);
    if (settings.costs && settings.acquisition === "optimistic") this.#bargains = new Tournament(candidates.length);
    this.#stage = stage ?? this.#stageAt(0);
    this.#rankAll();
  }

  get stage(): Stage {
    return this.#stage;
  }

  /** Whether a candidate is left that is neither settled nor hopeless. */
  get hasOpen(): boolean {
    return this.#ranks.lowest < HOPELESS / 2;
  }

  /** Whether such a candidate is left that may also cost less than every settled one. */
  get hasBetter(): boolean {
    return this.#ranks.lowest < TOO_COSTLY / 2;
  }

  /** The candidate for ask number `id`. */
  choose(id: number): number {
    const { acquisition, epsilon = 0.25, candidates } = this.#settings;
    if (id >= this.#stage.until) this.#restage(this.#stageAt(id));
    if (acquisition === "epsilon-greedy" && id >= candidates && this.hasOpen) {
      const draw = uniformAt(this.#drawSeed, id);
      if (draw < epsilon) return this.#certifier.pickOpen(draw / epsilon);
    }
    const bargains = this.#bargains;
    if (!bargains || bargains.lowest === Infinity) return this.#ranks.winner;
    // The cheapest that may pass gets three asks in four while it is winning its bets, and otherwise one. The rest go
    // to the most promising of those that would be an improvement, so that near misses cannot use up the budget.
    const turns = this.#candidates[bargains.winner].logWealth > 1 ? 3 : 1;
    return id % 4 < turns ? bargains.winner : this.#ranks.winner;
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
    if (acquisition === "epsilon-greedy") return candidate.asked === 0 ? -Infinity : -candidate.logWealth;
    if (isHopeless(candidate, this.#stage.logGoal)) return HOPELESS + candidate.asked;
    if (this.#bargains && this.#lowCost(index) >= this.#stage.costToBeat) return TOO_COSTLY + this.#promise(index);
    return this.#promise(index);
  }

  /** Lowest for the lowest optimistic risk. Below alpha it counts the evidence so far too, so that work is finished. */
  #promise(index: number): number {
    const candidate = this.#candidates[index];
    const errors = this.#errors(candidate, RISK_ERRORS);
    const need = optimisticNeed(candidate, errors, this.#stage.logGoal);
    if (need === Infinity) return optimisticExcess(candidate, errors);
    // Ties are broken at random: grids are often sorted, and a walk along one would improve by single steps.
    return -1 / (1 + need + 1e-3 * uniformAt(this.#tieSeed, index));
  }

  #bargain(index: number): number {
    const candidate = this.#candidates[index];
    const { horizon, logGoal, costToBeat } = this.#stage;
    const errors = this.#errors(candidate, PASS_ERRORS);
    const cost = this.#lowCost(index);
    if (candidate.settled || cost >= costToBeat || optimisticNeed(candidate, errors, logGoal) > horizon)
      return Infinity;
    if (isHopeless(candidate, logGoal)) return Infinity;
    // While costs are unknown, evaluations are spread evenly until they come in.
    return cost === -Infinity ? -Number.MAX_VALUE / (1 + candidate.asked) : cost;
  }

  #lowCost(index: number): number {
    const { costs } = this.#settings;
    const candidate = this.#candidates[index];
    return Array.isArray(costs) ? costs[index] : candidate.lowCost(this.#errors(candidate, COST_ERRORS));
  }

  /** Optimism grows for a candidate that is passed over, so that a good one with an unlucky start is tried again. */
  #errors({ asked }: Candidate, least: number): number {
    return least + (CATCH_UP * this.#stage.evenShare) / Math.max(1, asked);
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
      evenShare: id / candidates,
      horizon: left / 4,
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
