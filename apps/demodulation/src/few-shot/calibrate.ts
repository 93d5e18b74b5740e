import {
  assignFolds,
  calibrateCrossSets,
  calibrateSets,
  fullConformalSets,
  naiveSets,
  trainingRows,
} from "@cc/conformal";
import { createMatrix, takeRows, type LabelSets, type Matrix } from "@cc/core";
import type { Demodulator, Pilots } from "@cc/models";
import { fitModels, type Model } from "./demodulators.js";
import type { Method } from "./settings.js";

/** A receiver that answers each symbol with a set. */
export interface SetDemodulator {
  predict(received: Matrix): LabelSets | Promise<LabelSets>;
  /** How many fitted models one prediction consults. */
  readonly models: number;
}

export interface CalibrateOptions {
  readonly method: Method;
  readonly alpha: number;
  readonly folds: number;
  readonly seed: number;
}

/** A method says which pilots its models train on, and then makes sets from those models. */
interface Recipe {
  readonly subsets: readonly Int32Array[];
  build(models: readonly Model[]): SetDemodulator["predict"];
}

/**
 * Trains a method's models as one batch, and calibrates them. Methods do not share a batch: padding their subsets
 * to one size changes the native backend's rounding, which would make a row depend on the methods beside it.
 */
export async function calibrate(
  demodulator: Demodulator,
  pilots: Pilots,
  { method, alpha, folds, seed }: CalibrateOptions,
): Promise<SetDemodulator> {
  const recipeOf: Record<Method, () => Recipe> = {
    naive: () => naive(pilots, alpha),
    split: () => split(pilots, alpha),
    "k-fold": () => cross(pilots, alpha, folds),
    "leave-one-out": () => cross(pilots, alpha, pilots.labels.length),
    full: () => full(pilots, alpha, demodulator),
  };
  const { subsets, build } = recipeOf[method]();
  return { predict: build(await fitModels(demodulator, pilots, { subsets, seed })), models: subsets.length };
}

function range(start: number, end: number): Int32Array {
  return new Int32Array(end - start).map((_, index) => start + index);
}

function naive({ labels }: Pilots, alpha: number): Recipe {
  return {
    subsets: [range(0, labels.length)],
    build:
      ([model]) =>
      (received) =>
        naiveSets({ probabilities: model.probabilities(received) }, { alpha }),
  };
}

function split({ received, labels }: Pilots, alpha: number): Recipe {
  const half = Math.floor(labels.length / 2);
  return {
    subsets: [range(0, half)],
    build([model]) {
      const outputs = model.evaluate(takeRows(received, range(half, labels.length)));
      const sets = calibrateSets({ [model.output]: outputs, labels: labels.subarray(half) }, scoring(model, alpha));
      return (symbols) => sets.predict({ [model.output]: model.evaluate(symbols) });
    },
  };
}

function cross({ received, labels, constellation }: Pilots, alpha: number, count: number): Recipe {
  const folds = assignFolds(labels.length, { folds: count });
  return {
    subsets: trainingRows(folds),
    build(models) {
      const heldOut = createMatrix(labels.length, constellation.rows);
      // The pilots are in random order already, so each fold is one run of rows.
      models.forEach((model, fold) => {
        const rows = range(folds.indexOf(fold), folds.lastIndexOf(fold) + 1);
        heldOut.data.set(model.evaluate(takeRows(received, rows)).data, rows[0] * heldOut.columns);
      });
      const [{ output }] = models;
      const sets = calibrateCrossSets({ [output]: heldOut, labels, folds }, scoring(models[0], alpha));
      const key = output === "scores" ? "foldScores" : "foldProbabilities";
      return (symbols) => sets.predict({ [key]: models.map((model) => model.evaluate(symbols)) });
    },
  };
}

function full({ received, labels, constellation }: Pilots, alpha: number, demodulator: Demodulator): Recipe {
  return {
    subsets: [],
    build: () => (testInputs) =>
      fullConformalSets(
        { inputs: received, labels, classes: constellation.rows, testInputs },
        { alpha, refit: (rows) => demodulator.refit!({ received: rows.inputs, labels: rows.labels, constellation }) },
      ),
  };
}

function scoring({ output }: Model, alpha: number): { alpha: number; score?: "log-loss" } {
  return output === "scores" ? { alpha } : { alpha, score: "log-loss" };
}
