import { Random } from "@cc/core";
import { errorOf, upTo } from "#testing";
import { expect, test } from "vitest";
import { ScaleFreeTracker, StronglyAdaptiveTracker } from "../index.js";

test("SF-OGD divides its step by the root of the squared errors, and stops at 0", () => {
  const tracker = new ScaleFreeTracker({ alpha: 0.1, maxScore: 3 });
  tracker.update(1);
  expect(tracker.threshold).toBeCloseTo(Math.sqrt(3), 14);
  tracker.update(1);
  expect(tracker.threshold).toBeCloseTo(Math.sqrt(3) * (1 - 0.1 / Math.sqrt(0.82)), 14);
  upTo(998).forEach(() => tracker.update(0));
  expect(tracker.threshold).toBe(0);
  expect(tracker.guarantee.riskAtMost).toBeLessThan(0.1 + 2.74 / Math.sqrt(1000));
});

test.each([ScaleFreeTracker, StronglyAdaptiveTracker])("a score or a start outside the range is an error", (Kind) => {
  for (const score of [-1, 2])
    expect(errorOf(() => new Kind({ alpha: 0.1, maxScore: 1 }).update(score)).argument).toBe("score");
  expect(errorOf(() => new Kind({ alpha: 0.1, maxScore: 1, start: 2 })).argument).toBe("start");
});

test("SAOCP equals a version that keeps every expert and every reward", () => {
  const [random, tracker, experts] = [new Random(1), new StronglyAdaptiveTracker({ alpha: 0.1, maxScore: 2 }), []];
  const sum = (list, of) => list.reduce((total, entry) => total + of(entry), 0);
  const weight = ({ past }) =>
    past.length ? (sum(past, ({ u }) => u) / past.length) * (1 + sum(past, ({ u, w }) => u * w)) : 0;
  const prior = ({ born }) => 1 / (born ** 2 * born.toString(2).length);
  for (let round = 1; round <= 300; round++) {
    const alive = () => experts.filter(({ born }) => round < born + 8 * (born & -born));
    const backed = alive().some((expert) => weight(expert) > 0);
    const share = (expert) => prior(expert) * (backed ? Math.max(0, weight(expert)) : 1);
    const output = round === 1 ? 0 : sum(alive(), (expert) => share(expert) * expert.q) / sum(alive(), share);
    experts.push({ born: round, q: output, past: [] });
    expect(tracker.threshold).toBeCloseTo(output, 7);
    const score = random.uniform() * (round < 150 ? 0.5 : 2);
    const pinball = (q) => (score > q ? 0.9 * (score - q) : 0.1 * (q - score));
    for (const expert of alive()) {
      const [w, g] = [weight(expert), +(score > expert.q) - 0.1];
      const gain = (pinball(output) - pinball(expert.q)) / 1.8;
      const u = Math.abs(gain) < 1e-12 ? 0 : Math.min(1, Math.max(w > 0 ? -1 : 0, gain));
      expert.past.push({ u, w, g });
      expert.q = Math.max(0, expert.q + ((2 / Math.sqrt(3)) * g) / Math.sqrt(sum(expert.past, ({ g }) => g * g)));
    }
    tracker.update(score);
  }
});

test("after a long calm, SAOCP follows a jump with fewer misses than SF-OGD", () => {
  const [scaleFree, adaptive] = [ScaleFreeTracker, StronglyAdaptiveTracker].map((Kind) => {
    const [random, tracker] = [new Random(1), new Kind({ alpha: 0.1, maxScore: 1 })];
    upTo(20_000).forEach(() => tracker.update(0.1 * random.uniform()));
    const before = tracker.risk * tracker.rounds;
    upTo(100).forEach(() => tracker.update(0.8 + 0.1 * random.uniform()));
    return tracker.risk * tracker.rounds - before;
  });
  expect(adaptive).toBeLessThan(scaleFree / 2);
});
