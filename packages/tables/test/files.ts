import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

export const fixture = (name): string => join(import.meta.dirname, "fixtures", name);

/** A folder that lasts as long as the test. */
export function folder(): string {
  const path = mkdtempSync(join(tmpdir(), "cc-tables-"));
  onTestFinished(() => rmSync(path, { recursive: true }));
  return path;
}

export function file(content, name = "a.csv"): string {
  const path = join(folder(), name);
  writeFileSync(path, content);
  return path;
}
