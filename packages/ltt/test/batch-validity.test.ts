import { createMatrix, estimateMean, Random } from "@cc/core";
import { expect, test } from "vitest";
import { upTo } from "#testing";
import { INEQUALITIES, learnThenTest, paretoTest, PROCEDURES } from "../src/index.js";
import { expectErrorRate, falseShare } from "./helpers.mjs";

const NULL = 0.300001;
const levels = { alpha: 0.3, delta: 0.1, binary: true };
const ring = { shares: Array(6).fill(1 / 6), edges: upTo(6).map((at) => ({ from: at - 1, to: at % 6, weight: 1 })) };
const settings = { "multi-start": { starts: 3 }, graphical: { graph: ring } };

function draw(risks, rows, random) {
  const losses = createMatrix(rows, risks.length);
  for (let at = 0; at < losses.data.length; at++) losses.data[at] = +(random.uniform() < risks[at % risks.length]);
  return losses;
}

const random = new Random(4);
const cases = { "all just above alpha": Array(6).fill(NULL), mixed: [0.15, 0.15, NULL, NULL, 0.15, NULL] };

for (const [name, risks] of Object.entries(cases)) {
  const draws = upTo(1500).map(() => draw(risks, 200, random));
  const good = risks.filter((risk) => risk < NULL).length;

  function check(certify, { least, runs = draws.length, power = 0.6 }) {
    const results = draws.slice(0, runs).map(certify);
    expectErrorRate(
      expect.getState().currentTestName,
      results.map((result) => falseShare(result, risks, 0.3)),
      least,
    );
    const found = results.map(({ certified }) => certified.filter((at) => risks[at] < NULL).length);
    expect(estimateMean(found).mean).toBeGreaterThanOrEqual(power * good);
  }

  test.each(PROCEDURES)(`${name}: %s keeps its error rate, and finds the good`, (procedure) => {
    const least = procedure === "benjamini-yekutieli" ? 0.01 : 0.025;
    check((losses) => learnThenTest({ losses }, { ...levels, procedure, ...settings[procedure] }), { least });
  });

  test.each(INEQUALITIES.slice(1))(`${name}: so does Holm with %s`, (inequality) => {
    // Hoeffding's bound is so loose that only its power can be checked from below.
    const least = inequality === "hoeffding" ? 0 : 0.01;
    check((losses) => learnThenTest({ losses }, { ...levels, inequality }), { least, runs: 800 });
  });

  // Equal costs would leave a front of one. These let a lucky bad candidate lead the order.
  const costs = [6, 5, 3, 2, 4, 1];
  test(`${name}: so does Pareto testing on a split`, () => {
    check((losses, seed) => paretoTest({ real: { losses } }, { ...levels, costs, seed }), { least: 0.04, power: 0.5 });
  });

  test(`${name}: so does Pareto testing with a twin that ranks a bad candidate first`, () => {
    const twin = { means: [0.2, 0.2, 0, 0.1, 0.2, 0.2], counts: 10 };
    check((losses) => paretoTest({ real: { losses }, twin }, { ...levels, costs }), { least: 0.04, power: 0 });
  });
}

test("two requirements need no correction, though each candidate breaks only one", () => {
  const errors = upTo(1000).map(() => {
    const data = [
      [NULL, 0],
      [0, NULL],
    ].map((risks) => ({ losses: draw(risks, 200, random) }));
    const one = { alpha: 0.3, binary: true };
    return +(learnThenTest(data, { requirements: [one, one], delta: 0.1 }).certified.length > 0);
  });
  expectErrorRate("two requirements", errors, 0.05);
});
