import fc from "fast-check";
import { expect, test } from "vitest";
import { errorOf, thousandths } from "#testing";
import { binomialPValue, hoeffdingBentkusPValue, hoeffdingPValue, sumTest, toNumber } from "./index.js";

test.each([
  [5, 100, 0.1, 0.6065306597, 0.0575768865],
  [7, 100, 0.1, 0.8352702114, 0.2060508618],
  [0, 22, 0.1, 0.6440364211, 0.0984770902],
  [80, 1000, 0.1, 0.4493289641, 0.0176115747],
  [150, 1000, 0.2, 6.737946999e-3, 2.644338191e-5],
  [0, 0, 0.1, 1, 1],
])("a sum of %i in %i at alpha %f has its reference p-values", (sum, samples, alpha, hoeffding, binomial) => {
  expect(hoeffdingPValue(sum, samples, alpha) / hoeffding).toBeCloseTo(1, 8);
  expect(binomialPValue(sum, samples, alpha) / binomial).toBeCloseTo(1, 8);
});

test("the binomial p-value is the exact tail", () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 90 }), fc.nat(), thousandths, (samples, draw, parts) => {
      const count = draw % (samples + 1);
      const [n, p] = [BigInt(samples), BigInt(parts)];
      let numerator = 0n;
      for (let k = 0n, ways = 1n; k <= count; ways = (ways * (n - k)) / ++k) {
        numerator += ways * p ** k * (1000n - p) ** (n - k);
      }
      const exact = toNumber({ numerator, denominator: 1000n ** n });
      expect(binomialPValue(count, samples, parts / 1000) / exact).toBeCloseTo(1, 10);
    }),
  );
});

test.each([1e-5, 1e-9, 1e-12])("it stays accurate at alpha %d, where the Poisson law takes over", (alpha) => {
  const samples = Math.round(5 / alpha);
  expect(binomialPValue(0, samples, alpha) / Math.exp(samples * Math.log1p(-alpha))).toBeCloseTo(1, 8);
  expect(binomialPValue(2, samples, alpha) / (18.5 * Math.exp(-5))).toBeCloseTo(1, 4);
});

test("a fractional sum is no count", () => {
  expect(errorOf(() => binomialPValue(2.5, 10, 0.1)).argument).toBe("sum");
});

test("remembered tails give the p-values of single calls", () => {
  const single = { binomial: binomialPValue, "hoeffding-bentkus": hoeffdingBentkusPValue, hoeffding: hoeffdingPValue };
  for (const [name, pValue] of Object.entries(single)) {
    const shared = sumTest(name, 0.3);
    fc.assert(
      fc.property(fc.nat(40), fc.integer({ min: 10, max: 14 }), (quarters, samples) => {
        const sum = name === "binomial" ? quarters >> 2 : quarters / 4;
        return shared(sum, Math.ceil(sum), samples) === pValue(sum, samples, 0.3);
      }),
    );
  }
});
