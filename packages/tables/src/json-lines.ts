import { ConformalError } from "@cc/core";
import { limits, pastLimit } from "./limits.js";
import { RecordLayout } from "./record-layout.js";
import { placeIn, type Cell, type RowVisitor, type ScanResult, type TableOptions } from "./source.js";
import { textChunks } from "./text-chunks.js";

/** A record may leave fields out, so this many are read before the columns are taken as known. */
const recordsBeforeHeader = 1000;

/** Streams a file with one JSON object on each line. */
export async function scanJsonLines(file: string, options: TableOptions, visitor: RowVisitor): Promise<ScanResult> {
  const layout = new RecordLayout(file);
  let held: [Cell[], number][] | undefined = [];
  let accepted = false;
  let line = 0;

  function release(): void {
    if (!held?.length) return;
    accepted = visitor.header(layout.names, 0) !== undefined;
    if (accepted) for (const [cells, at] of held) visitor.row(cells, at);
    held = undefined;
  }

  function take(text: string): void {
    if (++line <= (options.skipRows ?? 0) || text.trim() === "") return;
    const record = parseRecord(text, file, line);
    const cells: Cell[] = [];
    for (const key in record) layout.put(cells, key, record[key]);
    if (accepted) visitor.row(cells, line);
    else if (held?.push([cells, line]) === recordsBeforeHeader) release();
  }

  let rest = "";
  for await (const chunk of textChunks(file, options.encoding)) {
    const lines = chunk.split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? "";
    lines.forEach(take);
    if (!held && !accepted) return {};
    if (rest.length > limits.rowLength) {
      throw pastLimit(placeIn(file, line + 1), limits.rowLength, "characters", "Write one object on each line.");
    }
  }
  take(rest);
  release();
  return {};
}

// Python writes NaN and Infinity, which JSON lacks, and JSON.parse would round a long id. Both are read as text.
const needsQuotes = /[:,[]\s*(?:NaN|-?Infinity|-?\d{16,}[\s,\]}])/;
const stringOrBareValue = /"(?:[^"\\]|\\.)*"|(?<![\w.+-])(NaN|-?Infinity|-?\d{16,})(?![\w.])/g;

function parseRecord(text: string, file: string, line: number): Record<string, unknown> {
  if (needsQuotes.test(text)) text = text.replace(stringOrBareValue, (all, bare) => (bare ? `"${bare}"` : all));
  let cause = "it is a list or a single value";
  try {
    const record = JSON.parse(text);
    if (typeof record === "object" && record !== null && !Array.isArray(record)) return record;
  } catch (error) {
    cause = (error as Error).message;
  }
  const remedy = 'JSON Lines has one whole object on each line, such as {"rate": 1.5}.';
  throw new ConformalError("invalid-file", `${placeIn(file, line)} is not a JSON object (${cause}). ${remedy}`);
}
