import { expect, test } from "vitest";
import { file } from "../test/files.js";
import { readTable } from "./index.js";

const read = async (text, requests) => (await readTable([file(text, "a.jsonl")], requests)).columns;
const p = { columns: "p", as: "numbers" };

test("lists and objects become columns", async () => {
  expect((await read('{"p": [0.75, 0.25]}\r\n{"p": [1, 0]}', { p })).p).toMatchObject({
    stems: ["0", "1"],
    data: Float64Array.of(0.75, 0.25, 1, 0),
  });
  expect((await read('{"p": {"cat": 1, "dog": 2}}\n{"p": {"dog": 4, "cat": 3}}', { p })).p).toMatchObject({
    stems: ["cat", "dog"],
    data: Float64Array.of(1, 2, 3, 4),
  });
});

test("long ids stay apart, and text that looks like them is left alone", async () => {
  const text = '{"id": 9007199254740993}\n{"id": 9007199254740992}\n{"id": "a: NaN"}';
  expect((await read(text, { id: { columns: "id", as: "text" } })).id.values).toEqual([
    "9007199254740993",
    "9007199254740992",
    "a: NaN",
  ]);
});

test.each([
  ['{"p": 1}\n{"p": null}', /line 2, column "p" is missing/],
  ['{"p": 1}\n{"q": 1}', /line 2, column "p" is missing/],
  ['{"p": NaN}', /line 1, column "p" is missing/],
  ['{"p": [1, 2]}\n{"p": [1]}', /line 2, column "p.1" is missing/],
  [`${'{"p": [1, 2]}\n'.repeat(1500)}{"p": [1, 2, 3]}`, /"p.2" only in later rows/],
  ['{"p": 1}\n{"p": ', /line 2 is not a JSON object/],
  ['[{"p": 1}]', /one whole object on each line/],
])("a bad record is named: case %#", async (text, message) => {
  await expect(read(text, { p })).rejects.toThrow(message);
});
