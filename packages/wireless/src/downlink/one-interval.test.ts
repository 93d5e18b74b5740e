import { expect, test } from "vitest";
import { errorOf } from "#testing";
import { Downlink } from "./downlink.js";
import { linkSampler, scheduleInterval } from "./one-interval.js";

const state = { backlogs: [1000, 0, 600], cqis: [4, 15, 10], bitsPerBlock: [100, 900, 250] };
function run(options) {
  const { backlogs, grants } = scheduleInterval(state, { resourceBlocks: 4, ...options });
  return [[...grants], [...backlogs]];
}

test("round robin takes turns, and skips users with nothing to receive", () => {
  expect(run({ scheduler: "round-robin" })).toEqual([
    [2, 0, 2],
    [800, 0, 100],
  ]);
});

test("channel-aware follows backlog × efficiency, and fairness turns it to those not yet served", () => {
  // 600 × 3.32 and 350 × 3.32 beat 1000 × 0.877, and 100 × 3.32 does not.
  expect(run({ scheduler: "channel-aware", resourceBlocks: 2 })).toEqual([
    [0, 0, 2],
    [1000, 0, 100],
  ]);
  expect(run({ scheduler: "channel-aware", resourceBlocks: 2, fairness: 2 })).toEqual([
    [1, 0, 1],
    [900, 0, 350],
  ]);
});

test("proportional fair ignores the channel", () => {
  // The leaders have 1000, 600, 900/2 and 800/3.
  expect(run({ scheduler: "proportional-fair" })).toEqual([
    [3, 0, 1],
    [700, 0, 350],
  ]);
});

test("blocks that no one needs are not granted", () => {
  for (const scheduler of ["round-robin", "knapsack", "bosch"]) {
    expect(run({ scheduler, resourceBlocks: 50 })).toEqual([
      [10, 0, 3],
      [0, 0, 0],
    ]);
  }
});

test("sampled links are those of an episode's first millisecond", () => {
  const traffic = { bits: 100_000, gapMs: 1, arrivals: "periodic", budgetMs: 1 };
  const cell = { classes: new Array(3).fill({ users: 1, traffic }), resourceBlocks: 3, durationMs: 1, maxDelayMs: 1 };
  const sent = new Downlink(cell, { scheduler: "round-robin" }).run(9).map(({ sentBits }) => sentBits);
  expect([...linkSampler({ users: 3, resourceBlocks: 3 })(9).bitsPerBlock]).toEqual(sent);
});

test("a bad state is refused with its place", () => {
  const refusal = (change) => errorOf(() => scheduleInterval({ ...state, ...change }, { scheduler: "bosch" })).message;
  expect(refusal({ cqis: [1, 16, 1] })).toBe("cqis at index 1 is 16. Use a whole number from 0 to 15.");
  expect(refusal({ backlogs: [1, 1, NaN] })).toMatch(/^backlogs at index 2/);
  expect(refusal({ bitsPerBlock: [1] })).toMatch(/has 1 values, but backlogs has 3/);
});
