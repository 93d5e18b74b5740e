import { expect, test } from "vitest";
import { errorOf, upTo } from "#testing";
import { controlCrossRisk, miscoverage } from "./index.js";

const inFolds = (count) => ({ loss: miscoverage({ scores: upTo(180) }), folds: upTo(180).map((row) => row % count) });

test("too few folds give the full set, however many rows there are, and say how many it takes", () => {
  const { threshold, foldsNeeded, guarantee } = controlCrossRisk(inFolds(5), { alpha: 0.1 });
  expect([threshold, foldsNeeded]).toEqual([Infinity, 9]);
  expect(guarantee.statement).toContain("Too few folds for alpha 0.1: 9 are needed and there are 5");
});

test("9 folds demand no loss at all, and 20 allow a mean of 0.055", () => {
  expect(controlCrossRisk(inFolds(9), { alpha: 0.1 })).toMatchObject({ threshold: 180, foldsNeeded: undefined });
  expect(controlCrossRisk(inFolds(20), { alpha: 0.1 }).threshold).toBe(171);
});

test("the prediction is the union of every fold's set", () => {
  const calibration = controlCrossRisk({ loss: miscoverage({ scores: [1, 2] }), folds: [0, 1] }, { alpha: 0.4 });
  expect(calibration.predict({ foldScores: [[[2, 3, 3]], [[3, 3, 0]]] }).at(0)).toEqual([0, 2]);
  expect(errorOf(() => calibration.predict({ foldScores: [[[2, 3, 3]]] })).argument).toBe("foldScores");
  expect(errorOf(() => calibration.predict({ foldScores: [[[2, 3]], [[1]]] })).argument).toBe("foldScores[1]");
});

test.each([7, 1])("%i folds of 180 rows are refused", (count) => {
  expect(errorOf(() => controlCrossRisk(inFolds(count), { alpha: 0.5 })).argument).toBe("folds");
});
