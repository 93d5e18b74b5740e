import { expect, test } from "vitest";
import { pointForecast } from "./point-forecast.js";

const centerOf = (values, options) => pointForecast({ samples: [values.map((value) => [value])] }, options).data[0];

test("it gives the mean, the median or the middle of the shortest interval", () => {
  const values = [40, 0, 6, 1, 3];
  expect(centerOf(values)).toBe(10);
  expect(centerOf(values, { center: "median" })).toBe(3);
  expect(centerOf(values, { center: "middle", mass: 0.6 })).toBe(1.5);
  expect(centerOf(values, { center: "middle", mass: 1 })).toBe(20);
});

test.each(["mean", "median", "middle"])("the %s of angles across the seam lies between them", (center) => {
  expect(centerOf([170, -150, 550], { center, mass: 1, period: 360 })).toBe(-170);
});
