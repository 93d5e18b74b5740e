import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { file, fixture } from "../test/files.js";
import { readArray, readTable } from "./index.js";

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

test.each([
  ["False", [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]],
  ["True", [0, 6, 2, 8, 4, 10, 1, 7, 3, 9, 5, 11]],
])("reads three dimensions in row-major order when fortran_order is %s", async (fortran, stored) => {
  const header = `{'descr': '|u1', 'fortran_order': ${fortran}, 'shape': (2, 3, 2), }\n`;
  const content = Buffer.from([
    0x93,
    ...Buffer.from("NUMPY"),
    1,
    0,
    header.length,
    0,
    ...Buffer.from(header),
    ...stored,
  ]);
  expect(await readArray(file(content, "a.npy"))).toEqual({ shape: [2, 3, 2], data: Float64Array.from(stored).sort() });
});

test("an array of numbers refuses text, and names a file that is missing", async () => {
  await expect(readArray(fixture("names.npy"))).rejects.toThrow(/holds text/);
  await expect(readArray(fixture("absent.npy"))).rejects.toMatchObject({ code: "invalid-file" });
});
