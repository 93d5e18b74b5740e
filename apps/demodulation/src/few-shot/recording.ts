import { badOption, ConformalError, rowOf, showValue, takeRows, type Matrix } from "@cc/core";
import { readTable, type NumberColumns, type TableOptions, type TextColumn } from "@cc/tables";
import { MAX_POINTS } from "./settings.js";
import type { Recording } from "./symbols.js";

export interface RecordingOptions {
  readonly label: string;
  readonly received: string;
  /** The columns with each symbol as it was sent, or else the constellation whose rows the labels number. */
  readonly sent: string | Matrix;
  readonly table?: TableOptions;
}

type Labeling = Pick<Recording, "labels" | "constellation">;
type Locate = (row: number) => string;

/** One label's points may differ by this share of the largest coordinate, since files round them. */
const ROUNDING = 1e-3;

/** Reads labelled received symbols. The notes say what the reader passed over. */
export async function readRecording(
  file: string,
  options: RecordingOptions,
): Promise<{ recording: Recording; notes: readonly string[] }> {
  const { label, received, sent } = options;
  const requests = {
    label: { columns: label, as: "text", flag: "--label" },
    received: { columns: received, as: "numbers", flag: "--received", exclusive: true },
    sent:
      typeof sent === "string"
        ? ({ columns: sent, as: "numbers", flag: "--sent", optional: true } as const)
        : undefined,
  } as const;
  const { columns, locate, notes } = await readTable([file], requests, options.table);
  const place: Locate = (row) => locate(row, "label");
  if (typeof sent === "string" && !columns.sent) {
    const remedy = "Name its columns with --sent, or give --constellation if the labels number a standard one.";
    throw new ConformalError(
      "unknown-column",
      `${file} has no columns ${showValue(sent)} for the symbols as sent. ${remedy}`,
    );
  }
  const labeling =
    typeof sent === "string"
      ? labelsWithPoints(columns.label, toPairs(columns.sent!, "sent"), place)
      : numberedLabels(columns.label, sent, place);
  return { recording: { received: toPairs(columns.received, "received"), ...labeling }, notes };
}

function toPairs({ data, rows, columns }: NumberColumns, argument: string): Matrix {
  if (columns === 2) return { data, rows, columns };
  throw new ConformalError("invalid-option", `must name two columns, I and then Q, but it names ${columns}.`, {
    argument,
  });
}

function numberedLabels({ codes, values }: TextColumn, constellation: Matrix, place: Locate): Labeling {
  const wrong = values.findIndex((value) => !/^\d+$/.test(value) || Number(value) >= constellation.rows);
  if (wrong < 0) return { labels: codes.map((code) => Number(values[code])), constellation };
  const problem = `is ${showValue(values[wrong])}, but the constellation's labels are 0 to ${constellation.rows - 1}.`;
  throw new ConformalError("unknown-label", `${place(codes.indexOf(wrong))} ${problem} Correct it, or use --sent.`);
}

/** Labels are renumbered in the order of their points, so what they are called changes nothing. */
function labelsWithPoints({ codes, values }: TextColumn, sent: Matrix, place: Locate): Labeling {
  if (values.length < 2 || values.length > MAX_POINTS) {
    const problem = `must name a column with 2 to ${MAX_POINTS} different labels, but it has ${values.length}.`;
    throw badOption("label", problem);
  }
  const tolerance = ROUNDING * sent.data.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  const apart = (a: number, b: number, axis: number): number => {
    const gap = sent.data[2 * a + axis] - sent.data[2 * b + axis];
    return Math.abs(gap) > tolerance ? gap : 0;
  };
  const compare = (a: number, b: number): number => apart(a, b, 0) || apart(a, b, 1);
  const point = (row: number): string => `(${rowOf(sent, row).join(", ")})`;
  const firstRows: number[] = [];
  codes.forEach((code, row) => {
    const first = (firstRows[code] ??= row);
    if (compare(row, first) === 0) return;
    const problem = `is ${showValue(values[code])}, sent here as ${point(row)} but earlier as ${point(first)}.`;
    throw new ConformalError(
      "invalid-value",
      `${place(row)} ${problem} Give each label one point of the constellation.`,
    );
  });
  const sorted = firstRows.toSorted(compare);
  sorted.slice(1).forEach((row, before) => {
    if (compare(row, sorted[before]) !== 0) return;
    const problem = `is ${showValue(values[codes[row]])}, sent as ${point(row)}, which is also the point of ${showValue(values[codes[sorted[before]]])}.`;
    throw new ConformalError("invalid-value", `${place(row)} ${problem} Give each point one label.`);
  });
  const labelOf = firstRows.map((row) => sorted.indexOf(row));
  return { labels: codes.map((code) => labelOf[code]), constellation: takeRows(sent, sorted) };
}
