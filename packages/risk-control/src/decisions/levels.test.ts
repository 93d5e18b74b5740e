import { expect, test } from "vitest";
import { errorOf } from "#testing";
import { levelByCoverage, levelByLipschitz } from "./levels.js";

test("the coverage route leaves room for the misses", () => {
  expect(levelByCoverage({ alpha: 1, maxCost: 5.5, miscoverage: 0.1 })).toBe(0.5);
  expect(levelByCoverage({ alpha: 0.3, maxCost: 3, miscoverage: 0.1 })).toBe(0);
  expect(levelByCoverage({ alpha: 9, maxCost: 3, miscoverage: 0.1 })).toBe(3);
  expect(errorOf(() => levelByCoverage({ alpha: 1, maxCost: 20, miscoverage: 0.1 })).message).toContain("0.05");
});

test("the Lipschitz route leaves room for the mean distance", () => {
  expect(levelByLipschitz({ alpha: 1, lipschitz: 4, meanDistance: 0.05 })).toBe(0.8);
  expect(levelByLipschitz({ alpha: 0.3, lipschitz: 3, meanDistance: 0.1 })).toBe(0);
  expect(errorOf(() => levelByLipschitz({ alpha: 1, lipschitz: 4, meanDistance: 0.3 })).message).toContain("0.25");
});
