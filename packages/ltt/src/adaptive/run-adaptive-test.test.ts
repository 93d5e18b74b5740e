import { load, uniformAt } from "@cc/core";
import { expect, test } from "vitest";
import { coin } from "../../test/helpers.mjs";
import { AdaptiveTest, loaders, runAdaptiveTest } from "../index.js";

const risks = [0.5, 0.05, 0.3, 0, 0.1];
const fresh = (options) =>
  new AdaptiveTest({ candidates: 5, alpha: 0.25, delta: 0.1, costs: "observed", budget: 400, ...options });
const evaluate = (candidate, seed) => ({
  loss: coin(risks[candidate], seed),
  cost: uniformAt(seed, 1) - 9 * risks[candidate],
});

test.each(["holm", "e-bh"])(
  "%s: the order of arrival changes nothing, and no more than inFlight run",
  async (procedure) => {
    let [running, most] = [0, 0];
    async function slowWhenBad(candidate, seed) {
      most = Math.max(most, ++running);
      const result = evaluate(candidate, seed);
      for (let turn = 0; turn < 1 + 4 * result.loss; turn++) await new Promise(setImmediate);
      running--;
      return result;
    }
    const prompt = await runAdaptiveTest(fresh({ procedure }), evaluate, { inFlight: 32 });
    const uneven = await runAdaptiveTest(fresh({ procedure }), slowWhenBad, { inFlight: 32 });
    expect(uneven.toJSON()).toEqual(prompt.toJSON());
    expect([most, uneven.pending, uneven.chosen]).toEqual([32, [], 4]);
  },
);

test("a run resumed from any checkpoint ends as the unbroken one does", async () => {
  const saved = [];
  const checkpoint = (adaptive) => saved.push(JSON.stringify(adaptive));
  const whole = await runAdaptiveTest(fresh(), evaluate, { inFlight: 8, checkpoint });
  expect(saved).toHaveLength(whole.evaluations);
  for (const text of [...saved.filter((_, at) => at % 41 === 0), ...saved.slice(-3)]) {
    const resumed = await runAdaptiveTest(load(text, loaders), evaluate, { inFlight: 8 });
    expect(resumed.toJSON()).toEqual(whole.toJSON());
  }
});

test("a failure counts as the worst loss, so a candidate that crashes when it would lose is not certified", async () => {
  const seen = [];
  function crashing(_, seed) {
    if (coin(0.4, seed)) throw new Error("crash");
    return [0, 0];
  }
  const requirements = [{ alpha: 0.25 }, { alpha: 0.25, atMost: 1 }];
  const adaptive = new AdaptiveTest({ candidates: 1, requirements, delta: 0.01, budget: 200 });
  await runAdaptiveTest(adaptive, crashing, { onFailure: (error) => seen.push(error.message) });
  expect(adaptive).toMatchObject({ certified: [], failures: seen.length });
  for (const { estimate } of adaptive.describe(0).requirements)
    expect(estimate).toBe(seen.length / adaptive.evaluations);
});

test("an abort or a NaN ends the run, and counts nothing against the candidate", async () => {
  const controller = new AbortController();
  const stopped = fresh();
  const abort = () => (controller.abort(), Promise.reject(new Error("killed")));
  await expect(runAdaptiveTest(stopped, abort, { signal: controller.signal })).rejects.toThrow("abort");
  await expect(runAdaptiveTest(stopped, () => NaN)).rejects.toThrow(/NaN.*candidate \d with seed \d/);
  expect([stopped.failures, stopped.pending.length]).toEqual([0, 1]);
  await expect(runAdaptiveTest(fresh({ budget: undefined }), evaluate)).rejects.toMatchObject({ argument: "budget" });
});

test("a test that ran out goes on under a larger budget, with its evidence and with new seeds", async () => {
  const seeds = [];
  const recorded = (candidate, seed) => (seeds.push(seed), evaluate(candidate, seed));
  const short = await runAdaptiveTest(fresh({ budget: 15 }), recorded, { inFlight: 4 });
  const longer = short.withBudget(400);
  expect([short.certified, longer.pValues, longer.done]).toEqual([[], short.pValues, false]);
  await runAdaptiveTest(longer, recorded, { inFlight: 4 });
  expect([longer.chosen, new Set(seeds).size, short.evaluations]).toEqual([4, longer.evaluations, 15]);
  expect(() => short.withBudget(14)).toThrow(/15 are spent/);
});

test("an evaluation with a null cost still counts as evidence, and leaves the mean cost alone", async () => {
  const outage = (_, seed) => (coin(0.5, seed) ? { loss: 1, cost: null } : { loss: 0, cost: 3 });
  const adaptive = await runAdaptiveTest(fresh({ candidates: 1, budget: 20 }), outage);
  expect(adaptive.describe(0)).toMatchObject({ cost: 3, requirements: [{ samples: 20 }] });
  expect(adaptive.describe(0).requirements[0].estimate).toBeGreaterThan(0.25);
  await expect(runAdaptiveTest(fresh(), () => ({ loss: 0 }))).rejects.toMatchObject({ argument: "cost" });
});
