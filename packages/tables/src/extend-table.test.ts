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
  expect(text.split("\n")[1]).toBe('1152921504606846977\t2020-01-02T03:04:05.000001\t-2\tdog\t"[0.25,0.75]"\t0.5');
});

test("records are copied whole, also fields that first come far down", async () => {
  const first = '{"id":12345678901234567890,"rate":1.10,"tags":[],"meta":{"a": [1, {}], "b":"},\\":"},"v":"1.10"';
  const last = '{"rate":2,"tags":["x",null],"late":{"code":7},"none":null';
  const table = await read([file(`${`${first}}\n`.repeat(1200)}${last},"nan":NaN}`, "a.jsonl")]);
  const records = (await write(table, "out.jsonl")).split("\n");
  expect([records[0], records[1200]]).toEqual([`${first},"half":0.5}`, `${last},"nan":"NaN","half":1200.5}`]);

  const columns = ["id", "tags", "meta", "late"].map((name) => [
    name,
    { columns: name, as: "text", allowMissing: true },
  ]);
  const copy = await readTable([file(await write(table))], Object.fromEntries(columns));
  expect(Object.values(copy.columns).map(({ values }) => values)).toEqual([
    ["12345678901234567890"],
    ["[]", '["x",null]'],
    ['{"a": [1, {}], "b":"},\\":"}'],
    ['{"code":7}'],
  ]);
});

test("a string in a record cannot become a formula", async () => {
  expect(await write(await read([file('{"rate":-1,"note":"\\u003d1+1"}', "a.jsonl")]))).toContain("-1,'=1+1,0.5");
});

test("Parquet's lists, objects, bytes and decimals are copied whole", async () => {
  const records = (await write(await read([fixture("nested.parquet")]), "out.jsonl")).split("\n");
  expect([records[0], records[1200]]).toEqual([
    '{"rate":1,"cells":[],"alarm":null,"raw":"ff00","cost":0.01,"half":0.5}',
    '{"rate":1,"cells":[1,1152921504606846977],"alarm":{"level":"NaN"},"raw":"ff00","cost":-12345678901234567890.12,"half":1200.5}',
  ]);
});

test("what a copy cannot hold is refused", async () => {
  await expect(write(await read([fixture("decimals.parquet")]))).rejects.toThrow(/15 digits inside "costs"/);
  await expect(write(await read([file('{"rate":1,"a":1,"a":2}', "a.jsonl")]))).rejects.toThrow(/line 1 .* "a" twice/);
  await expect(write(await read([file("rate,a,a\n1,2,3\n")]), "out.jsonl")).rejects.toThrow(
    /Two columns are named "a"/,
  );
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
