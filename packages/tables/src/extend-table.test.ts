import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { file, fixture, folder } from "../test/files.js";
import { extendTable, readTable, writeFiles } from "./index.js";

const half = { names: ["half"], at: (row) => [row + 0.5] };

async function write(table, name = "out.csv", added = half) {
  const path = join(folder(), name);
  await writeFiles([extendTable(table, added, path)]);
  return readFileSync(path, "utf8");
}
const read = (files, options) => readTable(files, { rate: { columns: "rate", as: "number" } }, options);

test("copies the kept rows of all files, with all their columns as they were written", async () => {
  const files = [file('Title\nid,rate,half\n007,1.50,"a, ""b"""\nx,-1,c\n'), file("RATE;more\n2;d\n")];
  expect(await write(await read(files, { where: ["rate>0"] }))).toBe(
    'id,rate,half_input,more,half\n007,1.50,"a, ""b""",,0.5\n,2,,d,1.5\n',
  );
});

test("text cannot become a formula, and numbers stay numbers", async () => {
  const table = await read([file("rate,=head\n-1.5,=1+1\n-2e-3,@A1\n+3,-2+3\n4, +cmd\n5,-\n6,a;=b\n")]);
  const text = await write(table, "out.csv", { names: ["set"], at: (row) => [row ? -Infinity : ["=a", "b|c"]] });
  expect(text.split("\n").slice(0, 2)).toEqual(["rate,'=head,set", `-1.5,'=1+1,"'=a|""b|c"""`]);
  const rest = ["-2e-3,'@A1", "+3,'-2+3", "4,' +cmd", "5,-", '6,"a;=b"'];
  expect(text.split("\n").slice(2, -1)).toEqual(rest.map((line) => `${line},-Infinity`));
});

test("semicolons and decimal commas are kept", async () => {
  const table = await read([file("id;rate\na;-1,5\n")], { decimal: "comma" });
  expect(await write(table)).toBe('id;rate;half\na;"-1,5";"0,5"\n');
  expect(await write(table, "out.jsonl")).toBe('{"id":"a","rate":-1.5,"half":0.5}\n');
});

test("JSON Lines keeps ids as text, and spells infinity", async () => {
  const added = { names: ["upper", "set"], at: () => [Infinity, ["a"]] };
  const text = await write(await read([file("id,hex,gap,rate\n007,12E3,,1.5\n")]), "out.jsonl", added);
  expect(JSON.parse(text)).toEqual({ id: "007", hex: "12E3", gap: null, rate: 1.5, upper: "Infinity", set: ["a"] });
});

test("Parquet's times and long ids lose no digits", async () => {
  const text = await write(await read([fixture("zstd.parquet")], { where: ["rate=-2"] }), "out.tsv");
  expect(text.split("\n")[1]).toBe("1152921504606846977\t2020-01-02T03:04:05.000001\t-2\tdog\t0.25\t0.75\t0.5");
});

test("rows of arrays are numbered", async () => {
  expect(await write(await readTable([], { grid: { columns: fixture("f4.npy"), as: "numbers" } }))).toBe(
    "row,half\n1,0.5\n2,1.5\n",
  );
});

test("a file that grew since it was read is refused", async () => {
  const path = file("id,rate\na,1\n");
  const table = await read([path]);
  appendFileSync(path, "b,2\n");
  await expect(write(table)).rejects.toThrow(/changed meanwhile/);
});
