import { ConformalError, load, Random } from "@cc/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { errorOf, upTo } from "#testing";
import {
  calibrateCrossIntervals,
  calibrateCrossSets,
  calibrateIntervals,
  calibrateSets,
  loaders,
} from "../src/index.js";

const random = new Random(1);
const numbers = (rows) => Float64Array.from(upTo(rows), () => random.normal());
const positive = (rows) => numbers(rows).map(Math.exp);
const table = (rows, columns = 4) => upTo(rows).map(() => [...numbers(columns)]);
const probabilities = (rows) =>
  upTo(rows).map(() => [...positive(4)].map((p, _, all) => p / all.reduce((a, b) => a + b)));
const labels = (rows) => ({ labels: upTo(rows).map(() => random.integer(4)), classes: ["w", "x", "y", "z"] });
const targets = (rows) => ({ targets: numbers(rows) });
const folds = (rows) => ({ folds: upTo(rows).map((row) => row % 3) });
const episodes = (rows) => ({ episodes: upTo(rows).map((row) => `run ${Math.floor(row / 2)}`) });

const classifier = (rows) => ({ probabilities: probabilities(rows) });
const regressor = (rows) => ({ predictions: numbers(rows) });
const byFold = (rows) => ({ foldProbabilities: upTo(3).map(() => probabilities(rows)) });

/** Each calibrator: its function, the model's outputs, the rest of its data, its options, and what it predicts from. */
const calibrators = {
  lac: [calibrateSets, classifier, [labels], {}],
  "lac with episodes": [calibrateSets, classifier, [labels, episodes], { nonEmpty: true }],
  "log-loss of logits": [calibrateSets, (rows) => ({ logits: table(rows) }), [labels], { score: "log-loss" }],
  aps: [calibrateSets, classifier, [labels], { score: "aps" }],
  "randomised raps": [calibrateSets, classifier, [labels], { score: "raps", randomized: true, penalty: 0.1, seed: 7 }],
  "own scores": [calibrateSets, (rows) => ({ scores: table(rows) }), [labels], {}],
  absolute: [calibrateIntervals, regressor, [targets], {}],
  "signed with episodes": [calibrateIntervals, regressor, [targets, episodes], { score: "signed" }],
  normalized: [calibrateIntervals, (rows) => ({ ...regressor(rows), scales: positive(rows) }), [targets], {}],
  cqr: [calibrateIntervals, (rows) => ({ lower: numbers(rows), upper: numbers(rows) }), [targets], {}],
  "cross sets": [calibrateCrossSets, classifier, [labels, folds], { score: "aps", randomized: true }, byFold],
  "cross intervals": [
    calibrateCrossIntervals,
    regressor,
    [targets, folds],
    {},
    (rows) => ({ foldPredictions: table(rows, 3) }),
  ],
};

const answers = (prediction) =>
  upTo(prediction.rows).map((_, row) => prediction.names?.(row) ?? [prediction.lower[row], prediction.upper[row]]);

/** Calls `change` on the innermost lists of numbers. */
function eachList(value, change) {
  if (typeof value[0] === "number") change(value);
  else if (typeof value === "object") Object.values(value).forEach((inner) => eachList(inner, change));
}

const slice = (data, from, to) =>
  Object.fromEntries(
    Object.entries(data).map(([name, list]) => [
      name,
      name === "foldProbabilities" ? list.map((rows) => rows.slice(from, to)) : list.slice(from, to),
    ]),
  );

