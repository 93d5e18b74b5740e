import { chmodSync, linkSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { file } from "../test/files.js";
import { checkOutputs, writeFiles } from "./index.js";

test("when one output fails, none is written and no draft is left", async () => {
  const old = file("old");
  const failing = (write) => {
    write("half");
    throw new Error("stopped");
  };
  const outputs = [
    { path: old, content: "new" },
    { path: join(dirname(old), "b.csv"), content: failing },
  ];
  await expect(writeFiles(outputs)).rejects.toThrow("stopped");
  expect(readdirSync(dirname(old))).toEqual(["a.csv"]);
  expect(readFileSync(old, "utf8")).toBe("old");
});

test("an input is never replaced, under any name", () => {
  const input = file("data");
  symlinkSync(input, `${input}.soft`);
  linkSync(input, `${input}.hard`);
  for (const path of [input, `${dirname(input)}/./a.csv`, `${input}.soft`, `${input}.hard`]) {
    expect(() => checkOutputs([path], [input])).toThrow(/also an input/);
  }
});

test("outputs that cannot be written are refused beforehand", () => {
  const folder = dirname(file(""));
  expect(() => checkOutputs([folder])).toThrow(/folder/);
  expect(() => checkOutputs([join(folder, "none", "b.csv")])).toThrow(/no such file or folder/);
  expect(() => checkOutputs([`${folder}/b.csv`, `${folder}/./b.csv`])).toThrow(/two outputs/);
});

test("a replaced file keeps its mode, and a link to it stays a link", async () => {
  const path = file("old");
  chmodSync(path, 0o600);
  symlinkSync(path, `${path}.link`);
  await writeFiles([{ path: `${path}.link`, content: "new" }]);
  expect(readFileSync(path, "utf8")).toBe("new");
  expect(statSync(path).mode & 0o777).toBe(0o600);
  expect(lstatSync(`${path}.link`).isSymbolicLink()).toBe(true);
});
