import { Random } from "@cc/core";
import { upTo } from "#testing";
import { describeConformance } from "../../../tooling/testing/conformance.js";
import * as risk from "../src/index.js";

const random = new Random(1);
const numbers = (rows) => Float64Array.from(upTo(rows), () => random.uniform());
const table = (rows) => upTo(rows).map(() => [...numbers(4)]);
const episodes = (rows) => ({ episodes: upTo(rows).map((row) => `run ${Math.floor(row / 2)}`) });
const thresholds = [0.5, 0, 1, 0.25, 0.75, 0.9];
const grid = (rows) => ({
  losses: table(rows).map((scores) => thresholds.map((at) => scores.filter((score) => score > at).length / 4)),
  thresholds: [...thresholds],
});
const scored = (rows) => ({ scores: table(rows) });
const labelled = (rows) => ({ ...scored(rows), positives: table(rows).map((row) => row.map(Math.round)) });
const costed = (rows) => ({ ...scored(rows), costs: table(rows).map((row) => row.map((cost) => cost / 2)) });
const of = (makeLoss) => (data, options) => risk.controlRisk({ ...data, loss: makeLoss(data) }, options);
const confident = (samplesNeeded, options) => ({ kind: "high-probability", samplesNeeded, options });

const calibrators = {
  table: { calibrate: risk.controlRisk, draw: grid },
  "table with episodes": { calibrate: risk.controlRisk, draw: (rows) => ({ ...grid(rows), ...episodes(rows) }) },
  "table by betting": { calibrate: risk.controlRisk, draw: grid, ...confident(25, { delta: 0.1, seed: 3 }) },
  "tail of a table": {
    calibrate: risk.controlRisk,
    draw: grid,
    ...confident(45, { delta: 0.1, inequality: "hoeffding-bentkus", tail: 0.5, pivot: 0 }),
  },
  miscoverage: { calibrate: of(risk.miscoverage), draw: (rows) => ({ scores: numbers(rows) }) },
  "per-step miscoverage": { calibrate: of(risk.perStepMiscoverage), draw: scored },
  "false negatives": { calibrate: of(risk.falseNegativeRate), draw: labelled, ...confident(25, { delta: 0.1 }) },
  "step loss": { calibrate: of(risk.stepLoss), draw: costed, options: { bound: 2 }, samplesNeeded: 19 },
  distance: {
    calibrate: of(risk.distanceToSet),
    draw: (rows) => ({ distances: numbers(rows), ...episodes(rows) }),
    options: { bound: 1 },
  },
  "cross-validated": {
    calibrate: risk.controlCrossRisk,
    draw: (rows) => ({ ...grid(rows), folds: upTo(rows).map((row) => row % Math.min(rows, 3)) }),
    fresh: (rows) => ({ foldScores: upTo(3).map(() => table(rows).map((row) => row.map((score) => 4 * score))) }),
  },
};

for (const [name, calibrator] of Object.entries(calibrators)) {
  describeConformance(name, {
    options: {},
    loaders: risk.loaders,
    settings: ["thresholds"],
    fresh: (rows) => ({ scores: table(rows).map((row) => row.map((score) => 1.2 * score)) }),
    answer: (sets, row) => sets.at(row),
    fullAnswer: [0, 1, 2, 3],
    ...calibrator,
  });
}

const probabilities = (rows) => table(rows).map((row) => row.map((p) => p / row.reduce((a, b) => a + b)));

describeConformance("risk-averse decisions", {
  calibrate: risk.calibrateDecisions,
  options: {},
  loaders: risk.loaders,
  settings: ["utilities"],
  draw: (rows) => ({
    probabilities: probabilities(rows),
    labels: upTo(rows).map(() => random.integer(4)),
    classes: ["w", "x", "y", "z"],
    utilities: upTo(4).map((label) => [...upTo(4).map((action) => (action === label ? 0 : 5 + label)), 1]),
  }),
  fresh: (rows) => ({ probabilities: probabilities(rows) }),
  answer: ({ sets, actions, values }, row) => [sets.names(row), actions[row], values[row]],
  fullAnswer: [["w", "x", "y", "z"], 4, 1],
});
