import { randomUUID } from "node:crypto";
import { Queue, QueueEvents } from "bullmq";
import type { Redis } from "ioredis";
import type { Lane, Reply } from "../lane.js";
import type { Task } from "../task.js";
import { queueAddress } from "./address.js";
import { briefly, connect, reasonOf } from "./connect.js";
import { jobId, prefix, runKey, servedKey } from "./names.js";
import { QueueError } from "./queue-error.js";
import { decode, type Answer } from "./wire.js";

interface QueueSettings {
  readonly name: string;
  readonly patience: number;
  readonly timeout?: number;
  readonly onNote?: (note: string) => void;
}

interface PendingJob {
  resolve(answer: Answer): void;
  reject(error: Error): void;
  /** For how many checks in a row Redis has not known the job. */
  missing: number;
}

/** Seconds between checks on Redis, the workers and the jobs. */
const beat = 0.5;
/** Seconds after a run's death at which workers begin to pass over its jobs. */
const runLease = 10;

/** Connects a run to a queue. */
export async function openQueueLane(queue: string, settings: QueueSettings): Promise<Lane> {
  const lane = new QueueLane(await connect(queue), queueAddress(queue), settings);
  await lane.start();
  return lane;
}

/**
 * Sends each attempt to the workers as a job of its own. BullMQ's retries are not used, so that attempts are counted
 * in one place. An answer is matched by a job id that no other run or attempt has, and is taken once.
 */
class QueueLane implements Lane {
  readonly #run = randomUUID();
  readonly #pending = new Map<string, PendingJob>();
  readonly #queue: Queue;
  #events: QueueEvents | undefined;
  #timer: NodeJS.Timeout | undefined;
  #jobs = 0;
  #checking = false;
  #unservedBeats = 0;
  #fault: Error | undefined;

  constructor(
    private readonly redis: Redis,
    private readonly address: string,
    private readonly settings: QueueSettings,
  ) {
    // Outages are reported by the checks, and other faults by the call that met them.
    this.#queue = new Queue(settings.name, { connection: redis, prefix }).on("error", () => {});
  }

  async start(): Promise<void> {
    const { redis } = this;
    try {
      await this.#renew();
      // By default events are read from whenever the listener is ready, which a quick job can beat.
      const [last] = await redis.xrevrange(this.#queue.toKey("events"), "+", "-", "COUNT", 1);
      this.#events = new QueueEvents(this.settings.name, { connection: redis, prefix, lastEventId: last?.[0] ?? "0" })
        .on("error", () => {})
        .on("completed", ({ jobId: id, returnvalue }) => this.#pending.get(id)?.resolve(decode(returnvalue)))
        .on("failed", ({ jobId: id, failedReason }) => {
          this.#pending.get(id)?.resolve({ failure: `Its worker was lost (${failedReason})` });
        });
      await this.#events.waitUntilReady();
    } catch (error) {
      await this.close();
      throw this.#refused(error);
    }
    this.#timer = setInterval(() => this.#tick(), beat * 1000);
  }

  async attempt(task: Task): Promise<Reply> {
    for (;;) {
      const answer = await this.#submit(task);
      if (answer !== null) return answer;
    }
  }

  async close(): Promise<void> {
    clearInterval(this.#timer);
    const left = [...this.#pending.keys()];
    this.#fail(new Error("The evaluator was closed."));
    const { redis } = this;
    if (redis.status === "ready") {
      const removals = left.map((id) => this.#queue.remove(id));
      await briefly(Promise.all([redis.del(runKey(this.settings.name, this.#run)), ...removals]));
    }
    await briefly(Promise.all([this.#events?.close(), this.#queue.close()]));
    redis.disconnect();
  }

  async #submit({ input, seed }: Task): Promise<Answer> {
    if (this.#fault) throw this.#fault;
    const id = jobId(this.#run, this.#jobs++);
    try {
      return await new Promise((resolve, reject) => {
        this.#pending.set(id, { resolve, reject, missing: 0 });
        this.#queue
          .add("task", { input, seed }, { jobId: id, removeOnComplete: true, removeOnFail: true })
          .catch((error) => this.#fail(this.#refused(error)));
      });
    } finally {
      this.#pending.delete(id);
    }
  }

  /** Counts beats and not clock time, so that a suspended run does not give up when it wakes. */
  #tick(): void {
    const { name, patience, onNote } = this.settings;
    this.#unservedBeats = this.#pending.size > 0 ? this.#unservedBeats + 1 : 0;
    const waited = (this.#unservedBeats - 1) * beat;
    if (waited >= patience || waited === 2) {
      const [cause, remedy] =
        this.#checking || this.redis.status !== "ready"
          ? [`Redis at ${this.address} does not answer`, "Check that it runs."]
          : [
              `No worker serves the queue ${name} at ${this.address}`,
              "Start `conformal worker` with the same code, or give both sides the same queue name.",
            ];
      if (waited < patience) onNote?.(`${cause}. Waiting for up to ${patience} s. ${remedy}`);
      else this.#fail(new QueueError(`${cause}, after a wait of ${patience} s. ${remedy}`));
    }
    if (this.#checking) return;
    this.#checking = true;
    this.#check()
      // Redis refuses commands for a while after a restart.
      .catch(() => {})
      .finally(() => (this.#checking = false));
  }

  async #check(): Promise<void> {
    const jobs = [...this.#pending];
    const keys = [servedKey(this.settings.name), ...jobs.map(([id]) => this.#queue.toKey(id))];
    const [, served, ...known] = await Promise.all([this.#renew(), ...keys.map((key) => this.redis.exists(key))]);
    if (served) this.#unservedBeats = 0;
    // Redis forgets jobs when it restarts, and trims old events. A job that has only just ended is missing too.
    jobs.forEach(([, job], index) => {
      job.missing = known[index] ? 0 : job.missing + 1;
      if (job.missing > 4) job.resolve(null);
    });
  }

  #renew(): Promise<unknown> {
    const { name, timeout = 0 } = this.settings;
    return this.redis.set(runKey(name, this.#run), timeout, "EX", runLease);
  }

  #refused(error: unknown): QueueError {
    return new QueueError(`Redis at ${this.address} refused: ${reasonOf(error, this.redis)}`);
  }

  #fail(error: Error): void {
    this.#fault ??= error;
    for (const { reject } of this.#pending.values()) reject(this.#fault);
  }
}
