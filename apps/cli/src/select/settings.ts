import type { Cell } from "@cc/report";
import type { TextColumn } from "@cc/tables";

/** The settings that make up a candidate or a condition, by column. A JSON grid may nest them. */
export type Settings = Readonly<Record<string, unknown>>;

/** One column of settings. Row r holds `values[codes[r]]`, and no two values are equal. */
export interface SettingColumn {
  readonly name: string;
  readonly codes: Int32Array;
  readonly values: readonly Cell[];
  /** Two spellings that may be one setting, and were kept apart. */
  readonly lookAlikes?: readonly [string, string];
}

/** Leading zeros, or more digits than a double holds, make digits an id: 007 is not 7. */
const decimal = /^[-+]?(?!0\d|\d{16})(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;

/**
 * Gives the texts of each column their types. Pooling two configurations would void a certificate, whereas splitting
 * one only costs power. So 11 and 11.0 are one setting, but 1.1 and 1.10 stay two, as versions would.
 */
export function settingColumns(texts: TextColumn, decimalComma: boolean): SettingColumn[] {
  const { names } = texts;
  const rows = texts.codes.length / names.length;
  return names.map((name, column) => {
    const codes = new Int32Array(rows).map((_, row) => texts.codes[row * names.length + column]);
    const used = new Set(codes);
    const spellings = [...used].map((code) => texts.values[code]);
    const { typed, lookAlikes } = typeValues(spellings, decimalComma);
    const values = [...new Set(typed)];
    const places = new Map(values.map((value, place) => [value, place]));
    const recoded = new Map([...used].map((code, index) => [code, places.get(typed[index])!]));
    return { name, values, lookAlikes, codes: codes.map((code) => recoded.get(code)!) };
  });
}

function typeValues(
  spellings: readonly (string | undefined)[],
  decimalComma: boolean,
): { typed: Cell[]; lookAlikes?: [string, string] } {
  function numberOf(text: string): number {
    const pointed = decimalComma ? text.replace(".", "?").replace(",", ".") : text;
    return decimal.test(pointed) ? Number(pointed) : NaN;
  }
  const present = spellings.filter((text) => text !== undefined);
  const allNumbers = present.every((text) => Number.isFinite(numberOf(text)));
  function valueOf(text: string): Cell {
    if (/^(true|false)$/i.test(text)) return text.toLowerCase() === "true";
    // Among names, 1E3 is more likely a hexadecimal id.
    return Number.isFinite(numberOf(text)) && (allNumbers || !/^\d+e\d+$/i.test(text)) ? numberOf(text) : text;
  }

  const firstSpelling = new Map<Cell, string>();
  const ambiguous = new Set<Cell>();
  let lookAlikes: [string, string] | undefined;
  for (const text of present) {
    const value = valueOf(text);
    if (typeof value === "boolean" || Number.isInteger(value)) continue;
    const key = typeof value === "string" ? value.toLowerCase() : value;
    const earlier = firstSpelling.get(key);
    if (earlier === undefined) firstSpelling.set(key, text);
    else {
      lookAlikes ??= [earlier, text];
      ambiguous.add(key);
    }
  }
  const typed = spellings.map((text) =>
    text === undefined ? null : ambiguous.has(valueOf(text)) ? text : valueOf(text),
  );
  return { typed, lookAlikes };
}

/** The settings in one row of the columns. */
export function settingsAt(columns: readonly SettingColumn[], row: number): Settings {
  return Object.fromEntries(columns.map(({ name, values, codes }) => [name, values[codes[row]]]));
}

const naturally = new Intl.Collator("en", { numeric: true });

/** Orders settings of the same columns by value: numbers first, then names. */
export function compareSettings(one: Settings, other: Settings, names: readonly string[]): number {
  for (const name of names) {
    const [a, b] = [one[name], other[name]];
    if (a === b) continue;
    if (typeof a === "number") return typeof b === "number" ? a - b : -1;
    if (typeof b === "number") return 1;
    // Names that collate alike must not keep the order of the file, which may follow the outcomes.
    return naturally.compare(String(a), String(b)) || (String(a) < String(b) ? -1 : 1);
  }
  return 0;
}

/** A setting as a table shows it, unrounded. */
export function showSetting(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value ?? null);
}

/** Such as "power=3, scheduler=PF". */
export function labelOf(settings: Settings): string {
  return Object.entries(settings)
    .map(([name, value]) => `${name}=${showSetting(value)}`)
    .join(", ");
}
