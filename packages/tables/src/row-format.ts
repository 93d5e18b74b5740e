import { extname } from "node:path";
import { ConformalError, showValue } from "@cc/core";
import { JsonText } from "./json-text.js";
import type { Cell, WholeCell } from "./source.js";

/** A cell to write. A list is an array in JSON Lines, and its items joined by `|` in CSV and TSV. */
export type OutputCell = Cell | readonly string[];

/** Turns rows into lines of one format. */
export interface RowFormat {
  readonly head: string;
  /** The first `untyped` cells came from delimited text, where numbers cannot be told from text by their type. */
  line(cells: readonly Written[], untyped: number): string;
}

/** An added cell, or a field of the input. */
export type Written = OutputCell | WholeCell;

const writable = [".csv", ".tsv", ".jsonl", ".ndjson"];

/** Throws unless rows can be written in the format that the path's extension names. */
export function checkTablePath(path: string): void {
  if (writable.includes(extname(path).toLowerCase())) return;
  throw new ConformalError("invalid-option", `Cannot write rows to ${path}. End its name in .csv, .tsv or .jsonl.`);
}

/** The format that a path's extension names. A CSV file keeps the semicolons and decimal commas of its input. */
export function rowFormat(
  path: string,
  names: readonly string[],
  input: { readonly separator?: string; readonly decimal?: "point" | "comma" },
): RowFormat {
  checkTablePath(path);
  const extension = extname(path).toLowerCase();
  const comma = input.decimal === "comma";
  if (extension === ".tsv") return delimited(names, "\t", comma);
  return extension === ".csv"
    ? delimited(names, input.separator === ";" ? ";" : ",", comma)
    : jsonLines(path, names, comma);
}

/** A spreadsheet runs a cell that starts like this as a formula, unless the cell is a number or a lone dash. */
const formulaStart = /^\s*[=+\-@]|^[\t\r]/;
const harmless = /^ *([-+]((\d+[.,]?\d*|[.,]\d+)(e[-+]?\d+)?|inf|infinity|nan)|-)\s*$/i;
/** Any separator is quoted, since a spreadsheet may split at another one than ours. */
const needsQuotes = /[",;\t\r\n]/;
const plain = /^(?:[\w.][^",;\t\r\n]*|-\d+(?:\.\d+)?)$/;

function delimited(names: readonly string[], separator: string, decimalComma: boolean): RowFormat {
  function format(cell: Written): string {
    if (cell instanceof JsonText) cell = plainText(cell, decimalComma);
    if (cell == null) return "";
    if (typeof cell === "number" && !decimalComma) return String(cell);
    let text = typeof cell === "object" ? cell.map(listItem).join("|") : String(cell);
    if (typeof cell === "number") text = text.replace(".", ",");
    if (plain.test(text)) return text;
    if (formulaStart.test(text) && !harmless.test(text)) text = `'${text}`;
    return needsQuotes.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  }
  function line(cells: readonly Written[]): string {
    let text = format(cells[0]);
    for (let index = 1; index < cells.length; index++) text += separator + format(cells[index]);
    return `${text}\n`;
  }
  return { head: line(names), line };
}

/** A string without its quotes, and a number, a list or an object as its JSON text. */
function plainText({ text }: JsonText, decimalComma: boolean): string {
  if (text[0] === '"') return JSON.parse(text);
  if (text === "null") return "";
  return decimalComma && /^[-\d]/.test(text) ? text.replace(".", ",") : text;
}

function listItem(item: string): string {
  return /[|"]/.test(item) ? JSON.stringify(item) : item;
}

/** Leaves out what only looks like a number: ids with leading zeros or many digits, and hexadecimal such as 12E3. */
const jsonNumber = /^-?(0|[1-9]\d{0,14})(\.\d+)?([eE][-+]\d+)?$/;

function jsonLines(path: string, names: readonly string[], decimalComma: boolean): RowFormat {
  const named = names.map((name, index) => name || `column_${index + 1}`);
  const seen = new Set<string>();
  const twice = named.find((name) => seen.size === seen.add(name).size);
  if (twice !== undefined) {
    const problem = `Two columns are named ${showValue(twice)}, and a record of ${path} can hold only one.`;
    throw new ConformalError("invalid-option", `${problem} Rename one, or write a .csv file.`);
  }
  const keys = named.map((name) => `${JSON.stringify(name)}:`);
  function format(cell: Written, untyped: boolean): string {
    if (cell instanceof JsonText) return cell.text;
    if (cell == null || (untyped && cell === "") || Number.isNaN(cell)) return "null";
    if (typeof cell === "number" && !Number.isFinite(cell)) return `"${cell}"`;
    if (typeof cell === "bigint") return String(cell);
    if (untyped && typeof cell === "string") {
      const number = decimalComma ? cell.trim().replace(".", "?").replace(",", ".") : cell.trim();
      if (jsonNumber.test(number)) return number;
    }
    return JSON.stringify(cell);
  }
  return {
    head: "",
    line(cells, untyped) {
      const fields = [];
      for (let index = 0; index < cells.length; index++) {
        const cell = cells[index];
        const absent = cell === undefined || (names[index] === "" && (cell === null || cell === ""));
        if (!absent) fields.push(keys[index] + format(cell, index < untyped));
      }
      return `{${fields.join(",")}}\n`;
    },
  };
}
