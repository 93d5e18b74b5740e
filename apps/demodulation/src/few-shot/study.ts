import { complement, deriveSeed, percent, samplesNeeded } from "@cc/core";
import { defineStudy, type Result, type StudyContext } from "@cc/report";
import { runTasks, type Task } from "@cc/workers";
import { curvesChart } from "./curves-chart.js";
import { findingsOf } from "./findings.js";
import { checkWork, planCases, type Case } from "./plan.js";
import { regionsChart } from "./regions-chart.js";
import { columns, toRows, type FewShotRow } from "./rows.js";
import { settingsSchema, type Method, type Settings } from "./settings.js";
import { openSource } from "./source.js";
import type { TrialInput, TrialOutput } from "./trial.js";

const UNTUNED =
  "The built-in networks are sized and trained for 8 points. On more they underfit, and a tuned one would do better.";

/**
 * Few-shot demodulation: a receiver learns from a few pilots and answers each symbol with a set. The study compares
 * models, and ways to calibrate them, by coverage and set size.
 *
 * @example (await fewShot.run({ models: ["channel-fit"], pilots: [12, 20] })).rows
 */
export const fewShot = defineStudy({
  name: "few-shot",
  summary: "set-valued demodulation from a few pilots: coverage and set size of each model and method",
  settings: settingsSchema,
  run,
});

async function run(settings: Settings, { progress, charts }: StudyContext): Promise<Result<FewShotRow>> {
  const { pilots, trials, models, methods, alpha, folds, testSymbols, seed, threads } = settings;
  const { cases, omissions } = await planCases(settings);
  const { source, description, ...opened } = await openSource(settings);
  const order = source.constellation.rows;
  checkWork(cases, settings, order);
  const drawn = charts ? pilotsToDraw(cases, alpha) : undefined;
  // A trial's seed is the same in every case, so a row does not depend on what else was asked for.
  const tasks = Array.from({ length: trials }).flatMap((_, trial) =>
    cases.map((entry): Task<TrialInput> => ({
      input: { ...entry, alpha, folds, testSymbols, regions: trial === 0 && entry.pilots === drawn },
      seed: deriveSeed(seed, trial),
    })),
  );
  const code = { module: new URL("./few-shot-trial.worker.js", import.meta.url) };
  const outputs = await runTasks<TrialOutput>(code, tasks, { threads, shared: source, progress });

  const rows = toRows(cases, (index) =>
    Array.from({ length: trials }, (_, trial) => outputs[trial * cases.length + index]),
  );
  const regions = cases.flatMap((entry, index) =>
    outputs[index].regions ? [{ ...entry, regions: outputs[index].regions }] : [],
  );
  const backends = new Set(outputs.flatMap(({ backend }) => backend ?? []));
  return {
    title: "Few-shot demodulation",
    summary:
      `A receiver learns from a few pilots, then answers each symbol with a set that should hold the one sent ${percent(complement(alpha))} of the time. ` +
      `Measured over ${description}, with ${testSymbols} test symbols each.`,
    findings: findingsOf(rows, { alpha, order, trials }),
    rows,
    columns,
    charts: charts ? [curvesChart(rows, alpha, description), regionsChart(regions, order)] : [],
    notes: [
      methodsNote(rows, settings),
      "Proven coverage is an average over the pilots and the symbol. One trial's pilots may give less.",
      ...opened.notes,
      ...omissions,
      ...(order > 8 && models.some((model) => model === "mlp" || model === "bayesian") ? [UNTUNED] : []),
    ],
    settings: { pilots, trials, models, methods, alpha, folds, testSymbols, ...opened.settings, seed },
    details: { backend: [...backends].join(", ") || "none" },
  };
}

/** The regions are drawn at the fewest pilots where even the split method has something to show. */
function pilotsToDraw(cases: readonly Case[], alpha: number): number {
  const counts = cases.map(({ pilots }) => pilots).sort((a, b) => a - b);
  return counts.find((pilots) => Math.ceil(pilots / 2) >= samplesNeeded(alpha)) ?? counts[counts.length - 1];
}

function methodsNote(rows: readonly FewShotRow[], { alpha, folds }: Settings): string {
  const needed = samplesNeeded(alpha);
  const meanings: Record<Method, string> = {
    naive: "Naive trusts the model's own probabilities.",
    split: `Split trains on half of the pilots and calibrates on the rest, so it needs ${Math.max(2, 2 * needed - 1)} at this alpha.`,
    "k-fold": `K-fold calibrates each of ${folds} folds with a model trained on the others.`,
    "leave-one-out": "Leave-one-out makes each pilot a fold.",
    full: `Full refits the model with the new symbol under each label, and needs ${needed} pilots.`,
  };
  return Object.entries(meanings)
    .flatMap(([method, meaning]) => (rows.some((row) => row.method === method) ? meaning : []))
    .join(" ");
}
