import { expect, test } from "vitest";
import { roundedToward } from "./fraction.js";
import { Random } from "./random.js";

test.each([
  [2 / 3, 0.666666, 0.666667],
  [-2 / 3, -0.666667, -0.666666],
  [0.1, 0.1, 0.1],
  [0.99999999, 0.999999, 1],
  [1.00000001, 1, 1.00001],
  [1234567, 1234560, 1234570],
])("%d lies from %d to %d", (value, down, up) => {
  expect([roundedToward(value, "down"), roundedToward(value, "up")]).toEqual([down, up]);
});

test("rounding stays on its side at any scale", () => {
  const random = new Random(1);
  for (let trial = 0; trial < 2000; trial++) {
    const value = random.normal() * 10 ** (20 * random.normal());
    const gap = (roundedToward(value, "up") - value) / Math.abs(value);
    expect(gap >= 0 && gap <= 1e-5).toBe(true);
  }
});
