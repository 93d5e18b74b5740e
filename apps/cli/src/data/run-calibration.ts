import { isArrayFile } from "@cc/tables";
import type { CalibrationFlags } from "../common-options.js";
import { addedColumns } from "./added-columns.js";
import { assess, checkReadOnce, type Assessment } from "./assess.js";
import { reportCharts } from "./charts.js";
import { checkDelivery, checkSavable, deliver, inputsOf, settingsOf } from "./deliver.js";
import { samplesOf, type Unit } from "./episodes.js";
import type { Columns, Method } from "./method.js";
import { usageError } from "./places.js";
import type { Remembered } from "./remembered.js";
import { judge, type Calibration, type Dataset, type Task } from "./task.js";
import {
  counted,
  coverageEvidence,
  noDriftFinding,
  splitsNote,
  measurementColumns,
  measurementFields,
  measurementFinding,
  shortfallFinding,
  shortfallWithdrawal,
  withdrawal,
} from "./wording.js";

/** What a command that calibrates has to supply. */
export interface CalibrationCommand<Data extends Columns, Fitted extends Calibration> {
  readonly files: readonly string[];
  /** The values of the flags that name columns. */
  readonly columnFlags: readonly unknown[];
  /** Reads the table, and returns what depends on its columns. */
  open(): Promise<{
    readonly dataset: Dataset<Data>;
    readonly task: Task<Data, Fitted>;
    readonly calibrate: Method<Data, Fitted>["calibrate"];
    readTest(files: readonly string[]): Promise<Dataset<Data>>;
  }>;
}

/** The tables that a command reads, and those with its arrays, once it is clear that its outputs can be written. */
export function checkInputs(
  files: readonly string[],
  columnFlags: readonly unknown[],
  flags: CalibrationFlags,
): { tables: string[]; inputs: string[] } {
  const arrays = inputsOf([], [...columnFlags, flags.episode]);
  const tables = [...files, ...(flags.test ?? [])];
  const inputs = [...tables, ...arrays];
  if (flags.test && arrays.length > 0) {
    throw usageError(
      `--test needs columns of a table, and ${arrays[0]} is an array. Use --save, then conformal apply.`,
    );
  }
  checkDelivery(flags, inputs);
  return { tables, inputs };
}

/** The course of every command that calibrates: read, calibrate, measure, check for drift, deliver. */
export async function runCalibration<Data extends Columns, Fitted extends Calibration>(
  command: CalibrationCommand<Data, Fitted>,
  flags: CalibrationFlags,
): Promise<void> {
  const { tables, inputs } = checkInputs(command.files, command.columnFlags, flags);
  const { dataset, task, calibrate, readTest } = await command.open();
  const test = flags.test && (await readTest(flags.test));
  checkReadOnce(tables);
  checkSavable(flags, dataset.rows);

  const method: Method<Data, Fitted> = { calibrate, judge: (fitted, data) => judge(task, fitted, data) };
  const assessment = assess(method, dataset, test, flags);
  const { tested, shortfall, splits, drift } = assessment;
  const { words } = task;
  const { alpha, block, na, where } = flags;
  const sorted = assessment.needsDriftCheck && task.isSorted(dataset.data);
  const { unit, samples } = samplesOf(dataset, flags);
  const reason = drift?.drifts
    ? withdrawal(drift, words, alpha, sorted, unit)
    : shortfall?.significant && shortfallWithdrawal(coverageEvidence(tested!, words, alpha), shortfall, unit);
  const calibration = reason ? assessment.calibration.withdraw(reason) : assessment.calibration;
  const { threshold, score, guarantee } = calibration;
  const held = tested ?? splits;
  const episode = isArrayFile(flags.episode) ? undefined : flags.episode;
  const remembered: Remembered = { columns: dataset.columns, episode, block, na, where };
  const tableRows = [
    held && { measuredOn: tested ? "test table" : "random splits", rows: held.rows, ...measurementFields(held, words) },
    drift && { measuredOn: "second half", rows: drift.rows, ...measurementFields(drift, words) },
  ];

  await deliver(
    {
      json: {
        ...{ threshold, ...measurementFields(held, words), rows: dataset.rows, samples, alpha, score },
        ...task.fields(calibration),
        heldOut: held ? { on: tested ? "test" : "splits", rows: held.rows, splits: splits?.splits } : null,
        drift: drift ? { drifts: drift.drifts, pValue: drift.pValue, ...measurementFields(drift, words) } : null,
        shortfall: shortfall ?? null,
        guarantee,
      },
      result: {
        title: words.title,
        summary: `Calibrated on ${counted(dataset.rows, "row")}${dataset.episodes ? ` in ${counted(samples, unit)}` : ""}, at alpha ${alpha}, with the score ${score}.`,
        findings: findings(assessment, task, { unit, sorted }),
        guarantee,
        rows: tableRows.filter((row) => row !== undefined),
        columns: measurementColumns(words, alpha, held?.size.mean),
        notes: splits ? [splitsNote(splits, unit, dataset.rows)] : [],
        settings: settingsOf(command.files, flags),
      },
      notes: [...dataset.notes, ...(test?.notes ?? []), ...assessment.notes],
      table: dataset.table,
      inputs,
      added: addedColumns(task, calibration, dataset),
      charts: () => reportCharts(task, calibration, dataset, true),
      saved: () => ({ ...calibration.toJSON(), table: remembered }),
    },
    flags,
  );
}

function findings<Data extends Columns, Fitted extends Calibration>(
  { calibration, tested, shortfall, splits, drift, needsDriftCheck }: Assessment<Fitted>,
  task: Task<Data, Fitted>,
  { unit, sorted }: { unit: Unit; sorted: boolean },
): string[] {
  const { words } = task;
  const { alpha, guarantee } = calibration;
  const sentences = drift?.drifts ? ["There is no guarantee: coverage falls along the table (see below)."] : [];
  if (shortfall?.significant && !drift?.drifts) sentences.push(shortfallFinding);
  if (guarantee.kind === "marginal" && guarantee.samplesNeeded !== undefined) {
    const have = `There are too few ${unit}s: alpha ${alpha} needs ${guarantee.samplesNeeded}, and there are ${guarantee.samples}.`;
    return [`${have} Add ${unit}s, or raise --alpha.`, task.rule(calibration)];
  }
  sentences.push(task.rule(calibration));
  if (tested) {
    sentences.push(measurementFinding("On the test table", tested, words, alpha));
  } else if (splits) {
    const where = drift?.drifts ? "In random splits, which hide the drift" : `On held-out ${unit}s`;
    sentences.push(measurementFinding(where, splits, words, alpha));
  } else
    sentences.push(`Coverage was not measured, as every ${unit} is needed to calibrate. Add ${unit}s, or give --test.`);

  if (!needsDriftCheck || drift?.drifts) return sentences;
  if (drift && sorted)
    return [...sentences, `The rows are sorted by ${words.truth}, so drift over time cannot show in them.`];
  return [...sentences, noDriftFinding(drift !== undefined, unit)];
}
