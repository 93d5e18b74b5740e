import { setTimeout as sleep } from "node:timers/promises";
import { Redis } from "ioredis";
import { queueAddress } from "./address.js";
import { QueueError } from "./queue-error.js";

const connectSeconds = 10;

/** Connects to Redis, or says why not. Once connected, the client reconnects for ever and holds its commands back. */
export async function connect(queue: string): Promise<Redis> {
  const address = queueAddress(queue);
  let connected = false;
  const redis = new Redis(new URL(queue).href, {
    lazyConnect: true,
    // BullMQ's blocking connections, which are copies of this one, demand it.
    maxRetriesPerRequest: null,
    retryStrategy: (times) => (connected ? Math.min(100 * times, 2000) : null),
    disconnectTimeout: 100,
  });
  let timer: NodeJS.Timeout | undefined;
  try {
    await new Promise((resolve, reject) => {
      timer = setTimeout(() => reject(new Error(`no answer in ${connectSeconds} s`)), connectSeconds * 1000);
      // This listener stays, since ioredis prints the errors that nobody listens to.
      redis.on("error", reject);
      redis.connect().then(resolve, reject);
    });
    connected = true;
    return redis;
  } catch (error) {
    redis.disconnect();
    const problem = `Cannot use Redis at ${address} (${reasonOf(error, redis)}).`;
    throw new QueueError(`${problem} Check that it runs, and check the address and the password.`);
  } finally {
    clearTimeout(timer);
  }
}

/** What may be shown of an error of Redis. The error itself carries the command that failed, password and all. */
export function reasonOf(error: unknown, { options: { password } }: Redis): string {
  const { message, code } = error as NodeJS.ErrnoException;
  const reason = message || String(code);
  return password ? reason.replaceAll(password, "***") : reason;
}

/** Waits a little for tidying up, which would wait for ever if Redis were gone. */
export async function briefly(work: Promise<unknown>): Promise<void> {
  const done = new AbortController();
  await Promise.race([work, sleep(2000, null, done)]).catch(() => {});
  done.abort();
}
