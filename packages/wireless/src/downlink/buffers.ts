import type { Cell } from "./options.js";

/** The users' first-in, first-out packet buffers, and the delays of the packets that are measured. */
export class Buffers {
  /** The bits that wait for each user. */
  readonly queuedBits: Int32Array;
  /** The bits sent to each user since `reset`. */
  readonly sentBits: Float64Array;
  /** The millisecond in which each user's oldest packet arrived. It has no meaning for an empty buffer. */
  readonly oldest: Int32Array;
  /** For each user, the total delay of the measured packets. One that is not yet delivered counts as `maxDelayMs`. */
  readonly totalDelayMs: Float64Array;
  /** The measured packets that are still in a buffer. */
  unfinished = 0;
  readonly #capacity: number;
  readonly #durationMs: number;
  readonly #maxDelayMs: number;
  readonly #first: Int32Array;
  readonly #count: Int32Array;
  /** Each user has a ring of `capacity` places in these two. */
  readonly #bitsLeft: Int32Array;
  readonly #arrived: Int32Array;

  constructor(users: number, cell: Pick<Cell, "bufferPackets" | "durationMs" | "maxDelayMs">) {
    this.#capacity = cell.bufferPackets;
    this.#durationMs = cell.durationMs;
    this.#maxDelayMs = cell.maxDelayMs;
    this.queuedBits = new Int32Array(users);
    this.sentBits = new Float64Array(users);
    this.oldest = new Int32Array(users);
    this.totalDelayMs = new Float64Array(users);
    this.#first = new Int32Array(users);
    this.#count = new Int32Array(users);
    this.#bitsLeft = new Int32Array(users * this.#capacity);
    this.#arrived = new Int32Array(users * this.#capacity);
  }

  reset(): void {
    this.queuedBits.fill(0);
    this.sentBits.fill(0);
    this.totalDelayMs.fill(0);
    this.#count.fill(0);
    this.unfinished = 0;
  }

  /** Queues a packet at the start of a millisecond. False if the buffer is full, and the packet dropped. */
  add(user: number, bits: number, now: number): boolean {
    const capacity = this.#capacity;
    const count = this.#count[user];
    const measured = now < this.#durationMs;
    // Each packet is charged the worst at once, and earns the rest back on delivery. So losing one never pays.
    if (measured) this.totalDelayMs[user] += this.#maxDelayMs;
    if (count === capacity) return false;
    if (measured) this.unfinished++;
    if (count === 0) this.oldest[user] = now;
    const end = this.#first[user] + count;
    const place = user * capacity + (end < capacity ? end : end - capacity);
    this.#bitsLeft[place] = bits;
    this.#arrived[place] = now;
    this.#count[user] = count + 1;
    this.queuedBits[user] += bits;
    return true;
  }

  /** Sends up to `room` of a user's bits, oldest first. A packet that leaves in the millisecond it came has a delay of 1. */
  send(user: number, room: number, now: number): void {
    let left = Math.min(room, this.queuedBits[user]);
    this.queuedBits[user] -= left;
    this.sentBits[user] += left;
    while (left > 0) {
      const place = user * this.#capacity + this.#first[user];
      const bits = this.#bitsLeft[place];
      if (bits > left) {
        this.#bitsLeft[place] = bits - left;
        return;
      }
      left -= bits;
      this.#deliver(user, now);
    }
  }

  #deliver(user: number, now: number): void {
    const arrived = this.oldest[user];
    if (arrived < this.#durationMs) {
      this.unfinished--;
      this.totalDelayMs[user] -= Math.max(0, this.#maxDelayMs - (now + 1 - arrived));
    }
    const next = this.#first[user] + 1;
    const first = next < this.#capacity ? next : 0;
    this.#first[user] = first;
    this.#count[user]--;
    this.oldest[user] = this.#arrived[user * this.#capacity + first];
  }
}
