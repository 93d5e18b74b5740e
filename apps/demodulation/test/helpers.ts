import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";

/** Gives a function that writes a file and returns its path. The files are removed after the tests. */
export function scratchFiles() {
  const folder = mkdtempSync(join(tmpdir(), "cc-demodulation-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  let count = 0;
  return (extension, text) => {
    const path = join(folder, `${count++}.${extension}`);
    writeFileSync(path, text);
    return path;
  };
}
