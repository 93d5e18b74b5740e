import { Random } from "@cc/core";
import { expect, test } from "vitest";
import { likeliestPatterns } from "./likeliest-patterns.js";

const forecast = [0.125, 0.5, 0.125, 0.25, 0].map((probability, pattern) => ({ pattern, probability }));

test.each([
  [0, [0, 0, 0, 0, 0]],
  [0.25, [0, 0.5, 0, 0, 0]],
  [0.8, [0.2, 1, 0.2, 1, 0]],
  [0.95, [0.8, 1, 0.8, 1, 0]],
  [2, [1, 1, 1, 1, 0]],
])("a mass of %f is met on average, and tied patterns are kept equally often", (mass, expected) => {
  const random = new Random(0);
  const sets = Array.from({ length: 4000 }, () => likeliestPatterns(forecast, mass, random));
  expected.forEach((chance, pattern) => {
    const share = sets.filter((set) => set.includes(pattern)).length / sets.length;
    expect(Math.abs(share - chance)).toBeLessThanOrEqual(4 * Math.sqrt((chance * (1 - chance)) / sets.length));
  });
});
