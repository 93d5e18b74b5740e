import { estimateMean, Random } from "@cc/core";
import { expect, test } from "vitest";
import { expectMean } from "#testing";
import { pathLossDb } from "./link.js";
import { PathLosses } from "./path-losses.js";

function trace(losses, seed, length) {
  losses.reset(seed);
  return Array.from({ length }, (_, now) => {
    losses.advance(now);
    return Array.from(losses.steps, (step) => step / 10);
  });
}

test("a loss has the law of a uniform place in the square plus normal shadowing", () => {
  const [losses, random] = [new PathLosses(2), new Random(1)];
  const fast = Array.from({ length: 10_000 }, (_, seed) => trace(losses, seed, 1)[0]).flat();
  const slow = fast.map(
    () => pathLossDb(1000 * Math.hypot(random.uniform() - 0.5, random.uniform() - 0.5)) + 6 * random.normal(),
  );
  for (const limit of [70, 80, 90, 100, 110]) {
    expectMean(estimateMean(fast.map((loss, index) => Number(loss < limit) - Number(slow[index] < limit))), 0);
  }
});

test("shadowing has a variance of 36, and is independent across time and users", () => {
  const losses = new PathLosses(2);
  const changes = Array.from({ length: 20_000 }, (_, seed) => {
    const [before, after] = trace(losses, seed, 2);
    return [after[0] - before[0], after[1] - before[1]];
  });
  expectMean(estimateMean(changes.map(([first]) => first ** 2 / 2)), 36);
  expectMean(estimateMean(changes.map(([, second]) => second ** 2 / 2)), 36);
  expectMean(estimateMean(changes.map(([first, second]) => first * second)), 0);
});

test("users walk, and stay within the cell for an hour", () => {
  const losses = new PathLosses(64);
  losses.reset(3);
  const around = (start) => {
    const sums = new Float64Array(64);
    for (let now = start; now < start + 400; now++) {
      losses.advance(now);
      losses.steps.forEach((step, user) => (sums[user] += step / 4000));
    }
    return Array.from(sums);
  };
  const [early, late] = [around(0), around(3_599_000)];
  expect(late.filter((loss, user) => Math.abs(loss - early[user]) > 2).length).toBeGreaterThan(20);
  expect(Math.max(...late)).toBeLessThan(pathLossDb(708) + 1);
});
