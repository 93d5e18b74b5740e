import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { file, fixture } from "../test/files.js";
import { readTable } from "./index.js";

const read = async (path, as = "numbers") => (await readTable([], { values: { columns: path, as } })).columns.values;

test.each(["i1", "u1", "i2", "u2", "i4", "u4", "i8", "u8", "f2", "f4", "f8"])("reads the dtype %s", async (code) => {
  expect(await read(fixture(`${code}.npy`))).toMatchObject({ rows: 2, data: Float64Array.of(1, 2, 3, 4, 5, 100) });
});

test("reads big-endian values in Fortran order", async () => {
  expect([...(await read(fixture("big-endian-fortran.npy"))).data]).toEqual([-0.5, -1, -1.5, -2, -2.5, -50]);
});

test("reads names and truth values", async () => {
  expect((await read(fixture("names.npy"), "text")).values).toEqual(["cat", "żółw 🐢"]);
  expect((await read(fixture("bytes.npy"), "text")).values).toEqual(["cat", "turtle"]);
  expect([...(await read(fixture("bool.npy"))).data]).toEqual([1, 0]);
});

test("is a table when its columns are named", async () => {
  const table = await readTable(
    [fixture("i4.npy")],
    { c: { columns: "c", as: "number" } },
    { columns: ["a", "b", "c"] },
  );
  expect([...table.columns.c.data]).toEqual([3, 100]);
});

test.each([
  ["gap.npy", /row 2, column "0" is missing/],
  ["complex.npy", /dtype '<c16'.*a\.real/],
  ["objects.npy", /dtype '\|O'.*astype/],
  ["cube.npy", /shape \(2, 2, 2\)/],
])("refuses %s", async (name, message) => {
  await expect(read(fixture(name))).rejects.toThrow(message);
});

test("refuses a file that is cut short anywhere", async () => {
  const whole = readFileSync(fixture("f8.npy"));
  for (let length = 0; length < whole.length; length += 8) {
    await expect(read(file(whole.subarray(0, length), "a.npy"))).rejects.toMatchObject({ code: "invalid-file" });
  }
});
