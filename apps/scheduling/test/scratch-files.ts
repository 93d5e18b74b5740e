import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";

/** Gives a function that writes a new file, in a folder that goes when the tests end. */
export function scratchFiles(): (text: string, extension?: string) => string {
  const folder = mkdtempSync(join(tmpdir(), "cc-scheduling-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  let count = 0;
  return (text, extension = "mjs") => {
    const path = join(folder, `${count++}.${extension}`);
    writeFileSync(path, text);
    return path;
  };
}
