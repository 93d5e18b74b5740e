/** Prints a value as JSON. JSON has no infinity, so one is written as "Infinity" or "-Infinity". */
export function printJson(value: unknown): void {
  const spell = (_: string, item: unknown): unknown => (item === Infinity || item === -Infinity ? String(item) : item);
  process.stdout.write(`${JSON.stringify(value, spell, 2)}\n`);
}

/** Prints a remark to standard error. Control characters from a user's file are not passed to the terminal. */
export function printNote(text: string, kind: "note" | "warning" | "error" = "note"): void {
  process.stderr.write(`${kind}: ${text.replace(/[^\P{Cc}\n]/gu, " ")}\n`);
}

/** The width at which sentences wrap: a terminal's, within reason, and none for a pipe. */
export function textWidth(): number {
  return process.stdout.isTTY && process.stdout.columns > 0 ? Math.min(process.stdout.columns, 110) : Infinity;
}
