import { Random } from "@cc/core";
import { expect, test } from "vitest";
import { ALWAYS_ON, linkGraph, outcomesBy } from "./graph.js";

const frameOf = (reception, label = 1) => ({ classes: 3, label, transmit: () => ({ receive: () => reception }) });
const judge = outcomesBy(linkGraph({ sensing: [0], wakeUp: [0], decision: [2, 0.5, 1, 1] }));

test("a set holds the scores up to its threshold, ties included", () => {
  expect(judge(frameOf({ energy: 7, scores: [0.7, 1, Infinity] }))).toEqual([
    { miss: 1, energy: 7, size: 0 },
    { miss: 0, energy: 7, size: 2 },
    { miss: 0, energy: 7, size: 2 },
  ]);
});

test("a frame without a wake-up is a miss under every threshold", () => {
  expect(judge(frameOf({ energy: 0, scores: null }))).toEqual(Array(3).fill({ miss: 1, energy: 0, size: 0 }));
});

test("the shared walk gives what the graph gives for each triple, and transmits once for each sensing threshold", () => {
  const graph = linkGraph({ sensing: [1, 2, 3], wakeUp: [0.2, 0.4, ALWAYS_ON], decision: [1, 2, 3, 4] });
  const random = new Random(1);
  const noise = [0, 1, 2].map(() => random.uniform());
  const sent = [];
  const transmit = (sensing) => {
    sent.push(sensing);
    const receive = (wakeUp) => ({ energy: sensing, scores: noise.map((n) => n * sensing + 5 * Math.max(0, wakeUp)) });
    return { receive };
  };
  const frame = { classes: 3, label: 2, transmit };
  const outcomes = outcomesBy(graph)(frame);
  expect(sent).toEqual([1, 2, 3]);
  expect(outcomes).toEqual(Array.from({ length: 36 }, (_, triple) => graph.on(frame, 0)(triple).decision));
});

test.each([
  [{ energy: NaN, scores: null }, 1, /energy is NaN/],
  [{ energy: 1 }, 1, /scores is undefined. Give 3 numbers, or null/],
  [{ energy: 1, scores: [0, NaN, 0] }, 1, /a score is NaN/],
  [{ energy: 1, scores: [0, 0, 0] }, 3, /label/],
])("%j with label %i is refused", (reception, label, message) => {
  expect(() => judge(frameOf(reception, label))).toThrow(message);
});
