import { ConformalError, deriveSeed, parseOptions, seedSchema, toFloat64, type Vector } from "@cc/core";
import type * as z from "zod";
import { Buffers } from "./buffers.js";
import { linkTable } from "./link.js";
import { cellSchema, channelSchema, DEFAULT_BUFFER_PACKETS, MAX_PACKET_BITS, policySchema } from "./options.js";
import { PathLosses } from "./path-losses.js";
import { Scheduler } from "./scheduler.js";

const intervalSchema = policySchema.omit({ power: true }).extend({ resourceBlocks: cellSchema.shape.resourceBlocks });

/** Each user's link in one millisecond. */
export interface UserLinks {
  /** What the scheduler is told. */
  readonly cqis: Uint8Array;
  /** What a block really carries. */
  readonly bitsPerBlock: Int32Array;
}

/**
 * A function from a seed to the links of freshly placed users: those of the first millisecond of `Downlink.run(seed)`.
 *
 * @example linkSampler({ users: 8, resourceBlocks: 8 })(7).cqis
 */
export function linkSampler(options: z.input<typeof channelSchema>): (seed: number) => UserLinks {
  const { users, resourceBlocks, power } = parseOptions(channelSchema, options);
  const link = linkTable(power, resourceBlocks);
  const losses = new PathLosses(users);
  const steps = losses.steps.subarray(0, users);
  return (seed) => {
    losses.reset(deriveSeed(parseOptions(seedSchema, seed, "seed"), 0));
    losses.advance(0);
    return {
      cqis: Uint8Array.from(steps, (step) => link.cqi[step]),
      bitsPerBlock: steps.map((step) => link.bitsPerBlock[step]),
    };
  };
}

/**
 * Schedules one millisecond with no arrivals, and returns each user's blocks and the bits that are left. All backlogs
 * are new and have one budget, so `channel-aware` maximises backlog × efficiency / (1 + fairness × grants).
 * Running two schedulers on one state gives the truth that a what-if analysis is checked against.
 *
 * @example scheduleInterval({ backlogs, ...links }, { scheduler: "channel-aware", fairness: 2, resourceBlocks: 8 })
 */
export function scheduleInterval(
  state: { readonly backlogs: Vector; readonly cqis: Vector; readonly bitsPerBlock: Vector },
  options: z.input<typeof intervalSchema>,
): { backlogs: Int32Array; grants: Int32Array } {
  const { resourceBlocks, ...rule } = parseOptions(intervalSchema, options);
  const backlogs = wholeNumbers(state.backlogs, "backlogs", 1024 * MAX_PACKET_BITS);
  const users = backlogs.length;
  const cqis = Uint8Array.from(wholeNumbers(state.cqis, "cqis", 15, users));
  const bitsPerBlock = wholeNumbers(state.bitsPerBlock, "bitsPerBlock", MAX_PACKET_BITS, users);
  const buffers = new Buffers(users, { bufferPackets: 1, durationMs: 1, maxDelayMs: 1 });
  backlogs.forEach((bits, user) => buffers.add(user, bits, 0));
  const queues = {
    buffers,
    cqis,
    bitsPerBlock,
    budgetsMs: new Array<number>(users).fill(1),
    bufferPackets: DEFAULT_BUFFER_PACKETS,
  };
  const scheduler = new Scheduler(queues, resourceBlocks, rule);
  scheduler.schedule(0);
  return { backlogs: buffers.queuedBits, grants: Int32Array.from(scheduler.grants) };
}

function wholeNumbers(given: Vector, argument: string, most: number, users?: number): Int32Array {
  const values = toFloat64(given, argument);
  if (users !== undefined && values.length !== users) {
    const problem = `has ${values.length} values, but backlogs has ${users}. Give one for each user.`;
    throw new ConformalError("shape-mismatch", problem, { argument });
  }
  const index = values.findIndex((value) => !Number.isInteger(value) || value < 0 || value > most);
  if (index < 0) return Int32Array.from(values);
  const problem = `is ${values[index]}. Use a whole number from 0 to ${most}.`;
  throw new ConformalError("invalid-value", problem, { argument, index });
}
