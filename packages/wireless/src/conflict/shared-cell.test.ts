import { Random } from "@cc/core";
import { expect, test } from "vitest";
import { sharedCell } from "./shared-cell.js";

test("a round's loss never rises with either setting, and a slice with no blocks always fails", () => {
  const random = new Random(1);
  for (let round = 0; round < 1000; round++) {
    const loss = sharedCell.drawRound(random);
    const [slice, power] = [random.uniform(), random.uniform()];
    expect(loss((1 + slice) / 2, power)).toBeLessThanOrEqual(loss(slice, power));
    expect(loss(slice, (1 + power) / 2)).toBeLessThanOrEqual(loss(slice, power));
    expect(loss(0, 1)).toBe(1);
  }
});

test("an idle app wins nothing, and half a setting is 10 dB", () => {
  const [slicing, saving] = sharedCell.apps;
  expect([slicing.gain(1), saving.gain(1)]).toEqual([0, 0]);
  expect(slicing.gain(0.6)).toBeCloseTo(10 / 25);
  expect(saving.gain(0.5)).toBeCloseTo(0.9);
});
