import { estimateMean, Random } from "@cc/core";
import { describe, expect, test } from "vitest";
import { ChangeDetector, ExchangeabilityMonitor, RiskAlarm } from "../src/index.js";

/** The round of the alarm, or Infinity. */
function alarmRound(monitor, draw, rounds) {
  while (monitor.rounds < rounds) if (monitor.update(draw(monitor.rounds))) return monitor.alarmRound;
  return Infinity;
}

const over = (runs, run) => estimateMean(Array.from({ length: runs }, (_, seed) => run(new Random(seed), seed)));
const coin = (random, chance) => +(random.uniform() < chance);

/** Losses whose mean is exactly 0.1, given the past. */
const boundary = {
  "0/1 losses": (random) => coin(random, 0.1),
  "losses that vary little": (random) => 0.2 * coin(random, 0.5),
};

function expectShare({ mean, standardError }, least, delta) {
  expect(mean).toBeLessThanOrEqual(delta + 3 * standardError);
  expect(mean).toBeGreaterThan(least);
}

describe.each(Object.entries(boundary))("at a risk of exactly alpha, with %s", (_, draw) => {
  test.each(["mixture", "agrapa", "ons"])("the %s alarm sounds in at most a share delta of runs", (bet) => {
    const share = over(
      1500,
      (random) => +(alarmRound(new RiskAlarm({ alpha: 0.1, delta: 0.1, bet }), () => draw(random), 1000) < Infinity),
    );
    expectShare(share, 0.02, 0.1);
  });

  test.each([100, 1000])("the change detector takes at least %i rounds on average to a false alarm", (runLength) => {
    const time = over(1000, (random) =>
      alarmRound(new ChangeDetector({ alpha: 0.1, runLength }), () => draw(random), 1e6),
    );
    expect(time.mean + 3 * time.standardError).toBeGreaterThanOrEqual(runLength);
    expect(time.mean).toBeLessThan(2.5 * runLength);
  });
});

test.each([
  ["distinct scores", (random) => random.normal(), 1e6],
  ["heavy ties", (random) => coin(random, 0.1), 1e6],
  ["a pool that starts afresh", (random) => random.normal(), 50],
])("the exchangeability monitor sounds in at most a share delta of runs, with %s", (_, draw, maxScores) => {
  const share = over(
    1500,
    (random, seed) =>
      +(alarmRound(new ExchangeabilityMonitor({ delta: 0.1, maxScores, seed }), () => draw(random), 600) < Infinity),
  );
  expectShare(share, 0.04, 0.1);
});

test("after a long healthy spell, the change detector and the default alarm are still quick", () => {
  const delay = (make, healthy) =>
    over(40, (random) => alarmRound(make(), (round) => coin(random, round < healthy ? 0.05 : 0.4), 1e6) - healthy).mean;
  const delays = (make) => [delay(make, 0), delay(make, 20_000)];
  const detector = delays(() => new ChangeDetector({ alpha: 0.1, runLength: 1e4 }));
  const mixture = delays(() => new RiskAlarm({ alpha: 0.1, delta: 1e-3 }));
  const learned = delays(() => new RiskAlarm({ alpha: 0.1, delta: 1e-3, bet: "agrapa" }));
  for (const rounds of detector) expect(rounds).toSatisfy((rounds) => rounds > 0 && rounds < 40);
  for (const rounds of mixture) expect(rounds).toSatisfy((rounds) => rounds > 0 && rounds < 90);
  expect(learned[1]).toBeGreaterThan(1000);
});
