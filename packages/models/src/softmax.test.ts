import { toMatrix } from "@cc/core";
import { expect, test } from "vitest";
import { logitsToScores } from "./softmax.js";

const scoresOf = (...logits) => logitsToScores(toMatrix([logits], "logits")).data;

test("huge logits neither overflow nor lose the score of an unlikely label", () => {
  expect([...scoresOf(5000, 5000, 0)]).toEqual([Math.LN2, Math.LN2, 5000 + Math.LN2]);
});

test("confident predictions keep their order", () => {
  expect(scoresOf(60, 0)[0] / Math.exp(-60)).toBeCloseTo(1, 12);
});
