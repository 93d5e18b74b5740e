import { estimateMean, Random } from "@cc/core";
import { expect, test } from "vitest";
import { errorOf, upTo } from "#testing";
import { bettingPValue, predictionPoweredPValue } from "./index.js";

const options = { alpha: 0.3, delta: 0.1 };

function passRates(risk, twin, runs) {
  const random = new Random(3);
  const draw = (count) => new Float64Array(count).map(() => random.uniform());
  const pValues = upTo(runs).map(() => {
    const inputs = draw(200);
    const losses = inputs.map((input) => +(input < risk));
    const data = { losses, paired: inputs.map(twin), unpaired: draw(2000).map(twin) };
    return [predictionPoweredPValue(data, options), bettingPValue(losses, options)];
  });
  return [0, 1].map((method) => estimateMean(pValues.map((both) => +(both[method] <= 0.1))));
}

test.each([
  ["perfect", (input) => +(input < 0.3)],
  ["too hopeful", (input) => +(input < 0.1)],
  ["upside down", (input) => +(input >= 0.3)],
])("a twin that is %s passes a mean at the boundary in at most a share delta of draws", (_, twin) => {
  for (const { mean, standardError } of passRates(0.3, twin, 600)) {
    expect(mean).toBeLessThanOrEqual(0.1 + 3 * standardError);
    expect(mean).toBeGreaterThan(0.01);
  }
});

test("a good twin passes a good candidate far more often than plain betting", () => {
  const [powered, plain] = passRates(0.25, (input) => +(input < 0.24), 200);
  expect(powered.mean).toBeGreaterThan(plain.mean + 0.25);
});

test("too few or ill-matched twin losses are errors", () => {
  const blame = (data) => errorOf(() => predictionPoweredPValue({ losses: [0, 1], ...data }, options)).argument;
  expect(blame({ paired: [0], unpaired: [0, 0] })).toBe("paired");
  expect(blame({ paired: [0, 0], unpaired: [0] })).toBe("unpaired");
  expect(blame({ paired: [0, 0], unpaired: [0, NaN] })).toBe("unpaired");
});
