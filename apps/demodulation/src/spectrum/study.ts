import { deriveSeed, percent, rowOf } from "@cc/core";
import { defineStudy, estimateChart, refuse, type Chart, type Result, type StudyContext } from "@cc/report";
import { findDrift, trialOrder } from "@cc/wireless";
import { findingsOf } from "./findings.js";
import { lawFor } from "./parametric-threshold.js";
import { columns, measure, methods, type Measured, type SpectrumRow } from "./rows.js";
import { settingsSchema, simulationDefaults, type Settings, type Simulation } from "./settings.js";
import { simulateSpectra } from "./simulation.js";
import { readSpectra, type Spectra } from "./source.js";
import { spectrumChart } from "./spectrum-chart.js";

/**
 * Sub-Nyquist spectrum sensing: a receiver samples a wide band below the Nyquist rate and declares which subbands are
 * busy. The study compares ways to keep the share of busy subbands that it misses at alpha, by the idle ones they find.
 *
 * @example (await spectrum.run({ models: ["powers"], calibration: [20, 200] })).rows
 */
export const spectrum = defineStudy({
  name: "spectrum",
  summary: "sub-Nyquist spectrum sensing with a guaranteed missed-detection rate",
  settings: settingsSchema,
  run,
});

async function run(settings: Settings, { progress, charts }: StudyContext): Promise<Result<SpectrumRow>> {
  const { alpha, delta, trials } = settings;
  const measured = settings.data !== undefined || settings.features !== undefined;
  refuseIdleSettings(settings, measured);
  progress(0, 2);
  const spectra = measured
    ? await readSpectra(settings)
    : await simulateSpectra(settings, (share) => progress(share, 2));
  const { models, sizes, unit } = spectra;
  const seed = deriveSeed(settings.seed, 0);
  const laws = models.map(({ features }) => lawFor(features.data));
  const results = models.flatMap((model, at) =>
    sizes
      .flatMap((samples, done) => {
        progress(1 + (at + done / sizes.length) / models.length, 2);
        return measure(model, laws[at], { samples, trials, alpha, delta, seed });
      })
      .sort((a, b) => methods.indexOf(a.row.method) - methods.indexOf(b.row.method)),
  );
  progress(2, 2);
  const rows = results.map(({ row }) => row);
  const findings = findingsOf(rows, { alpha, delta, unit });
  const drift = measured && findDrift(models[0].log, alpha);
  if (drift) {
    findings.unshift(
      `The recording changes as it goes: a threshold that misses ${percent(drift.earlier)} in its first half misses ${percent(drift.later)} in its second. The figures below do not hold for later ${unit}.`,
    );
  }
  const fitted = models.map(({ name }, at) => `${laws[at].name} for ${name}`).join(", ");
  return {
    title: "Sub-Nyquist spectrum sensing",
    summary:
      `A receiver declares which subbands are busy, and should miss at most ${percent(alpha)} of the busy ones on average. ` +
      `Measured over ${trials} calibration sets drawn from ${spectra.description}. Each is tested on the ${unit} left over.`,
    findings,
    rows,
    columns,
    charts: charts ? [...picture(spectra, results, seed), curvesChart(rows, alpha, spectra)] : [],
    notes: [
      `Parametric fits a law to the busy subbands' features (${fitted}; exact zeros are a point mass) and takes its quantile. ` +
        "Quantile takes the highest threshold that meets alpha on the calibration set, with no correction. " +
        "Conformal is exact conformal risk control, whose expected miss rate is at most alpha." +
        (delta === undefined ? "" : " RCPS meets alpha after all but a share delta of the calibration sets."),
      `The calibration count is of ${unit}, not subbands. A feature that ties with the threshold is busy, and an observation with no busy subband loses nothing. The standard errors are for these models and ${unit}.`,
      ...spectra.notes,
    ],
    settings: { alpha, delta, calibration: sizes, trials, ...spectra.settings, seed: settings.seed },
    details: { backend: [...new Set(models.flatMap(({ backend }) => backend ?? []))].join(", ") || "none" },
  };
}

function refuseIdleSettings(settings: Settings, measured: boolean): void {
  if (measured) {
    const simulated = Object.keys(simulationDefaults) as (keyof Simulation)[];
    refuse(settings, simulated, "is for the simulation, which measured features replace. Leave it out.");
  } else {
    const problem = "is for measured features. Give --data or --features too, or leave it out.";
    refuse(settings, ["truth", "episode", "table"], problem);
  }
}

function picture(spectra: Spectra, results: readonly Measured[], seed: number): Chart[] {
  const { models, truth, sizes, episodes } = spectra;
  const tested = new Set(trialOrder(models[0].log, seed, 0).subarray(sizes.at(-1)));
  const thresholds = results
    .filter(({ row }) => row.method === "conformal" && row.calibration === sizes.at(-1))
    .map(({ firstThreshold }) => firstThreshold);
  for (let row = 0; row < truth.rows; row++) {
    if (tested.has(episodes?.[row] ?? row) && rowOf(truth, row).includes(1))
      return [spectrumChart(spectra, row, thresholds)];
  }
  return [];
}

function curvesChart(rows: readonly SpectrumRow[], alpha: number, { models, sizes, unit }: Spectra): Chart {
  return {
    spec: estimateChart(rows, {
      x: { key: "calibration", title: `Calibration ${unit}`, log: true, ticks: sizes },
      measures: [
        { key: "missRate", title: "Busy subbands missed", error: "missRateError", target: alpha },
        { key: "trueNegativeRate", title: "Idle subbands found", error: "trueNegativeRateError" },
      ],
      series: { key: "method", order: methods },
      panels: "model",
      width: models.length === 1 ? 480 : undefined,
    }),
    caption:
      `The missed-detection rate (top) and the true negative rate (bottom) against the number of calibration ${unit}. ` +
      `The dashed line is the target of ${percent(alpha)}; among the methods below it, the one that finds the most idle subbands is best. Bars are one standard error each way.`,
  };
}
