import type { Groups, Guarantee, Saved } from "@cc/core";
import type { Chart } from "@cc/report";
import type { OutputCell, Table } from "@cc/tables";
import type { Columns, Outcomes } from "./method.js";
import type { Locate } from "./places.js";
import type { Remembered } from "./remembered.js";

/** What the commands use of any of the library's calibrations. */
export interface Calibration {
  readonly alpha: number;
  readonly threshold: number;
  readonly score: string;
  readonly guarantee: Guarantee;
  withAlpha(alpha: number): this;
  withdraw(reason: string): this;
  toJSON(): Saved;
}

/** A table, read as the arguments of the library. */
export interface Dataset<Data extends Columns> {
  readonly data: Data;
  readonly rows: number;
  readonly table: Omit<Table, "columns">;
  readonly episodes?: Groups;
  readonly episodeIds?: readonly string[];
  /** The rows whose truth is given, when not all are. */
  readonly known?: Int32Array;
  readonly locate: Locate;
  readonly notes: readonly string[];
  /** What a saved file keeps of the columns. */
  readonly columns: Remembered["columns"];
}

/** The answers of a calibration for some rows. */
export interface Answers extends Pick<Outcomes, "sizes"> {
  /** What it holds for a row whose truth is not known has no meaning. */
  covered(): Outcomes["covered"];
  /** A row's cells for --out. */
  cells(row: number): readonly OutputCell[];
}

/** What sets and intervals each bring to the code that they share. */
export interface Task<Data extends Columns, Fitted extends Calibration> {
  readonly words: {
    readonly title: string;
    /** Such as "set". */
    readonly answer: string;
    /** Such as "label". */
    readonly truth: string;
    readonly sizeKey: "meanSize" | "meanWidth";
    readonly sizeTitle: string;
  };
  readonly addedColumns: readonly string[];
  predict(calibration: Fitted, data: Data, firstRow: number): Answers;
  /** How to use the threshold by hand, as a sentence. */
  rule(calibration: Fitted): string;
  /** More fields for --json. */
  fields(calibration: Fitted): object;
  /** Whether the rows stand in the order of their truth. */
  isSorted(data: Data): boolean;
  /** A picture of the answers. */
  chart(calibration: Fitted, data: Data, rows: number): Chart | undefined;
}

/** How rows whose truth is known fare under a calibration. */
export function judge<Data extends Columns, Fitted extends Calibration>(
  task: Task<Data, Fitted>,
  calibration: Fitted,
  data: Data,
): Outcomes {
  const answers = task.predict(calibration, data, 0);
  return { covered: answers.covered(), sizes: answers.sizes };
}

/** What may be absent from new rows, though a calibration would need it. */
export interface Leniency {
  readonly truthColumn?: boolean;
  readonly truthValues?: boolean;
  readonly episodeColumn?: boolean;
}
