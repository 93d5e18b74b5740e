import { load, Random } from "@cc/core";
import { expect, test } from "vitest";
import { BlockMonitor, loaders, RiskAlarm } from "../index.js";

const options = { alpha: 0.1, delta: 0.1 };

/** A Markov chain of violations with this lag-one autocorrelation. Each call gives the rate of the moment. */
function bursts(autocorrelation, seed): (rate: number) => number {
  const random = new Random(seed);
  let last = -1;
  return (rate) => (last = last >= 0 && random.uniform() < autocorrelation ? last : +(random.uniform() < rate));
}

function feed(monitor, next, rate, rounds): boolean {
  for (let round = 0; round < rounds && !monitor.update(next(rate)); round++);
  return monitor.alarm;
}

const shareOf = (runs, happens): number =>
  Array.from({ length: runs }, (_, seed) => happens(seed)).filter(Boolean).length / runs;

test.each([0, 0.85, 0.97])("at rate alpha and autocorrelation %s, it alarms in at most a share delta", (memory) => {
  const share = shareOf(200, (seed) => feed(new BlockMonitor(options), bursts(memory, seed), 0.1, 10_000));
  expect(share).toBeLessThanOrEqual(0.1);
});

test("bets on single rows alarm in most of those runs", () => {
  expect(shareOf(50, (seed) => feed(new RiskAlarm(options), bursts(0.85, seed), 0.1, 10_000))).toBeGreaterThan(0.6);
});

test("the bets are exactly fair on a chain with the memory that is allowed for", () => {
  // The mean of a block of 30 after a violation, against what is allowed then.
  const memory = Array.from({ length: 30 }, (_, lag) => (6 / 7) ** (lag + 1)).reduce((sum, term) => sum + term);
  const expected = 0.1 + (0.9 * memory) / 30;
  const evidence = (mean): number => {
    const monitor = new BlockMonitor(options);
    for (let round = 0; round < 30; round++) monitor.update(mean);
    return monitor.logEvidence;
  };
  expect(evidence(expected)).toBeLessThanOrEqual(0);
  expect(evidence(1.01 * expected)).toBeGreaterThan(0);
});

test.each([
  [1000, 300],
  [50_000, 100],
])("after %s healthy rounds, it catches a rise from 0.05 to 0.4 within 1,500", (healthy, runs) => {
  const share = shareOf(runs, (seed) => {
    const [monitor, next] = [new BlockMonitor(options), bursts(0.85, seed)];
    return !feed(monitor, next, 0.05, healthy) && feed(monitor, next, 0.4, 1500);
  });
  expect(share).toBeGreaterThanOrEqual(0.95);
});

test.each([0.9, 0.97, 0.99])("a rate of %s from the start does not pass for long bursts", (rate) => {
  const share = shareOf(200, (seed) => feed(new BlockMonitor(options), bursts(0.85, seed), rate, 1500));
  expect(share).toBeGreaterThanOrEqual(0.95);
});

test("it catches a small rise in the end", () => {
  expect(shareOf(10, (seed) => feed(new BlockMonitor(options), bursts(0, seed), 0.13, 30_000))).toBe(1);
});

test("an outage does not pass for a long burst, wherever it starts", () => {
  for (const start of [0, 10, 1000, 5000]) {
    const monitor = new BlockMonitor(options);
    for (let round = 0; !monitor.update(+(round === 3 || round >= start)); round++);
    expect(monitor.alarmRound - start).toBeLessThanOrEqual(500);
  }
});

test("the warm-up waits for the first violation, and sizes the block by the bursts", () => {
  const [sized, fixed] = [new BlockMonitor(options), new BlockMonitor({ ...options, block: 50 })];
  for (const monitor of [sized, fixed]) {
    for (let round = 0; round < 9000; round++) monitor.update(+(round > 5000 && round % 500 >= 459));
  }
  expect(sized).toMatchObject({ block: 200, outlasted: false, alarm: false });
  expect(fixed).toMatchObject({ block: 50, blockNeeded: 200, outlasted: true });
  expect(sized.restarted().block).toBe(200);
});

test("it recovers once the risk is back below alpha, and not before", () => {
  const [monitor, next] = [new BlockMonitor(options), bursts(0, 1)];
  for (let round = 0; round < 3000; round++) monitor.update(next(0.4));
  expect(monitor).toMatchObject({ alarm: true, recovered: false });
  for (let round = 0; round < 600; round++) monitor.update(next(0.02));
  expect(monitor).toMatchObject({ alarm: true, recovered: true });
  expect(monitor.restarted()).toMatchObject({ alarm: false, rounds: 0 });
});

test("it resumes exactly in the middle of the warm-up and of a block", () => {
  const [unbroken, next] = [new BlockMonitor(options), bursts(0.95, 2)];
  let resumed = new BlockMonitor(options);
  for (let round = 0; round < 4000; round++) {
    const loss = next(0.15);
    if (round % 37 === 0) resumed = load(JSON.stringify(resumed), loaders);
    for (const monitor of [unbroken, resumed]) monitor.update(loss);
  }
  expect(resumed.toJSON()).toEqual(unbroken.toJSON());
});
