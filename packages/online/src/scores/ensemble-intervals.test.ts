import { Random } from "@cc/core";
import { errorOf, upTo } from "#testing";
import { expect, test } from "vitest";
import { blockBootstrap, EnsembleIntervals, outOfBag } from "../index.js";

const data = {
  predictions: [
    [1, 9],
    [2, 4],
    [9, 5],
    [0, 0],
  ],
  counts: [
    [0, 2],
    [0, 0],
    [3, 0],
    [1, 2],
  ],
  targets: [2, 5, 8, 100],
};

test("each row is scored by the models that did not train on it", () => {
  expect(outOfBag(data)).toEqual({ scores: [1, 2, 3], weights: [0.5, 0.5] });
  const tracker = new EnsembleIntervals({ alpha: 0.25, window: 3, ...outOfBag(data) });
  expect(tracker.intervalAt([10, 20])).toEqual({ lower: 12, upper: 18 });
  tracker.update(8, [10, 20]);
  expect([tracker.risk, tracker.intervalAt([0, 0]).upper]).toEqual([1, 7]);
});

test.each([
  ["counts", { counts: upTo(4).map(() => [1, 1]) }],
  ["counts", { counts: upTo(4).map(() => [0]) }],
  ["targets", { targets: [1, 2, NaN, 4] }],
  ["targets", { targets: [1] }],
])("bad %s are an error", (argument, changes) => {
  expect(errorOf(() => outOfBag({ ...data, ...changes })).argument).toBe(argument);
});

test("the bootstrap draws whole blocks, and leaves about a third of them out", () => {
  const { data: counts } = blockBootstrap(200, { models: 50, block: 10 });
  expect(counts.reduce((a, b) => a + b)).toBe(200 * 50);
  expect(counts.every((count, at) => count === counts[500 * Math.floor(at / 500) + (at % 50)])).toBe(true);
  expect(counts.filter((count) => count === 0).length / counts.length).toBeCloseTo(0.95 ** 20, 1);
  expect(errorOf(() => blockBootstrap(10, { models: 5, block: 10 })).argument).toBe("block");
});

test("it covers an autoregression, and widens when the noise grows", () => {
  const random = new Random(1);
  const series = [0];
  upTo(4500).forEach((time) => series.push(0.8 * series.at(-1) + (time < 2500 ? 1 : 3) * random.normal()));
  const counts = blockBootstrap(500, { models: 10, block: 25 });
  const moment = (model, lag) =>
    upTo(500).reduce((sum, row) => sum + counts.data[10 * row - 10 + model] * series[row - 1] * series[row - lag], 0);
  const slopes = upTo(10).map((model) => moment(model - 1, 0) / moment(model - 1, 1));
  const predict = (time) => slopes.map((slope) => slope * series[time - 1]);
  const start = outOfBag({ predictions: upTo(500).map(predict), counts, targets: series.slice(1, 501) });
  const tracker = new EnsembleIntervals({ alpha: 0.1, window: 200, ...start });
  expect(tracker.thresholdAt(predict(501))).toBeCloseTo(1.645, 0);
  for (let time = 501; time <= 4500; time++) tracker.update(series[time], predict(time));
  expect(Math.abs(tracker.risk - 0.1)).toBeLessThan(0.02);
  expect(tracker.thresholdAt(predict(4500))).toBeGreaterThan(4);
});
