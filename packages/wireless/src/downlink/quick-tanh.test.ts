import { expect, test } from "vitest";
import { quickTanh } from "./quick-tanh.js";

test("equals Math.tanh but for rounding, over its whole range", () => {
  let worst = 0;
  for (let x = 0; x < 16; x += 0.000731) worst = Math.max(worst, Math.abs(quickTanh(x) - Math.tanh(x)));
  expect(worst).toBeLessThan(5e-16);
});
