import { Random } from "@cc/core";
import { errorOf } from "#testing";
import { expect, test } from "vitest";
import { LocalizedTracker, RiskTracker } from "../index.js";

const options = { alpha: 0.1, step: 1, decay: 0.5, lengthScales: [10, 20] };
const somewhere = (random) => [100 * random.uniform(), 100 * random.uniform()];

test("the exact form follows its definition", () => {
  const random = new Random(1);
  const tracker = new LocalizedTracker({ ...options, form: "exact", gain: 2, regularization: 0.1, floor: -1e9 });
  let [shared, bumps] = [0, []];
  for (let round = 1; round <= 200; round++) {
    const [x, y] = somewhere(random);
    const kernel = (at) => 2 * Math.exp(-(((x - at[0]) / 10) ** 2) - ((y - at[1]) / 20) ** 2);
    expect(tracker.thresholdAt([x, y])).toBeCloseTo(
      bumps.reduce((sum, { at, weight }) => sum + weight * kernel(at), shared),
      11,
    );
    const [loss, step] = [random.uniform() ** 8, 1 / Math.sqrt(round)];
    tracker.update(loss, [x, y]);
    shared += step * (loss - 0.1);
    bumps = bumps.map(({ at, weight }) => ({ at, weight: weight * (1 - 0.1 * step) }));
    bumps.push({ at: [x, y], weight: step * (loss - 0.1) });
  }
});

test("the features give the exact form's bump, also far from the origin", () => {
  for (const origin of [0, -5e6]) {
    const [exact, features] = ["exact", "features"].map(
      (form) => new LocalizedTracker({ ...options, form, frequencies: 8192 }),
    );
    for (const tracker of [exact, features]) tracker.update(1, [origin, origin]);
    for (const [x, y] of [
      [0, 0],
      [5, 0],
      [0, -10],
      [10, 20],
      [80, 0],
    ]) {
      const at = [origin + x, origin + y];
      expect(Math.abs(features.thresholdAt(at) - exact.thresholdAt(at))).toBeLessThan(0.025);
    }
  }
});

test("with no gain it is a plain tracker", () => {
  const random = new Random(1);
  const [plain, localized] = [
    new RiskTracker({ alpha: 0.1, step: 1, decay: 0.5 }),
    new LocalizedTracker({ ...options, gain: 0 }),
  ];
  for (let round = 0; round < 300; round++) {
    const [at, loss] = [somewhere(random), +(random.uniform() > plain.threshold)];
    expect(localized.thresholdAt(at)).toBe(plain.threshold);
    plain.update(loss);
    localized.update(loss, at);
  }
  expect(localized.guarantee).toEqual(plain.guarantee);
});

test.each(["features", "exact"])("the %s form evens out the risk of a hard and an easy region", (form) => {
  const random = new Random(1);
  const tracker = new LocalizedTracker({ ...options, form, safeThreshold: 1 });
  const [losses, counts] = [
    [0, 0],
    [0, 0],
  ];
  for (let round = 0; round < 5000; round++) {
    const at = somewhere(random);
    const region = +(at[0] > 50);
    const loss = +([0.3, 1][region] * random.uniform() > tracker.thresholdAt(at));
    tracker.update(loss, at);
    if (round < 2500) continue;
    losses[region] += loss;
    counts[region]++;
  }
  // One threshold for both would give them 0 and 0.2.
  for (const region of [0, 1]) expect(Math.abs(losses[region] / counts[region] - 0.1)).toBeLessThan(0.035);
  expect(tracker.thresholdAt([80, 50]) - tracker.thresholdAt([20, 50])).toBeGreaterThan(0.4);
  expect(tracker.guarantee.riskAtMost).toBeCloseTo(0.1 + 3.9 / Math.sqrt(5000), 8);
});

test("shrinking by all or more, and a context too far out to resolve, are errors", () => {
  expect(errorOf(() => new LocalizedTracker({ ...options, regularization: 1 })).argument).toBe("regularization");
  expect(errorOf(() => new LocalizedTracker(options).ask([0, 1e15]))).toMatchObject({ argument: "context", index: 1 });
});
