import { conformalQuantile, estimateMean, evaluateSets, Random } from "@cc/core";
import { expect, test, vi } from "vitest";
import { expectMean, upTo } from "#testing";
import { fullConformalSets } from "./full-conformal-sets.js";

const random = new Random(1);
function sample(count) {
  const labels = upTo(count).map(() => random.integer(3));
  return { inputs: labels.map((label) => [label + random.normal()]), labels, classes: 3 };
}

/** The distance to a shrunken class mean. Each row pulls its own mean, so scoring without the refit would miss. */
function refit({ inputs: { data }, labels }) {
  const centre = (label) => {
    const members = data.filter((_, row) => labels[row] === label);
    return members.reduce((a, b) => a + b) / (members.length + 0.1);
  };
  return data.map((x, row) => Math.abs(x - centre(labels[row])));
}

test("a label is kept when its score under its own refit is within the others' conformal quantile", async () => {
  const [known, fresh] = [sample(14), sample(30)];
  const rounded = (data) => refit(data).map((score) => Math.round(2 * score));
  const sets = await fullConformalSets({ ...known, testInputs: fresh.inputs }, { alpha: 0.2, refit: rounded });
  fresh.inputs.forEach((input, row) => {
    const expected = [0, 1, 2].filter((label) => {
      const scores = rounded({ inputs: { data: [...known.inputs, input].flat() }, labels: [...known.labels, label] });
      return scores.at(-1) <= conformalQuantile(scores.slice(0, -1), 0.2);
    });
    expect(sets.at(row)).toEqual(expected);
  });
});

test("coverage is exactly k / (n + 1), at the fewest rows that allow it", async () => {
  const runs = [];
  for (let run = 0; run < 2000; run++) {
    const fresh = sample(4);
    const sets = await fullConformalSets({ ...sample(9), testInputs: fresh.inputs }, { alpha: 0.1, refit });
    runs.push(evaluateSets(sets, fresh).coverage.mean);
  }
  expectMean(estimateMean(runs), 0.9);
});

test("other levels and scores need no new fit, and a refit may be async or work in place", async () => {
  const data = { ...sample(19), testInputs: sample(10).inputs };
  const both = vi.fn(async (rows) => {
    const scores = Array.from(refit(rows), (score) => [-score, score]);
    rows.inputs.data.fill(0);
    return scores;
  });
  const sets = (await fullConformalSets(data, { alpha: 0.01, refit: both })).withScore(1);
  expect([sets.guarantee.samplesNeeded, ...new Set(sets.sizes)]).toEqual([99, 3]);
  const direct = await fullConformalSets(data, { alpha: 0.3, refit });
  for (let row = 0; row < 10; row++) expect(sets.withAlpha(0.3).at(row)).toEqual(direct.at(row));
  expect(direct.guarantee.coverage).toBe(0.7);
  expect(both).toHaveBeenCalledTimes(30);
});

test.each([
  [[1, NaN, 1], "at index 1 is NaN"],
  [[1, 1], "has 2 rows"],
  [undefined, "not a matrix"],
])("a refit that returns %j is an error", async (scores, message) => {
  const data = { ...sample(2), testInputs: [[0]] };
  await expect(fullConformalSets(data, { alpha: 0.5, refit: () => scores })).rejects.toThrow(message);
});
