import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

/** Writes a file that lasts as long as the test. */
export function scratch(name, content): string {
  const folder = mkdtempSync(join(tmpdir(), "cc-channel-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

/** Nested lists as a .npy file. */
export function npy(lists): string {
  const shape = [];
  for (let inner = lists; Array.isArray(inner); inner = inner[0]) shape.push(inner.length);
  const header = `{'descr': '<f8', 'fortran_order': False, 'shape': (${shape.join(", ")}), }\n`;
  const start = Buffer.from([0x93, ...Buffer.from("NUMPY"), 1, 0, header.length, 0, ...Buffer.from(header)]);
  return scratch("array.npy", Buffer.concat([start, Buffer.from(Float64Array.from(lists.flat(2)).buffer)]));
}

/** Rows of steps as a CSV file, with a column of ids if they are given. */
export function csv(rows, ids = undefined): string {
  const header = [...(ids ? ["series"] : []), ...rows[0].map((_, step) => `step_${step + 1}`)];
  return scratch("table.csv", [header, ...rows.map((row, at) => (ids ? [ids[at], ...row] : row))].join("\n"));
}

/** A model that needs no training: each step is the past's last value, or 15 less, with noise. */
export const guessingModel = (): string =>
  scratch(
    "model.mjs",
    `export default { name: "guess", fit: () => ({ sample: ({ data, rows, columns }, { count, steps }) => ({ samples:
      Array.from({ length: rows }, (_, row) => Array.from({ length: count }, (_, path) =>
        Array.from({ length: steps }, (_, step) => data[(row + 1) * columns - 1] - 15 * (path % 4 === 3) + Math.sin(path + step)))) }) }) };`,
  );
