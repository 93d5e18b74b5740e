import { formatColumns, formatPairs } from "./format.js";
import type { Result } from "./result.js";

export interface TextOptions {
  /** Sentences are wrapped at this many characters. By default each is one line. */
  readonly width?: number;
}

/** A result for a terminal: the findings, the guarantee, the table, then the notes. Charts are left to the page. */
export function renderText(result: Result, { width = Infinity }: TextOptions = {}): string {
  const { title, summary, findings, guarantee, notes } = result;
  const paragraph = (text: string): string => wrap(text, width, "");
  const list = (items: readonly string[]): string => items.map((item) => wrap(item, width, "- ")).join("\n");
  const blocks = [
    (summary ? [title, summary] : [title]).map(paragraph).join("\n"),
    list(findings),
    guarantee && [paragraph(`Guarantee: ${guarantee.statement}`), list(guarantee.assumes)].join("\n").trimEnd(),
    renderTable(result),
    list(notes),
    formatPairs(result.details)
      .map(([name, value]) => paragraph(`${name}: ${value}`))
      .join("\n"),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}

/** Rows as aligned text under their titles, with no line break at the end. No rows give no text. */
export function renderTable(table: Pick<Result, "rows" | "columns">): string {
  if (table.rows.length === 0) return "";
  const columns = formatColumns(table).map(({ title, numeric, cells }) => {
    const texts = [title, ...cells].map(printable);
    const width = texts.reduce((widest, text) => Math.max(widest, text.length), 0);
    texts.splice(1, 0, "─".repeat(width));
    return texts.map((text) => (numeric ? text.padStart(width) : text.padEnd(width)));
  });
  const line = (index: number): string => columns.map((column) => column[index]).join("  ");
  return Array.from({ length: table.rows.length + 2 }, (_, index) => line(index).trimEnd()).join("\n");
}

/** A terminal would obey the control characters in a user's label. */
function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, " ");
}

function wrap(text: string, width: number, bullet: string): string {
  const [first, ...words] = printable(text).split(" ");
  const lines = [bullet + first];
  for (const word of words) {
    if (lines[lines.length - 1].length + 1 + word.length <= width) lines[lines.length - 1] += ` ${word}`;
    else lines.push(" ".repeat(bullet.length) + word);
  }
  return lines.join("\n");
}
