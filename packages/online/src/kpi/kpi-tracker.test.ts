import { load, Random } from "@cc/core";
import { describe, expect, test } from "vitest";
import { KpiTracker, loaders } from "../index.js";

const draw = (count, next): number[] => {
  let last = 0;
  return Array.from({ length: count }, (_, round) => (last = next(last, round)));
};

/** Each value's interval, from the second on. */
function intervalsOf(values, alpha = 0.1, predictions?): { lower: number; upper: number; value: number }[] {
  const tracker = new KpiTracker({ alpha, predicted: predictions !== undefined });
  const rounds = values.map((value, round) => {
    const interval = tracker.intervalAt(predictions?.[round]);
    tracker.update(value, predictions?.[round]);
    return { ...interval, value };
  });
  return rounds.slice(1);
}

const mean = (list, of): number => list.reduce((sum, item) => sum + of(item), 0) / list.length;
const missed = ({ lower, upper, value }): number => +(value < lower || value > upper);
const width = ({ lower, upper }): number => upper - lower;

const outside = ({ upper }, gap): number => (Math.abs(upper) < 1e90 ? upper + gap + Math.abs(upper) * 1e-12 : 0);

/** Each sees the interval, then picks the value. */
const adversaries = {
  "misses by a hair": (interval) => outside(interval, 1e-9),
  "misses by far": (interval) => Math.min(1e95, outside(interval, 1000 * Math.min(1e90, width(interval)) + 1)),
  "lulls, then strikes": (interval, round) => (round < 2000 ? 7 : outside(interval, 1)),
  "changes sides": ({ lower, upper }, round) => (round % 2 ? outside({ upper }, 1) : -outside({ upper: -lower }, 1)),
};

describe.each([0.01, 0.1, 0.5])("at alpha %s", (alpha) => {
  test.each([0, 10])("its bound holds at every step against an adversary, with feedback %s rounds late", (delay) => {
    let worst = 0;
    for (const adversary of Object.values(adversaries)) {
      const [tracker, open] = [new KpiTracker({ alpha }), []];
      let misses = 0;
      for (let round = 0; round < 3000; round++) {
        const interval = tracker.intervalAt();
        open.push({ ...interval, id: tracker.ask().id, value: adversary(interval, round) });
        if (open.length <= delay) continue;
        const closing = open.shift();
        tracker.tell(closing.id, closing.value);
        misses += missed(closing);
        const { rounds, riskAtMost, basis } = tracker.guarantee;
        worst = Math.max(worst, misses - alpha * rounds);
        if (basis !== "in-advance" || misses / rounds > riskAtMost) expect.fail(`Round ${round} breaks the bound.`);
      }
      expect(tracker.risk).toBe(misses / tracker.rounds);
    }
    expect(worst).toBeLessThanOrEqual(30 + delay);
    expect(worst).toBeGreaterThan(28);
  });

  test("heavy tails get their coverage, with no unbounded interval", () => {
    const random = new Random(1);
    const rounds = intervalsOf(
      draw(20_000, () => random.normal() / random.normal()),
      alpha,
    );
    expect(mean(rounds, missed)).toBeLessThan(alpha + 0.001);
    expect(mean(rounds, missed)).toBeGreaterThan(0.9 * alpha);
    expect(mean(rounds, width)).toBeLessThan(Infinity);
  });
});

test.each([
  ["independent values", 0],
  ["an autoregression", 0.8],
  ["a random walk", 1],
])("on %s it is nearly as narrow as the true law allows", (_, pull) => {
  const random = new Random(2);
  const rounds = intervalsOf(draw(5000, (last) => pull * last + random.normal()));
  expect(mean(rounds, missed)).toBeCloseTo(0.1, 2);
  expect(mean(rounds, width)).toBeLessThan(1.07 * 2 * 1.645);
});

test("it corrects a prediction's bias", () => {
  const random = new Random(3);
  const predictions = draw(5000, (_, round) => 1000 * Math.sin(round));
  const values = predictions.map((prediction) => prediction + 3 + random.normal());
  const rounds = intervalsOf(values, 0.1, predictions);
  expect(mean(rounds, missed)).toBeCloseTo(0.1, 2);
  expect(mean(rounds, width)).toBeLessThan(1.1 * 2 * 1.645);
});

test("another unit or origin gives the same intervals in those terms", () => {
  const random = new Random(4);
  const values = draw(1500, (last) => (random.uniform() < 0.7 ? last : last + random.integer(9) - 4));
  const plain = intervalsOf(values);
  for (const [scale, origin] of [
    [2 ** -40, 0],
    [2 ** 40, 0],
    [1, -100],
  ]) {
    intervalsOf(values.map((value) => scale * value + origin)).forEach(({ lower, upper }, round) => {
      expect((lower - origin) / scale).toBeCloseTo(plain[round].lower, 6);
      expect((upper - origin) / scale).toBeCloseTo(plain[round].upper, 6);
    });
  }
});

test("a constant stretch is never missed, and earns no run of misses after it", () => {
  const random = new Random(5);
  const rounds = intervalsOf(draw(6000, (_, round) => (round < 500 || round > 5500 ? random.normal() : 0)));
  expect(mean(rounds.slice(600, 5500), missed)).toBe(0);
  expect(mean(rounds.slice(5000, 5500), width)).toBeLessThan(0.05);
  expect(mean(rounds.slice(5500), missed)).toBeLessThan(0.14);
});

test("it soon forgets a sentinel, and soon follows a new scale", () => {
  const random = new Random(6);
  const spiked = intervalsOf(draw(1500, (_, round) => (round === 1000 ? 2147483647 : random.normal())));
  expect(mean(spiked.slice(1150), width)).toBeLessThan(6);
  const scaled = intervalsOf(draw(1100, (_, round) => random.normal() * (round < 1000 ? 1 : 1e9)));
  expect(mean(scaled.slice(1000), missed)).toBeLessThan(0.2);
  expect(mean(scaled, width)).toBeLessThan(Infinity);
});

test("a missing value gives no feedback, and widens the next interval", () => {
  const [random, tracker] = [new Random(7), new KpiTracker({ alpha: 0.1 })];
  expect([tracker.ready, tracker.threshold]).toEqual([false, Infinity]);
  for (const value of draw(500, (last) => last + random.normal())) tracker.update(value);
  const { threshold, risk } = tracker;
  for (let round = 0; round < 8; round++) tracker.skip();
  expect(tracker).toMatchObject({ rounds: 500, skipped: 8, risk });
  expect(tracker.threshold).toBeGreaterThan(1.5 * threshold);
  expect(load(JSON.stringify(tracker), loaders).intervalAt()).toEqual(tracker.intervalAt());
});

test("a prediction is needed exactly when it was announced", () => {
  expect(() => new KpiTracker({ alpha: 0.1 }).intervalAt(1)).toThrow(/predicted: true/);
  expect(() => new KpiTracker({ alpha: 0.1, predicted: true }).update(1)).toThrow(/context is undefined/);
});

test("a value that arrives after a later one does not become the anchor", () => {
  const [random, tracker] = [new Random(8), new KpiTracker({ alpha: 0.1 })];
  for (const value of draw(500, (last) => last + random.normal())) tracker.update(value);
  const [earlier, later] = [tracker.ask(), tracker.ask()];
  tracker.tell(later.id, 1000);
  tracker.update(1000);
  const resumed = load(JSON.stringify(tracker), loaders);
  resumed.tell(earlier.id, 0);
  const { lower, upper } = resumed.intervalAt();
  expect(Math.abs((lower + upper) / 2 - 1000)).toBeLessThan(100);
  expect(resumed.rounds).toBe(503);
});
