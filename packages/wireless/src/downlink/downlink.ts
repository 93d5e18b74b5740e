import { deriveSeed, parseOptions, seedSchema } from "@cc/core";
import { Buffers } from "./buffers.js";
import { linkTable, type LinkTable } from "./link.js";
import { cellSchema, policySchema, type Cell, type CellOptions, type DownlinkPolicy } from "./options.js";
import { PathLosses } from "./path-losses.js";
import { Scheduler, type Queues } from "./scheduler.js";
import { Arrivals } from "./traffic.js";

/** What one class of users met within an episode's `durationMs`. Every bit that arrived was sent, dropped or is queued. */
export interface ClassOutcome {
  /** The mean over all packets that arrived, or 0 if none did. It is at most `maxDelayMs`. */
  meanDelayMs: number;
  /** The energy radiated to these users. */
  millijoules: number;
  packets: number;
  droppedPackets: number;
  arrivedBits: number;
  sentBits: number;
  droppedBits: number;
  queuedBits: number;
}

/**
 * One base station that serves many users over 5 MHz, millisecond by millisecond. It is a stand-in for the
 * time-frequency environment of Nokia's Wireless Suite, and does not reproduce its figures.
 *
 * An episode starts with empty buffers. After `durationMs` the traffic goes on unmeasured, until each measured packet
 * has left or waited `maxDelayMs`. So neither a dropped packet nor a late one can lower a mean delay.
 * A millisecond costs O(users + blocks × log users) and allocates nothing. Make one `Downlink`, and run it many times.
 *
 * @example
 * const cell = { classes: [{ users: 8, traffic: TRAFFIC.video }], durationMs: 200, maxDelayMs: 150 };
 * new Downlink(cell, { scheduler: "channel-aware", fairness: 0.1 }).run(7)[0].meanDelayMs
 */
export class Downlink {
  readonly #cell: Cell;
  readonly #classOf: Int32Array;
  readonly #link: LinkTable;
  readonly #losses: PathLosses;
  readonly #arrivals: Arrivals;
  readonly #queues: Queues;
  readonly #scheduler: Scheduler;

  constructor(cell: CellOptions, policy: DownlinkPolicy) {
    this.#cell = parseOptions(cellSchema, cell, "cell");
    const { power, ...rule } = parseOptions(policySchema, policy, "policy");
    const { classes, resourceBlocks, bufferPackets } = this.#cell;
    this.#classOf = Int32Array.from(classes.flatMap(({ users }, index) => new Array<number>(users).fill(index)));
    const traffic = Array.from(this.#classOf, (index) => classes[index].traffic);
    this.#link = linkTable(power, resourceBlocks);
    this.#losses = new PathLosses(traffic.length);
    this.#arrivals = new Arrivals(traffic);
    this.#queues = {
      buffers: new Buffers(traffic.length, this.#cell),
      cqis: new Uint8Array(traffic.length),
      bitsPerBlock: new Int32Array(traffic.length),
      budgetsMs: traffic.map(({ budgetMs }) => budgetMs),
      bufferPackets,
    };
    this.#scheduler = new Scheduler(this.#queues, resourceBlocks, rule);
  }

  /** One episode, with an outcome for each class. Under one seed, every policy meets the same users, channels and packets. */
  run(seed: number): ClassOutcome[] {
    parseOptions(seedSchema, seed, "seed");
    const { classes, durationMs, maxDelayMs } = this.#cell;
    const { buffers } = this.#queues;
    this.#losses.reset(deriveSeed(seed, 0));
    this.#arrivals.reset(deriveSeed(seed, 1));
    this.#scheduler.reset();
    buffers.reset();

    const outcomes = classes.map(emptyOutcome);
    let now = 0;
    for (; now < durationMs; now++) this.#step(now, outcomes);
    this.#classOf.forEach((index, user) => {
      outcomes[index].queuedBits += buffers.queuedBits[user];
      outcomes[index].sentBits += buffers.sentBits[user];
    });
    for (; buffers.unfinished > 0 && now < durationMs + maxDelayMs; now++) this.#step(now, undefined);
    this.#classOf.forEach((index, user) => (outcomes[index].meanDelayMs += buffers.totalDelayMs[user]));
    for (const outcome of outcomes) outcome.meanDelayMs /= Math.max(1, outcome.packets);
    return outcomes;
  }

  #step(now: number, outcomes: ClassOutcome[] | undefined): void {
    const { buffers, cqis, bitsPerBlock } = this.#queues;
    const link = this.#link;
    const classOf = this.#classOf;
    const { steps } = this.#losses;
    const { next } = this.#arrivals;
    this.#losses.advance(now);
    for (let user = 0; user < cqis.length; user++) {
      cqis[user] = link.cqi[steps[user]];
      bitsPerBlock[user] = link.bitsPerBlock[steps[user]];
      if (next[user] !== now) continue;
      const bits = this.#arrivals.take(user);
      const queued = buffers.add(user, bits, now);
      if (outcomes) countPacket(outcomes[classOf[user]], bits, queued);
    }
    const blocks = this.#scheduler.schedule(now);
    if (!outcomes) return;
    const { granted } = this.#scheduler;
    for (let block = 0; block < blocks; block++) {
      outcomes[classOf[granted[block]]].millijoules += link.millijoulesPerBlock[steps[granted[block]]];
    }
  }
}

function emptyOutcome(): ClassOutcome {
  return {
    meanDelayMs: 0,
    millijoules: 0,
    packets: 0,
    droppedPackets: 0,
    arrivedBits: 0,
    sentBits: 0,
    droppedBits: 0,
    queuedBits: 0,
  };
}

function countPacket(outcome: ClassOutcome, bits: number, queued: boolean): void {
  outcome.packets++;
  outcome.arrivedBits += bits;
  if (queued) return;
  outcome.droppedPackets++;
  outcome.droppedBits += bits;
}
