import { estimateMean } from "@cc/core";
import { expect, test } from "vitest";
import { expectMean } from "#testing";
import { Arrivals, TRAFFIC } from "./traffic.js";

function packets(traffic, count) {
  const arrivals = new Arrivals([traffic]);
  arrivals.reset(5);
  return Array.from({ length: count }, () => {
    const now = arrivals.next[0];
    return { bits: arrivals.take(0), gap: arrivals.next[0] - now };
  });
}

test("periodic traffic has one size and one gap", () => {
  expect(packets(TRAFFIC.video, 3)).toEqual(new Array(3).fill({ bits: 41_250, gap: 33 }));
});

test("best-effort gaps are geometric, and sizes geometric up to their cap", () => {
  const drawn = packets(TRAFFIC.bestEffort, 20_000);
  const capped = (1 - 1 / 20_000) ** 41_250;
  expectMean(estimateMean(drawn.map(({ gap }) => gap)), 10);
  expectMean(estimateMean(drawn.map(({ gap }) => Number(gap === 1))), 0.1);
  expectMean(estimateMean(drawn.map(({ bits }) => bits)), 20_000 * (1 - capped));
  expectMean(estimateMean(drawn.map(({ bits }) => Number(bits === 41_250))), capped);
});

test("the first millisecond has the same rate of packets as any other", () => {
  for (const traffic of [TRAFFIC.voice, TRAFFIC.bestEffort]) {
    const arrivals = new Arrivals(new Array(20_000).fill(traffic));
    arrivals.reset(1);
    expectMean(estimateMean(Array.from(arrivals.next, (first) => Number(first === 0))), 1 / traffic.gapMs);
  }
});
