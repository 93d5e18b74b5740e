import { load, Random } from "@cc/core";
import { expect, test } from "vitest";
import { OnlineQuantileRegression, onlineQuantileRegressionLoader } from "./online-quantile-regression.js";

const levels = [0.05, 0.5, 0.95];

/** Feeds y = slope × x + (1 + x) × uniform noise, and returns the mean forecast at x = 1 over the second half. */
function feed(fit, random, slope, inputs = (x): number[] => [1, x], rows = 20_000): number[] {
  const means = [0, 0, 0];
  for (let row = 0; row < rows; row++) {
    const x = 2 * random.uniform();
    fit.update(inputs(x), slope * x + (1 + x) * random.uniform());
    if (row >= rows / 2) levels.forEach((_, at) => (means[at] += (2 * fit.predict(inputs(1), at)) / rows));
  }
  return means;
}

test("finds quantiles whose spread depends on the input, and follows a change", () => {
  const fit = new OnlineQuantileRegression({ features: 2, levels });
  const random = new Random(1);
  for (const slope of [3, -2]) {
    feed(fit, random, slope).forEach((mean, at) => expect(Math.abs(mean - slope - 2 * levels[at])).toBeLessThan(0.08));
  }
});

test("is not upset by inputs that repeat each other or never vary", () => {
  const fit = new OnlineQuantileRegression({ features: 5, levels });
  const means = feed(fit, new Random(2), 3, (x) => [1, 1, x, x, 0], 100_000);
  means.forEach((mean, at) => expect(Math.abs(mean - 3 - 2 * levels[at])).toBeLessThan(0.1));
});

test("takes the first step that the formula gives, however wild the target", () => {
  for (const target of [2, 1e300]) {
    const fit = new OnlineQuantileRegression({ features: 1, levels: [0.75], start: [[1]], step: 2 });
    fit.update([1], target);
    // The gain is 0.25 / 3, so the direction is 1 / 13; the gradient is 0.75 / 0.25.
    expect(fit.predict([1], 0)).toBeCloseTo(1 + (2 * 3) / 13, 12);
  }
});

test("resumes exactly", () => {
  const fit = new OnlineQuantileRegression({ features: 2, levels });
  feed(fit, new Random(3), 1, undefined, 100);
  const copy = load(JSON.stringify(fit), [onlineQuantileRegressionLoader]);
  for (const each of [fit, copy]) feed(each, new Random(4), 1, undefined, 100);
  expect(copy.toJSON()).toEqual(fit.toJSON());
});

test("refuses bad rows and shapes, and changes nothing", () => {
  const fit = new OnlineQuantileRegression({ features: 2, levels });
  const before = fit.toJSON();
  expect(() => fit.update([1], 1)).toThrow(/inputs has 1/);
  expect(() => fit.update([1, NaN], 1)).toThrow(/inputs at index 1 is NaN/);
  expect(() => fit.update([1, 1], NaN)).toThrow(/target is NaN/);
  expect(() => fit.predict([1, 1], 3)).toThrow(/position in levels/);
  expect(fit.toJSON()).toEqual(before);
  expect(() => new OnlineQuantileRegression({ features: 2, levels, start: [[1]] })).toThrow(/3 rows of 2/);
  const cut = { ...before, state: { ...before.state, gain: [1] } };
  expect(() => load(cut, [onlineQuantileRegressionLoader])).toThrow(/damaged/);
});
