import { join } from "node:path";
import { expect } from "vitest";

/** Measured data is not in the repository: tests that need it are skipped unless CC_DATA_DIR names its folder. */
export const hasData = Boolean(process.env.CC_DATA_DIR);
export const dataFile = (...path) => join(process.env.CC_DATA_DIR ?? "", ...path);

/** Checks a simulated mean against its exact value from both sides, within three standard errors. */
export function expectMean({ mean, standardError }, exact) {
  expect(mean).toBeGreaterThanOrEqual(exact - 3 * standardError);
  expect(mean).toBeLessThanOrEqual(exact + 3 * standardError);
}

/** The error that `action` throws. */
export function errorOf(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
  throw new Error("Nothing was thrown.");
}
