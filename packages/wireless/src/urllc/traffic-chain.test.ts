import { Random } from "@cc/core";
import { expect, test } from "vitest";
import { countSlots } from "./frame.js";
import { TrafficChain } from "./traffic-chain.js";

const chain = new TrafficChain({ slots: 3, maxPackets: 2, rate: 0.2 });
const law = (previous) =>
  Object.fromEntries(chain.forecast(previous).map(({ pattern, probability }) => [pattern, +probability.toFixed(4)]));

test("a move that is not possible leaves the pattern as it is", () => {
  expect(law(0b001)).toEqual({ 1: 0.6, 0: 0.2, 3: 0.1, 5: 0.1 });
  expect(law(0b000)).toEqual({ 0: 0.8, 1: 0.0667, 2: 0.0667, 4: 0.0667 });
  expect(law(0b011)).toEqual({ 3: 0.8, 1: 0.1, 2: 0.1 });
});

test("the traffic follows the chain's own forecast", () => {
  const patterns = chain.draw(40_000, 2, new Random(0));
  expect(countSlots(patterns[0])).toBe(2);
  for (const previous of [0, 1, 6]) {
    const next = patterns.filter((_, frame) => patterns[frame - 1] === previous);
    for (const { pattern, probability } of chain.forecast(previous)) {
      const share = next.filter((seen) => seen === pattern).length / next.length;
      expect(Math.abs(share - probability)).toBeLessThan(4 * Math.sqrt(probability / next.length));
    }
  }
  expect(patterns.includes(7)).toBe(false);
});

test("a rate above a half is refused", () => {
  expect(() => new TrafficChain({ slots: 3, maxPackets: 2, rate: 0.6 })).toThrow("rate is 0.6");
});
