import { Random, uniformAt } from "@cc/core";
import { expect, test } from "vitest";
import { ExchangeabilityMonitor } from "../index.js";

const streams = {
  random: (random) => random.normal(),
  rising: (random, round) => round,
  falling: (random, round) => -round,
  equal: () => 1,
  "tied and infinite": (random) => [0, -0, 1, 2, Infinity][random.integer(5)],
};

test.each(Object.entries(streams))("on %s scores, p-values and wealth follow their definitions", (_, draw) => {
  const [random, monitor, seen] = [new Random(1), new ExchangeabilityMonitor({ delta: 0.1, seed: 5 }), []];
  let capitals = [1 / 3, 1 / 3, 1 / 3];
  for (let round = 1; round <= 3000; round++) {
    const score = draw(random, round);
    seen.push(score);
    monitor.update(score);
    let [above, equal] = [0, 0];
    for (const other of seen) {
      above += other > score;
      equal += other === score;
    }
    const pValue = (above + uniformAt(5, round) * equal) / round;
    expect(monitor.pValue).toBe(pValue);
    if (round > 1000) continue;
    const total = capitals.reduce((a, b) => a + b);
    capitals = capitals.map((capital, bet) => (0.99 * capital + (0.01 * total) / 3) * (1 + (bet - 1) * (pValue - 0.5)));
    expect(monitor.logEvidence).toBeCloseTo(Math.log(capitals.reduce((a, b) => a + b)), 9);
  }
});

test("a wealth too small for a double still recovers", () => {
  const [random, monitor] = [new Random(1), new ExchangeabilityMonitor({ delta: 0.001, jump: 0.02 })];
  while (monitor.logEvidence > -800) monitor.update(random.uniform());
  expect(monitor.alarm).toBe(false);
  for (let round = 0; round < 3000; round++) monitor.update(1 + random.uniform());
  expect(monitor.alarm).toBe(true);
});
