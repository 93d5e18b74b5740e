import { realpathSync } from "node:fs";
import { ConformalError, showValue } from "@cc/core";
import { checkExclusive, type ColumnRequest, type NumberColumns, type TextColumn } from "./columns.js";
import type { ColumnSpec } from "./select-columns.js";
import { formatOf, type TableOptions } from "./source.js";
import { TableScan, type SourceFile } from "./table-scan.js";

/** What to read, under names of the caller's choice. An undefined entry is not read. */
export type ColumnRequests = Readonly<Record<string, ColumnRequest | undefined>>;

type ColumnsOf<Request> = Request extends ColumnRequest
  ? | (Request["as"] extends "text" | "texts" ? TextColumn : NumberColumns)
    | (Request extends { optional: boolean } ? undefined : never)
  : undefined;

/** The columns that were asked for, with all that is needed to name a row's place and to copy the rows out again. */
export interface Table<Requests extends ColumnRequests = ColumnRequests> {
  readonly rows: number;
  readonly columns: { readonly [Key in keyof Requests]: ColumnsOf<Requests[Key]> };
  /** What was passed over on the way, in sentences for the user. */
  readonly notes: readonly string[];
  /** The table's own files, without the .npy files that stood for columns. */
  readonly files: readonly SourceFile[];
  readonly options: TableOptions;
  /** For each row of the files, 1 if `where` kept it. Undefined when there was no condition. */
  readonly kept: Int32Array | undefined;
  /** A row's place, as `log.csv, line 7`. With a request's key, and a column within it, the cell's place. */
  locate(row: number, key?: string, column?: number): string;
}

/** Whether a column option names a .npy file in place of columns. */
export function isArrayFile(spec: ColumnSpec | undefined): boolean {
  return typeof spec === "string" && formatOf(spec) === "npy";
}

/**
 * Reads the requested columns of one or more CSV, TSV, JSON Lines, Parquet or .npy files, one after another.
 * Text is streamed, so memory follows the columns used and not the file. A cell that cannot be used is a
 * ConformalError that names the file, the line, the column and the remedy; it is never read as 0.
 *
 * @example
 * const { columns } = await readTable(["symbols.csv"], {
 *   received: { columns: "rx_i,rx_q", as: "numbers" },
 *   label: { columns: "label", as: "number" },
 * });
 * columns.received; // a Matrix of rows × 2
 * columns.label.data; // a Float64Array
 */
export async function readTable<const Requests extends ColumnRequests>(
  files: readonly string[],
  requests: Requests,
  options: TableOptions = {},
): Promise<Table<Requests>> {
  const entries = Object.entries(requests).filter((entry): entry is [string, ColumnRequest] => entry[1] !== undefined);
  const named = entries.filter(([, { columns }]) => !isArrayFile(columns));
  if (files.length === 0) checkNeedsNoTable(named, options);

  const main = new TableScan(
    named.map(([, request]) => request),
    options,
  );
  for (const file of files) await main.add(file);
  const columns: Record<string, NumberColumns | TextColumn | undefined> = {};
  main.finish().forEach((result, index) => (columns[named[index][0]] = result));

  const arrays = new Map<string, TableScan>();
  let reference = files.length > 0 ? main : undefined;
  for (const [key, request] of entries) {
    if (!isArrayFile(request.columns)) continue;
    const scan = new TableScan([{ ...request, columns: "*" }], { na: options.na }, { isArray: true, keep: main.kept });
    await scan.add(String(request.columns));
    reference ??= scan;
    if (scan.seen !== reference.seen) {
      const problem = `${request.columns} has ${scan.seen} rows, but ${pathsOf(reference)} has ${reference.seen}.`;
      throw new ConformalError("shape-mismatch", `${problem} Give one row for each sample, in the same order.`);
    }
    [columns[key]] = scan.finish();
    arrays.set(key, scan);
  }

  checkExclusive(
    entries.map(([, request]) => request),
    entries.map(([key, { columns }]) => (arrays.has(key) ? [realpathSync(String(columns))] : [])),
    (path) => path,
  );

  const lead = reference ?? main;
  if (lead.rows === 0) {
    const problem = lead.seen > 0 ? `has no row that meets --where, out of ${lead.seen}` : "has no rows of data";
    throw new ConformalError("invalid-file", `${pathsOf(lead)} ${problem}. At least one is needed.`);
  }
  return {
    rows: lead.rows,
    columns: columns as Table<Requests>["columns"],
    notes: main.notes,
    files: main.files,
    options,
    kept: main.kept,
    locate(row, key = "", column) {
      const place = (arrays.get(key) ?? lead).locate(row);
      const { names = [], file } = columns[key] ?? {};
      const name = names.length === 1 && !file ? names[0] : names[column ?? -1];
      return name === undefined ? place : `${place}, column ${showValue(name)}`;
    },
  };
}

function pathsOf(scan: TableScan): string {
  return scan.files.map(({ path }) => path).join(" + ");
}

function checkNeedsNoTable(named: readonly [string, ColumnRequest][], { where = [] }: TableOptions): void {
  const needy = named.find(([, { optional }]) => !optional);
  if (!needy && where.length === 0) return;
  const subject = needy ? `${needy[1].flag ?? needy[0]} ${showValue(String(needy[1].columns))}` : "--where";
  const remedy = "Name the file that has it, or give .npy files in place of columns.";
  throw new ConformalError("invalid-option", `${subject} names a column, but no table was given. ${remedy}`);
}
