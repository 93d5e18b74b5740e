import { estimateMean, Random } from "@cc/core";
import { expect, test } from "vitest";
import { errorOf, upTo } from "#testing";
import { bettingBound, hoeffdingBentkusBound, planBets, wealthReaches } from "./index.js";

const steady = Float64Array.from({ length: 100 }, (_, index) => (index % 10) / 30);

test("the bound has its reference value, below that of Hoeffding-Bentkus", () => {
  expect(bettingBound(steady, { delta: 0.1 })).toBeCloseTo(0.1768023063, 9);
  expect(hoeffdingBentkusBound(steady, { delta: 0.1 })).toBeGreaterThan(0.22);
});

test("a bet does not see its own loss, nor a later one", () => {
  const bets = [0, 1].map((loss) => planBets(steady.slice().fill(loss, 3), 0.5));
  expect(bets[0].subarray(0, 4)).toEqual(bets[1].subarray(0, 4));
  expect(bets[0][4]).not.toBe(bets[1][4]);
});

test("a mean exactly at the boundary is rejected in at most a share delta of draws, and not far fewer", () => {
  const random = new Random(1);
  const rejected = upTo(4000).map(() => {
    const losses = new Float64Array(300).map(() => +(random.uniform() < 0.2));
    return +wealthReaches(losses, planBets(losses, 0.1), 0.2, 10);
  });
  const { mean, standardError } = estimateMean(rejected);
  expect(mean).toBeLessThanOrEqual(0.1 + 3 * standardError);
  expect(mean).toBeGreaterThan(0.04);
});

test("no losses give 1, and bad input is named", () => {
  expect(bettingBound([], { delta: 0.1 })).toBe(1);
  for (const loss of [NaN, 1.5, -1]) {
    expect(errorOf(() => bettingBound([0, loss], { delta: 0.1 }))).toMatchObject({ argument: "losses", index: 1 });
  }
  expect(errorOf(() => bettingBound([0], { delta: 1 })).argument).toBe("delta");
});
