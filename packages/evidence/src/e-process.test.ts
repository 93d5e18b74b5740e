import { estimateMean, load, Random } from "@cc/core";
import { expect, test } from "vitest";
import { errorOf, upTo } from "#testing";
import { BET_RULES, divergence, EProcess, growthRate, loaders } from "./index.js";

function after(losses, options) {
  const evidence = new EProcess(options);
  losses.forEach((loss) => evidence.update(loss));
  return evidence;
}

test("the unit bet multiplies the wealth by 1 + alpha − loss, and the p-value remembers the peak", () => {
  const evidence = after([0, 0, 1], { alpha: 0.2, bet: "unit" });
  expect(Math.exp(evidence.logWealth)).toBeCloseTo(1.2 * 1.2 * 0.2, 12);
  expect(evidence.pValue).toBeCloseTo(1 / 1.44, 12);
});

test("the learned bets follow their formulas", () => {
  // The running mean is 1/4 and the variance (1/4 + 1/16) / 2.
  expect(after([0], { alpha: 0.3, bet: "agrapa" }).bet).toBeCloseTo(0.05 / (5 / 32 + 0.0025), 12);
  expect(after([], { alpha: 0.3, bet: "agrapa" }).bet).toBe(0);
  expect(after([0.6], { alpha: 0.5, bet: "ons" }).bet).toBeCloseTo(1 - ((2 / (2 - Math.log(3))) * 9) / 82, 12);
  expect(after([], { alpha: 0.1, bet: "ons" }).bet).toBeCloseTo(0.75 / 0.9, 12);
  expect(after([], { alpha: 0.1 }).bet).toBeCloseTo(0.05 / (0.1 * 0.9), 12);
});

test.each(BET_RULES)("%s: a mean at the boundary passes in at most a share delta of runs, and not far fewer", (bet) => {
  const random = new Random(2);
  const passed = upTo(1000).map(() => {
    const evidence = new EProcess({ alpha: 0.2, bet });
    while (evidence.samples < 1000 && evidence.pValue > 0.1) evidence.update(+(random.uniform() < 0.2));
    return +(evidence.pValue <= 0.1);
  });
  const { mean, standardError } = estimateMean(passed);
  expect(mean).toBeLessThanOrEqual(0.1 + 3 * standardError);
  expect(mean).toBeGreaterThan(0.05);
});

test.each(BET_RULES)("%s: the mean wealth at the boundary is exactly 1, over all runs of 8 losses", (bet) => {
  const mean = upTo(256).reduce((sum, bits) => {
    const losses = upTo(8).map((place) => (bits >> (place - 1)) & 1);
    const chance = losses.reduce((product, loss) => product * (loss ? 0.4 : 0.6), 1);
    return sum + chance * Math.exp(after(losses, { alpha: 0.4, bet }).logWealth);
  }, 0);
  expect(mean).toBeCloseTo(1, 12);
});

test.each(BET_RULES)("%s: a loaded process goes on as the first one does", (bet) => {
  const loaded = load(JSON.stringify(after([0, 0.5, 0], { alpha: 0.3, bet })), loaders);
  loaded.update(0.1);
  expect(loaded.toJSON()).toEqual(after([0, 0.5, 0, 0.1], { alpha: 0.3, bet }).toJSON());
});

test("a bad loss, or a bet that could ruin, is refused and changes nothing", () => {
  const evidence = new EProcess({ alpha: 0.5 });
  for (const loss of [NaN, 2, "0", null]) expect(errorOf(() => evidence.update(loss)).argument).toBe("loss");
  for (const bet of [2, -1, NaN]) expect(errorOf(() => evidence.update(0, bet)).argument).toBe("bet");
  expect(evidence.samples).toBe(0);
});

test("the growth rate of 0/1 losses is their divergence, and steadier losses grow faster", () => {
  expect(growthRate(0.06, 0.06 * 0.94, 0.1)).toBeCloseTo(divergence(0.06, 0.1), 12);
  expect(growthRate(0.06, 0.001, 0.1)).toBeGreaterThan(2 * divergence(0.06, 0.1));
  expect(growthRate(0.1, 0.01, 0.1)).toBe(0);
});
