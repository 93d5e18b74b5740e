import { expect, test } from "vitest";
import { file, fixture } from "../test/files.js";
import { readTable } from "./index.js";

test.each(["snappy", "zstd", "gzip"])("reads lists, names and long ids across row groups, in %s", async (codec) => {
  const { columns } = await readTable([fixture(`${codec}.parquet`)], {
    p: { columns: "p", as: "numbers" },
    label: { columns: "label", as: "text" },
    id: { columns: "id", as: "text" },
  });
  expect([...columns.p.data]).toEqual([0, 1, 0.25, 0.75, 0.5, 0.5, 0.75, 0.25, 1, 0]);
  expect(columns.label).toMatchObject({ values: ["cat", "dog"], codes: Int32Array.of(0, 1, 0, 0, 1) });
  expect(columns.id.values[4]).toBe(String(2n ** 60n + 4n));
});

test("a null is missing, not 0", async () => {
  const read = (where) =>
    readTable([fixture("snappy.parquet")], { rate: { columns: "rate", as: "number" } }, { where });
  await expect(read([])).rejects.toThrow(/row 3, column "rate" is missing/);
  expect([...(await read(["rate!="])).columns.rate.data]).toEqual([1.5, -2, 4, 5]);
});

test("another kind of file is refused", async () => {
  await expect(readTable([file("rate\n1\n2\n3\n", "a.parquet")], {})).rejects.toThrow(/cannot be read as Parquet/);
});
