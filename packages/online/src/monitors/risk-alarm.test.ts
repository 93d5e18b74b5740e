import { errorOf } from "#testing";
import { expect, test } from "vitest";
import { ChangeDetector, RiskAlarm } from "../index.js";

/** The exact mean of a monitor's statistic, over all sequences of 0/1 losses at a risk of 0.1. */
function meanStatistic(make, rounds) {
  let mean = 0;
  for (let bits = 0; bits < 2 ** rounds; bits++) {
    const losses = Array.from({ length: rounds }, (_, round) => (bits >> round) & 1);
    const monitor = make();
    losses.forEach((loss) => monitor.update(loss));
    mean += losses.reduce((chance, loss) => chance * (loss ? 0.1 : 0.9), Math.exp(monitor.logEvidence));
  }
  return mean;
}

test.each(["mixture", "agrapa", "ons"])("at a risk of alpha, the %s wealth has a mean of exactly 1", (bet) => {
  expect(meanStatistic(() => new RiskAlarm({ alpha: 0.1, delta: 0.1, bet }), 9)).toBeCloseTo(1, 12);
});

test("at a risk of alpha, the change detector's statistic grows by exactly 1 a round on average", () => {
  expect(meanStatistic(() => new ChangeDetector({ alpha: 0.1, runLength: 100 }), 9)).toBeCloseTo(9, 11);
});

test.each([
  [RiskAlarm, { delta: 0.1 }],
  [RiskAlarm, { delta: 0.1, bet: "ons" }],
  [ChangeDetector, { runLength: 100 }],
])("the units of the loss do not matter, and its bound does", (Kind, options) => {
  const [unit, scaled] = [1, 8].map((bound) => new Kind({ alpha: 0.1 * bound, bound, ...options }));
  for (const loss of [0.5, 0, 1, 0.25]) {
    unit.update(loss);
    scaled.update(8 * loss);
  }
  expect(scaled.logEvidence).toBeCloseTo(unit.logEvidence, 12);
  for (const loss of [-0.1, 8.1]) expect(errorOf(() => scaled.update(loss)).argument).toBe("loss");
  expect(errorOf(() => new Kind({ alpha: 1, ...options })).argument).toBe("alpha");
});