describe.each(Object.keys(calibrators))("%s", (name) => {
  const [calibrate, outputs, others, options, freshOutputs = outputs] = calibrators[name];
  const draw = (rows) => Object.assign(outputs(rows), ...others.map((other) => other(rows)));
  const data = draw(60);
  const fresh = freshOutputs(40);
  const at = (alpha, from = data) => calibrate(from, { alpha, ...options });
  const expected = answers(at(0.3).predict(fresh));

  test("it neither changes nor keeps the caller's arrays, and is read-only", () => {
    const [known, rows] = structuredClone([data, fresh]);
    const calibration = at(0.1, known);
    const prediction = calibration.withAlpha(0.3).predict(rows);
    expect([known, rows]).toEqual([data, fresh]);
    eachList([known, rows], (list) => list.fill(0));
    known.classes?.fill("?");
    expect(answers(prediction)).toEqual(expected);
    expect(answers(calibration.withAlpha(0.3).predict(fresh))).toEqual(expected);
    expect([calibration, calibration.guarantee].every(Object.isFrozen)).toBe(true);
  });

  test("its guarantee is marginal, and travels with its predictions", () => {
    const { guarantee } = at(0.1);
    expect(guarantee).toMatchObject({ kind: "marginal", alpha: 0.1, statement: expect.stringContaining("at least") });
    expect(guarantee.assumes[0]).toContain("exchangeable");
    expect(at(0.1).predict(fresh).guarantee).toEqual(guarantee);
  });

  test("it saves and loads whole, at any level", () => {
    const loaded = load(JSON.stringify(at(0.1)), loaders);
    expect(loaded).toEqual(at(0.1));
    expect(loaded.toJSON()).toEqual(at(0.1).toJSON());
    expect(answers(loaded.withAlpha(0.3).predict(fresh))).toEqual(expected);
  });

  test("too few rows give the full answer and the number needed, also after saving", () => {
    const loaded = load(JSON.stringify(at(0.1, draw(3))), loaders);
    expect(loaded.guarantee.samplesNeeded).toBe(options.score === "signed" ? 19 : 9);
    expect(answers(loaded.predict(fresh))).toEqual(Array(40).fill(data.classes ?? [-Infinity, Infinity]));
  });

  test("a withdrawn guarantee stays withdrawn", () => {
    const loaded = load(JSON.stringify(at(0.1).withdraw("The data drifts.")), loaders);
    expect(loaded.withAlpha(0.2).predict(fresh).guarantee).toMatchObject({
      kind: "none",
      statement: "The data drifts.",
    });
  });

  test("batches, down to no rows, give the answers of the whole", () => {
    const calibration = at(0.3);
    const batches = [
      [0, 0],
      [0, 1],
      [1, 17],
      [17, 40],
    ];
    const parts = batches.flatMap(([firstRow, end]) =>
      answers(calibration.predict(slice(fresh, firstRow, end), { firstRow })),
    );
    expect(parts).toEqual(expected);
  });

  test("NaN in any array is an error that names the array and the row", () => {
    for (const [given, use] of [
      [data, (bad) => at(0.1, bad)],
      [fresh, (bad) => at(0.1).predict(bad)],
    ]) {
      for (const field of Object.keys(given).filter((field) => field !== "classes")) {
        const bad = structuredClone(given);
        const rows = field === "foldProbabilities" ? bad[field][0] : bad[field];
        if (Array.isArray(rows[5])) rows[5][2] = NaN;
        else rows[5] = NaN;
        expect(errorOf(() => use(bad))).toMatchObject({ argument: expect.stringContaining(field), index: 5 });
      }
    }
  });

  test("arrays of different lengths are an error", () => {
    for (const field of Object.keys(data)) {
      expect(errorOf(() => at(0.1, { ...data, [field]: data[field].slice(1) })).code).toBe("shape-mismatch");
    }
  });

  test("a bad alpha, an unknown option and data that it would ignore are errors", () => {
    for (const alpha of [0, 1, 90, NaN, undefined]) {
      expect(errorOf(() => at(alpha)).argument).toBe("alpha");
      expect(errorOf(() => at(0.1).withAlpha(alpha)).argument).toBe("alpha");
    }
    expect(errorOf(() => calibrate(data, { alpha: 0.1, confidence: 0.9 })).argument).toBe("confidence");
    expect(errorOf(() => at(0.1, { ...data, weights: positive(60) })).argument).toBe("weights");
  });

  test("a saved state with any field replaced either loads or is refused as damaged", () => {
    const saved = at(0.1).toJSON();
    fc.assert(
      fc.property(fc.constantFrom(...Object.keys(saved.state)), fc.jsonValue(), (field, value) => {
        try {
          load({ ...saved, state: { ...saved.state, [field]: value } }, loaders);
        } catch (error) {
          expect(error).toBeInstanceOf(ConformalError);
          expect(error.code).toBe("invalid-state");
        }
      }),
      { numRuns: 50 },
    );
  });
});
