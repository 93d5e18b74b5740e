import { upTo } from "#testing";
import { expect, test } from "vitest";
import { ConformalPid } from "../index.js";

test("the threshold is the sum of its three terms", () => {
  const pid = new ConformalPid({ alpha: 0.1, integralGain: 3, saturation: 2 });
  pid.update(2);
  pid.update(12);
  const tracking = 0.1 * 2 * 0.9 + 0.1 * 10 * 0.9;
  expect(pid.thresholdAt(5)).toBeCloseTo(tracking + 3 * Math.tan((1.8 * Math.log(3)) / (2 * 3)) + 5, 12);
});

test("saturation holds the bound on scores that outrun any finite threshold, even with no integral gain", () => {
  const pid = new ConformalPid({ alpha: 0.1, integralGain: 0, step: 1e-3, saturation: 0.5 });
  const thresholds = upTo(3000).map(() => {
    const { threshold } = pid;
    pid.update(Number.isFinite(threshold) ? 1.01 * Math.abs(threshold) + 1 : 0);
    expect(pid.risk).toBeLessThanOrEqual(pid.guarantee.riskAtMost);
    return threshold;
  });
  expect(thresholds).toContain(Infinity);
  expect(pid.guarantee.riskAtMost).toBeCloseTo(0.1 + ((Math.PI * 0.5 * 3001) / (2 * Math.log(3001)) + 1) / 3000, 10);
  expect(pid.risk).toBeGreaterThan(pid.guarantee.riskAtMost - 1e-3);
});

test("equal scores do not freeze it", () => {
  const pid = new ConformalPid({ alpha: 0.1, integralGain: 0 });
  upTo(2000).forEach(() => pid.update(5));
  expect(Math.abs(pid.threshold - 5)).toBeLessThan(0.5);
  expect(pid.risk).toBeCloseTo(0.105, 2);
});

test("a good forecast keeps the threshold close to a seasonal score", () => {
  const distance = (trust) => {
    const pid = new ConformalPid({ alpha: 0.1, step: 0.01 });
    return upTo(2000).reduce((sum, round) => {
      const score = 10 + 10 * Math.sin(round);
      const { id, threshold } = pid.ask(trust * score);
      pid.tell(id, score);
      return sum + Math.abs(threshold - score);
    }, 0);
  };
  expect(distance(1)).toBeLessThan(distance(0) / 10);
});
