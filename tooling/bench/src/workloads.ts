import { calibrateCrossIntervals, calibrateIntervals, calibrateSets, trainingRows } from "@cc/conformal";
import { createMatrix, Random, rowOf, weightedQuantile, type Matrix } from "@cc/core";
import { fitSubsets, mlpDemodulator } from "@cc/models";
import { apsk8, drawLabels } from "@cc/wireless";
import { askAndTell, askAndTellCosts, lttHb } from "./ltt-workloads.js";
import { aciStream, localizedEarly, localizedLate, onlinePValues, riskUpdates } from "./online-workloads.js";
import { exactRisk, rcpsWsr } from "./risk-workloads.js";
import { orders, type Variant, type Workload } from "./workload.js";

export type { Variant };

const alpha = 0.1;
const random = new Random(1);

function draw(count: number, next: () => number): Float64Array {
  return new Float64Array(count).map(next);
}

function noisyLine(rows: number, { order }: Variant): { predictions: Float64Array; targets: Float64Array } {
  const errors = draw(rows, () => Math.abs(random.normal()));
  orders[order](errors);
  // Rounding would blur equal errors around any other prediction than 0.
  const predictions = draw(rows, () => (order === "equal" ? 0 : random.normal()));
  return { predictions, targets: errors.map((error, row) => predictions[row] + (random.integer(2) ? error : -error)) };
}

function classifierOutputs(
  rows: number,
  columns: number,
  { order }: Variant,
): { probabilities: Matrix; labels: Int32Array } {
  const probabilities = { data: draw(rows * columns, () => Math.exp(3 * random.normal())), rows, columns };
  const labels = new Int32Array(rows).map((_, row) => {
    const values = rowOf(probabilities, row);
    const total = values.reduce((a, b) => a + b);
    values.forEach((value, column) => (values[column] = value / total));
    orders[order](values);
    let left = random.uniform();
    return Math.max(
      0,
      values.findIndex((value) => (left -= value) < 0),
    );
  });
  return { probabilities, labels };
}

function sets(score: "lac" | "aps", rows: number, columns: number): Workload["prepare"] {
  return (variant) => {
    const known = classifierOutputs(rows * variant.scale, columns, variant);
    const { probabilities } = classifierOutputs(rows * variant.scale, columns, variant);
    return () => calibrateSets(known, { alpha, score }).predict({ probabilities });
  };
}

export const workloads: Readonly<Record<string, Workload>> = {
  split_regression: {
    targets: { crepes: 2 },
    hasScores: true,
    prepare(variant) {
      const known = noisyLine(1e6 * variant.scale, variant);
      const predictions = draw(1e6 * variant.scale, () => random.normal());
      return () => calibrateIntervals(known, { alpha }).predict({ predictions });
    },
  },
  lac_sets: { targets: { mapie: 5 }, hasScores: true, prepare: sets("lac", 1e5, 64) },
  aps_sets: { targets: { mapie: 10, numpy: 2 }, hasScores: true, prepare: sets("aps", 1e4, 1000) },
  cv_plus: {
    targets: { mapie: 10, numpy: 4 },
    hasScores: true,
    prepare(variant) {
      const rows = 1e4 * variant.scale;
      const known = { ...noisyLine(rows, variant), folds: new Int32Array(rows).map((_, row) => row % 10) };
      const foldPredictions = createMatrix(5000 * variant.scale, 10);
      for (let row = 0; row < foldPredictions.rows; row++) {
        // Real folds disagree a little. Equal predictions would let the processor learn the search's path.
        const centre = random.normal();
        rowOf(foldPredictions, row).set(draw(10, () => centre + 0.1 * random.normal()));
      }
      return () => calibrateCrossIntervals(known, { alpha }).predict({ foldPredictions });
    },
  },
  rcps_wsr: rcpsWsr,
  exact_risk: exactRisk,
  ltt_hb: lttHb,
  ask_and_tell: askAndTell,
  ask_and_tell_costs: askAndTellCosts,
  aci_stream: aciStream,
  online_p_values: onlinePValues,
  risk_updates: riskUpdates,
  localized_early: localizedEarly,
  localized_late: localizedLate,
  weighted_quantiles: {
    targets: { numpy: 1 },
    hasScores: true,
    prepare({ order, scale }) {
      const [scores, weights, testWeights] = [0, 1, 2].map(() => draw(1e5 * scale, () => random.uniform()));
      orders[order](scores);
      return () => weightedQuantile({ scores, weights }, { alpha }).atEach(testWeights);
    },
  },
  leave_one_out_training: {
    targets: { torch: 2 },
    hasScores: false,
    prepare() {
      const received = { data: draw(96, () => random.normal()), rows: 48, columns: 2 };
      const pilots = { received, labels: drawLabels(48, 8, random), constellation: apsk8() };
      const subsets = trainingRows(Array.from({ length: 48 }, (_, row) => row));
      return () => fitSubsets(mlpDemodulator(), pilots, { subsets, seed: 1 });
    },
  },
};
