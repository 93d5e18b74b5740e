import { ConformalError, showValue } from "@cc/core";
import { freeNames, mergeHeaders } from "./extend-table.js";
import { wholeFields } from "./json-lines.js";
import { JsonText } from "./json-text.js";
import { limits, pastLimit } from "./limits.js";
import { rowFormat, type OutputCell, type RowFormat, type Written } from "./row-format.js";
import type { TableOptions } from "./source.js";
import type { StreamedRow, StreamLayout } from "./table-stream.js";

/**
 * Turns the rows of a `TableStream` into lines of text, each followed by added cells, as `extendTable` does in a
 * second pass. The format is the one that `path` names, or without a path that of the first source.
 */
export class RowCopier {
  #names: readonly string[] = [];
  #first: StreamLayout | undefined;
  #format: RowFormat | undefined;
  #cells: Written[] = [];
  #layout: StreamLayout | undefined;
  /** Where each of the current source's columns goes. */
  #places: readonly number[] = [];
  #fields = new Map<string, number>();

  constructor(
    private readonly added: readonly string[],
    private readonly options: TableOptions,
    private readonly path?: string,
  ) {}

  /** Starts on a source, and returns the header line if one is due. */
  begin(layout: StreamLayout): string {
    const isFirst = this.#first === undefined;
    this.#first ??= layout;
    this.#arrange(layout, layout.source);
    return isFirst ? this.#format!.head : "";
  }

  /** The row's line, with its line end. */
  line(row: StreamedRow, added: readonly OutputCell[]): string {
    if (row.record === undefined) {
      for (let at = 0; at < this.#places.length; at++) this.#cells[this.#places[at]] = row.cells[at] ?? null;
    } else this.#placeRecord(row.record, row);
    const width = this.#names.length;
    for (let at = 0; at < added.length; at++) this.#cells[width + at] = added[at] ?? null;
    return this.#format!.line(this.#cells, this.#layout!.separator === undefined ? 0 : width);
  }

  #placeRecord(record: string, row: StreamedRow): void {
    const fields = wholeFields(record);
    if (!fields.every(([name]) => this.#fields.has(name))) {
      const all = new Set([...this.#fields.keys(), ...fields.map(([name]) => name)]);
      if (all.size > limits.columns) throw pastLimit(this.#layout!.source, limits.columns, "fields", "Save fewer.");
      this.#arrange({ ...this.#layout!, fields: [...all] }, row.locate());
    }
    this.#cells.fill(undefined);
    for (const [name, text] of fields) this.#cells[this.#fields.get(name)!] = new JsonText(text);
  }

  #arrange(layout: StreamLayout, place: string): void {
    const { names, places } = mergeHeaders([{ header: [], fields: this.#names }, layout]);
    if (this.#format?.head && names.length > this.#names.length) {
      const problem = `${place} brings the column ${showValue(names[this.#names.length])} after the header was written.`;
      throw new ConformalError("shape-mismatch", `${problem} Give all rows the same columns, or write a .jsonl file.`);
    }
    const { fields, separator } = this.#first!;
    const path = this.path ?? `rows.${fields ? "jsonl" : separator === "\t" ? "tsv" : "csv"}`;
    const written = [...freeNames(names, this.added), ...this.added];
    this.#format = rowFormat(path, written, { ...this.options, separator });
    this.#names = names;
    this.#layout = layout;
    this.#places = places[1];
    this.#fields = new Map(layout.fields?.map((name, at) => [name, places[1][at]]));
    this.#cells = new Array(written.length).fill(null);
  }
}
