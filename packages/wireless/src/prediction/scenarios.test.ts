import { estimateMean, Random } from "@cc/core";
import { expect, test } from "vitest";
import { expectMean, upTo } from "#testing";
import { blockageScenario, forkScenario } from "./scenarios.js";

const draw = (scenario, lengths) => {
  const random = new Random(1);
  return upTo(6000).map(() => scenario.draw(lengths, random));
};

test.each([2, 6, 20])("the bound on the gain over %i steps is true, and is nearly reached", (steps) => {
  const lengths = { past: 2, steps };
  const largest = Math.max(...draw(blockageScenario(), lengths).map((series) => Math.max(...series)));
  expect(largest).toBeLessThanOrEqual(blockageScenario().maxGainDb(lengths));
  expect(largest).toBeGreaterThan(blockageScenario().maxGainDb(lengths) - 0.2);
});

test("the blockage is a stationary chain with its stated probabilities", () => {
  const states = draw(blockageScenario(), { past: 2, steps: 1 }).map(([a, b]) => [+(a < -7), +(b < -7)]);
  expectMean(estimateMean(states.map(([first]) => first)), 0.25);
  expectMean(estimateMean(states.filter(([first]) => !first).map(([, next]) => next)), 0.1);
  expectMean(estimateMean(states.filter(([first]) => first).map(([, next]) => 1 - next)), 0.3);
});

test("the vehicles meet at the fork, and a third of them then cross the seam", () => {
  const series = draw(forkScenario(), { past: 3, steps: 6 });
  expect(series.every((angles) => angles.every((angle) => Math.abs(angle) <= 180))).toBe(true);
  expectMean(estimateMean(series.map((angles) => angles[2])), (Math.atan2(-10, -50) * 180) / Math.PI);
  expectMean(estimateMean(series.map((angles) => +(angles[8] > 0))), 1 / 3);
});
