/** A value that is JSON already, and is written as it stands. Parsing it could round its numbers. */
export class JsonText {
  constructor(readonly text: string) {}
}

/** Like JSON.stringify, but it keeps long integers, spells NaN and infinities as strings, and bytes in hexadecimal. */
export function toJson(value: unknown): string {
  if (value == null) return "null";
  if (typeof value === "bigint") return String(value);
  if (typeof value === "number" && !Number.isFinite(value)) return `"${value}"`;
  if (typeof value !== "object") return JSON.stringify(value);
  if (value instanceof Uint8Array) return `"${Buffer.from(value).toString("hex")}"`;
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return `[${Array.from(value as unknown[], toJson).join()}]`;
  const fields = Object.entries(value).map(([name, inner]) => `${JSON.stringify(name)}:${toJson(inner)}`);
  return `{${fields.join()}}`;
}

const token = /"[^"\\]*(?:\\.[^"\\]*)*"|[{}[\],:]/g;

/** The names of a valid JSON object's fields, each with the text of its value. */
export function splitFields(object: string): [name: string, text: string][] {
  const fields: [string, string][] = [];
  let depth = 0;
  let name: string | undefined;
  let start = 0;
  for (let match; (match = token.exec(object));) {
    const [text] = match;
    if (depth === 1) {
      if (text === ":") start = token.lastIndex;
      else if (text[0] === '"') name ??= JSON.parse(text);
      else if (name !== undefined && (text === "," || text === "}")) {
        fields.push([name, object.slice(start, match.index).trim()]);
        name = undefined;
      }
    }
    if (text === "{" || text === "[") depth++;
    else if (text === "}" || text === "]") depth--;
  }
  return fields;
}
