import { ConformalError } from "@cc/core";
import { asyncBufferFromFile, parquetMetadataAsync, parquetRead, parquetSchema } from "hyparquet";
import type { ColumnData, SchemaTree } from "hyparquet";
import { compressors } from "hyparquet-compressors";
import { toJson } from "./json-text.js";
import { RecordLayout } from "./record-layout.js";
import type { Cell, RowVisitor, ScanResult, TableOptions } from "./source.js";

interface ParquetFile {
  /** The outermost fields. */
  readonly schema: readonly SchemaTree[];
  /** The number of rows in each row group that has any. */
  readonly groups: readonly number[];
  readGroup(columns: string[], rowStart: number, rowEnd: number): Promise<ArrayLike<unknown>[]>;
}

/** Reads a file's metadata. With `lossless`, bytes that are not marked as text stay bytes, and JSON stays text. */
export async function openParquet(path: string, { lossless = false } = {}): Promise<ParquetFile> {
  const file = await asyncBufferFromFile(path);
  const metadata = await decoding(path, () => parquetMetadataAsync(file));
  const jsonFromBytes = (bytes: Uint8Array): string => bytes && Buffer.from(bytes).toString();
  const decoders = { compressors, utf8: !lossless, parsers: lossless ? { ...parsers, jsonFromBytes } : parsers };

  /** Each column's values in the rows from `rowStart` to `rowEnd`, which are those of one row group. */
  async function readGroup(columns: string[], rowStart: number, rowEnd: number): Promise<ArrayLike<unknown>[]> {
    const chunks: ColumnData[] = [];
    const onChunk = (chunk: ColumnData): unknown => chunks.push(chunk);
    if (columns.length === 0) return [];
    await decoding(path, () => parquetRead({ file, metadata, ...decoders, columns, rowStart, rowEnd, onChunk }));
    return columns.map((name) => {
      const pages = chunks.filter(({ columnName }) => columnName === name);
      const values = new Array<unknown>(rowEnd - rowStart);
      for (const { columnData, rowStart: first } of pages) {
        for (let index = 0; index < columnData.length; index++) values[first - rowStart + index] = columnData[index];
      }
      return values;
    });
  }

  const groups = metadata.row_groups.map((group) => Number(group.num_rows)).filter((rows) => rows > 0);
  return { schema: parquetSchema(metadata).children, groups, readGroup };
}

/** Reads a Parquet file one row group at a time, and decodes only the columns that are used. */
export async function scanParquet(path: string, _: TableOptions, visitor: RowVisitor): Promise<ScanResult> {
  const { schema, groups, readGroup } = await openParquet(path);
  const fields = schema.map(({ element, children }) => ({
    name: element.name,
    nested: children.length > 0 || element.repetition_type === "REPEATED",
  }));

  // The schema does not give a list's length, so the columns inside nested fields come from the first rows.
  const layout = new RecordLayout(path);
  const owners: typeof fields = [];
  for (const field of fields) {
    const [values] = field.nested && groups.length > 0 ? await readGroup([field.name], 0, groups[0]) : [[null]];
    for (let row = 0; row < Math.min(values.length, 1000); row++) {
      if (!field.nested || values[row] != null) layout.put([], field.name, values[row]);
    }
    while (owners.length < layout.names.length) owners.push(field);
  }

  const positions = visitor.header(layout.names, 0);
  if (!positions) return {};
  visitor.expect?.(groups.reduce((sum, rows) => sum + rows, 0));
  const used = [...new Set(positions.flatMap((position) => owners[position] ?? []))];
  const names = used.map(({ name }) => name);
  const flat = used.map((field) => (field.nested ? -1 : owners.indexOf(field)));
  const cells: Cell[] = new Array(layout.names.length);
  let start = 0;
  for (const rows of groups) {
    const columns = await readGroup(names, start, start + rows);
    for (let row = 0; row < rows; row++) {
      if (flat.includes(-1)) cells.fill(null);
      for (let index = 0; index < columns.length; index++) {
        const value = columns[index][row];
        if (flat[index] < 0) {
          if (value != null) layout.put(cells, names[index], value);
        } else cells[flat[index]] = typeof value === "object" && value !== null ? asText(value) : (value as Cell);
      }
      visitor.row(cells, start + row + 1);
    }
    start += rows;
  }
  return { fields: fields.map(({ name }) => name) };
}

function asText(value: object): string {
  return value instanceof Uint8Array ? Buffer.from(value).toString("hex") : toJson(value);
}

/** A time as ISO text with all its digits. A Date would keep only milliseconds. */
function isoTime(ticks: bigint, digits: number): string {
  const perSecond = 10n ** BigInt(digits);
  const fraction = ((ticks % perSecond) + perSecond) % perSecond;
  const seconds = new Date(Number((ticks - fraction) / perSecond) * 1000).toISOString().slice(0, -5);
  return fraction === 0n ? seconds : `${seconds}.${String(fraction).padStart(digits, "0")}`;
}

const parsers = {
  timestampFromMilliseconds: (ticks: bigint) => isoTime(ticks, 3),
  timestampFromMicroseconds: (ticks: bigint) => isoTime(ticks, 6),
  timestampFromNanoseconds: (ticks: bigint) => isoTime(ticks, 9),
  dateFromDays: (days: number) => new Date(days * 86_400_000).toISOString().slice(0, -14),
};

async function decoding<Result>(path: string, decode: () => Promise<Result>): Promise<Result> {
  try {
    return await decode();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).syscall) throw error;
    const problem = `${path} cannot be read as Parquet (${(error as Error).message}). Write it again, or save it as CSV.`;
    throw new ConformalError("invalid-file", problem);
  }
}
