import { createMatrix, type Matrix, type MatrixLike, type Random, type Vector } from "@cc/core";
import { convolutionalNetwork } from "@cc/models";
import { loadChoice } from "@cc/report";
import {
  drawSubbandPowers,
  matchedPowers,
  recoverPowers,
  sampleMulticoset,
  type Occupancy,
  type Sampler,
} from "@cc/wireless";
import { simulationDefaults } from "./settings.js";

/** What a simulator is asked to observe. */
export interface SensingSetting extends Occupancy {
  readonly sampler: Sampler;
  readonly snapshots: number;
}

/** A source of observations. The guarantee needs them independent, with all randomness from the generator given. */
export interface SpectrumSimulator {
  readonly name: string;
  /** `powers` is 0 in each idle subband. `samples` has a row for each snapshot: I and Q for each coset, with unit noise. */
  observe(setting: SensingSetting, random: Random): { powers: Vector; samples: MatrixLike };
}

/** Observations to learn from, one in each row. The covariances are as `sampleCovariance` packs them. */
export interface TrainingSpectra {
  readonly covariances: Matrix;
  readonly busy: Matrix;
  readonly sampler: Sampler;
}

export interface FittedSpectrumDetector {
  /** Observations × subbands, larger for busy. Each observation must be judged on its own. */
  features(covariances: Matrix): MatrixLike | Promise<MatrixLike>;
  /** What it ran on, for the report. */
  readonly backend?: string;
}

/** A model that gives each subband a feature. */
export interface SpectrumDetector {
  readonly name: string;
  fit(
    training: TrainingSpectra,
    options: { readonly seed: number },
  ): FittedSpectrumDetector | Promise<FittedSpectrumDetector>;
}

const multicoset: SpectrumSimulator = {
  name: simulationDefaults.simulator,
  observe(setting, random) {
    const powers = drawSubbandPowers(setting, random);
    return { powers, samples: sampleMulticoset(powers, { ...setting, random }) };
  },
};

const powersDetector: SpectrumDetector = {
  name: "powers",
  fit: ({ sampler }) => ({ features: (covariances) => recoverPowers(covariances, sampler) }),
};

/** The built-in simulator, or a researcher's own. */
export function loadSpectrumSimulator(given: string): Promise<SpectrumSimulator> {
  const builtIn = new Map([[multicoset.name, () => multicoset]]);
  return loadChoice(given, { option: "simulator", builtIn, required: ["observe"] });
}

/** A built-in detector, or a researcher's own. */
export function loadDetector(given: string, steps: number): Promise<SpectrumDetector> {
  const builtIn = new Map([powersDetector, networkDetector(steps)].map((detector) => [detector.name, () => detector]));
  return loadChoice(given, { option: "models", builtIn, required: ["fit"] });
}

/**
 * Each subband's log-odds. Aliasing depends only on the distance between subbands, round the circle, so one network
 * slides over them all. An alias may lie anywhere, so its window is the whole band.
 */
function networkDetector(steps: number): SpectrumDetector {
  return {
    name: "network",
    async fit({ covariances, busy, sampler }, { seed }) {
      const window = { height: 1, width: sampler.subbands };
      const untrained = convolutionalNetwork({ grid: { ...window, channels: 2 }, window, edges: "wrap", steps });
      const network = await untrained.fit({ inputs: inputsOf(covariances, sampler), targets: busy }, { seed });
      return { backend: network.backend, features: (given) => network.outputs(inputsOf(given, sampler)) };
    },
  };
}

/** The recovered and the matched powers, in logarithms, since they span decades. */
function inputsOf(covariances: Matrix, sampler: Sampler): Matrix {
  const inputs = createMatrix(covariances.rows, 2 * sampler.subbands);
  [recoverPowers, matchedPowers].forEach((powersOf, channel) => {
    powersOf(covariances, sampler).data.forEach((power, at) => (inputs.data[2 * at + channel] = Math.log1p(power)));
  });
  return inputs;
}
