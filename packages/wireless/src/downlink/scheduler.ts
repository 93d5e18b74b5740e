import type { Buffers } from "./buffers.js";
import { CQI_EFFICIENCY } from "./link.js";
import type { Policy } from "./options.js";
import { quickTanh } from "./quick-tanh.js";
import { Tournament } from "./tournament.js";

/** What a scheduler grants blocks among. The caller fills in each user's channel before each millisecond. */
export interface Queues {
  readonly buffers: Buffers;
  readonly cqis: Uint8Array;
  readonly bitsPerBlock: Int32Array;
  readonly budgetsMs: readonly number[];
  readonly bufferPackets: number;
}

const PRODUCT = 0;
const KNAPSACK = 1;
const BOSCH = 2;
const ROUND_ROBIN = 3;
const KINDS = {
  "proportional-fair": PRODUCT,
  "channel-aware": PRODUCT,
  knapsack: KNAPSACK,
  bosch: BOSCH,
  "round-robin": ROUND_ROBIN,
};

/** Knapsack's average queue has this memory, and starts again this often. */
const AVERAGE_MS = 15;
/** Bosch measures a queue against a buffer full of packets of this size. */
const BOSCH_PACKET_BITS = 41_250;
/** Knapsack's terms for age and grants are looked up below this. */
const TABULATED = 1024;
/** Below the priority of any user with data. */
const IDLE = -1;

function tabulate(length: number, term: (index: number) => number): Float64Array {
  return Float64Array.from({ length }, (_, index) => term(index));
}

/**
 * Grants resource blocks one by one to users who have data. `round-robin` takes them in turn. The others take the
 * largest priority, and the lowest-numbered user in a tie. With Q the queued bits, o the oldest packet's age, D its
 * budget, g the user's grants so far and f the fairness:
 *
 * - `proportional-fair`: (1 + o)·Q / (D·(1 + f·g))
 * - `channel-aware`: the same, times the efficiency of the CQI
 * - `knapsack`: tanh(CQI/15) + tanh(Q/(1 + average Q)) + tanh(o/D) + tanh(1/(1 + f·g))
 * - `bosch`: 2.077·CQI/15 + 7.744·Q/(a full buffer) + 0.0508·o/D − 0.0015/(1 + f·g)
 */
export class Scheduler {
  /** The blocks that each user has had since `reset`. */
  readonly grants: Uint32Array;
  /** The user of each block in the last millisecond. `schedule` says how many are filled in. */
  readonly granted: Int32Array;
  readonly #kind: number;
  readonly #fairness: number;
  readonly #queues: Queues;
  readonly #budgets: Float64Array;
  readonly #tournament: Tournament;
  readonly #averages: Float64Array;
  readonly #channelTerms: Float64Array;
  readonly #grantTerms: Float64Array;
  readonly #ageTerms: readonly Float64Array[];
  #turn = 0;

  constructor(queues: Queues, resourceBlocks: number, { scheduler, fairness }: Omit<Policy, "power">) {
    const users = queues.budgetsMs.length;
    this.grants = new Uint32Array(users);
    this.granted = new Int32Array(resourceBlocks);
    this.#kind = KINDS[scheduler];
    this.#fairness = fairness ?? (scheduler === "channel-aware" ? 0 : 1);
    this.#queues = queues;
    this.#budgets = Float64Array.from(queues.budgetsMs);
    this.#tournament = new Tournament(users);
    this.#averages = new Float64Array(users);
    this.#channelTerms = tabulate(CQI_EFFICIENCY.length, (cqi) => {
      if (scheduler === "knapsack") return Math.tanh(cqi / 15);
      if (scheduler === "bosch") return (2.07705283 * cqi) / 15;
      return scheduler === "channel-aware" ? CQI_EFFICIENCY[cqi] : 1;
    });
    const length = scheduler === "knapsack" ? TABULATED : 0;
    this.#grantTerms = tabulate(length, (grants) => Math.tanh(1 / (1 + this.#fairness * grants)));
    const byBudget = new Map(
      [...new Set(queues.budgetsMs)].map((budget) => [budget, tabulate(length, (age) => Math.tanh(age / budget))]),
    );
    this.#ageTerms = queues.budgetsMs.map((budget) => byBudget.get(budget)!);
  }

  reset(): void {
    this.grants.fill(0);
    this.#turn = 0;
  }

  /** Grants one millisecond's blocks and sends their bits. Returns how many found a user. */
  schedule(now: number): number {
    if (this.#kind === ROUND_ROBIN) return this.#takeTurns(now);
    if (this.#kind === KNAPSACK) this.#average(now);
    const priorities = this.#tournament.scores;
    this.#rate(0, this.grants.length, now);
    let block = 0;
    for (let leader = this.#tournament.play(); priorities[leader] > IDLE; leader = this.#tournament.replay(leader)) {
      this.#grant(leader, block++, now);
      if (block === this.granted.length) break;
      this.#rate(leader, leader + 1, now);
    }
    return block;
  }

  #grant(user: number, block: number, now: number): void {
    this.#queues.buffers.send(user, this.#queues.bitsPerBlock[user], now);
    this.grants[user]++;
    this.granted[block] = user;
  }

  #takeTurns(now: number): number {
    const { queuedBits } = this.#queues.buffers;
    let block = 0;
    for (let user = this.#turn, skipped = 0; block < this.granted.length && skipped < queuedBits.length;) {
      const next = user + 1 < queuedBits.length ? user + 1 : 0;
      if (queuedBits[user] === 0) skipped++;
      else {
        this.#grant(user, block++, now);
        this.#turn = next;
        skipped = 0;
      }
      user = next;
    }
    return block;
  }

  #average(now: number): void {
    const { queuedBits } = this.#queues.buffers;
    const averages = this.#averages;
    const kept = now % AVERAGE_MS === 0 ? 0 : 1 - 1 / AVERAGE_MS;
    for (let user = 0; user < averages.length; user++) {
      averages[user] = kept * averages[user] + (1 / AVERAGE_MS) * queuedBits[user];
    }
  }

  /** Writes the priorities of the users from `start` up to `end`. */
  #rate(start: number, end: number, now: number): void {
    const { buffers, cqis, bufferPackets } = this.#queues;
    const { queuedBits, oldest } = buffers;
    const priorities = this.#tournament.scores;
    const channelTerms = this.#channelTerms;
    const budgets = this.#budgets;
    const fairness = this.#fairness;
    const kind = this.#kind;
    for (let user = start; user < end; user++) {
      const bits = queuedBits[user];
      if (bits === 0) {
        priorities[user] = IDLE;
        continue;
      }
      const age = now - oldest[user];
      const channel = channelTerms[cqis[user]];
      const grants = this.grants[user];
      const served = 1 + fairness * grants;
      if (kind === KNAPSACK) {
        // A queue is at most `AVERAGE_MS` times its average, which is within the table.
        const queue = quickTanh(bits / (1 + this.#averages[user]));
        const delay = age < TABULATED ? this.#ageTerms[user][age] : Math.tanh(age / budgets[user]);
        const share = grants < TABULATED ? this.#grantTerms[grants] : Math.tanh(1 / served);
        priorities[user] = channel + queue + delay + share;
      } else if (kind === BOSCH) {
        const queue = (7.74421717 * bits) / (BOSCH_PACKET_BITS * bufferPackets);
        priorities[user] = channel + queue + (0.0507541467 * age) / budgets[user] - 0.00151544198 / served;
      } else priorities[user] = ((1 + age) * bits * channel) / (budgets[user] * served);
    }
  }
}
