// @ts-check
import { existsSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";

export const root = join(import.meta.dirname, "..");

/**
 * The folder of every package and app, relative to the root.
 * @type {string[]}
 */
export const folders = ["packages", "apps"]
  .flatMap((parent) => readdirSync(join(root, parent)).map((name) => `${parent}/${name}`))
  .filter((folder) => existsSync(join(root, folder, "package.json")));

/**
 * A thread loads its code from a file, so each `NAME.worker.ts` under `src` is built to `dist/NAME.worker.js`.
 * @param {string} folder
 * @returns {Record<string, string>}
 */
export function workerEntries(folder) {
  const source = join(folder, "src");
  const files = readdirSync(source, { recursive: true, encoding: "utf8" }).filter((file) =>
    file.endsWith(".worker.ts"),
  );
  return Object.fromEntries(files.map((file) => [basename(file, ".ts"), join(source, file).replaceAll("\\", "/")]));
}
