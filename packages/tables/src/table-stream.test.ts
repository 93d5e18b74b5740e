import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PassThrough, Readable } from "node:stream";
import { setTimeout } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { readTable, RowCopier, TableStream } from "./index.js";

const rate = { columns: "rate", as: "number", allowMissing: true } as const;
const cell = { columns: "cell", as: "text" } as const;

function file(name, text): string {
  const folder = mkdtempSync(join(tmpdir(), "cc-stream-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const byteByByte = (text): Readable => Readable.from(Array.from(Buffer.from(text), (byte) => Buffer.of(byte)));

/** The inputs' rows as text, each with twice its rate added. */
async function copy(inputs, path?, options = {}): Promise<string> {
  const stream = new TableStream([rate], options);
  const copier = new RowCopier(["twice"], options, path);
  let text = "";
  for (const input of inputs) {
    await stream.read(input, {
      begin: (layout) => (text += copier.begin(layout)),
      row: (row) => (text += copier.line(row, [2 * row.numbers[0] || null])),
    });
  }
  return text;
}

test("reads what readTable reads, from a file or from a stream cut anywhere", async () => {
  const text = '\ufeff Cell ;RATE;speed\r\n3.0;1,5;9\r\n;;\r\n"é;";-;7\r\nb;2;-\r\nb;-999;8\r\nb;4;1';
  const options = { decimal: "comma", na: ["-999"], where: ["speed>5"] } as const;
  const path = file("log.csv", text);
  const { columns, notes } = await readTable([path], { rate, cell }, options);
  const expected = Array.from(columns.cell.codes, (code, row) => [columns.rate.data[row], columns.cell.values[code]]);
  expect(expected).toHaveLength(3);
  for (const input of [path, byteByByte(text)]) {
    const rows = [];
    const stream = new TableStream([rate, cell], options);
    await stream.read(input, { row: ({ numbers, texts }) => rows.push([numbers[0], texts[1]]) });
    expect(rows).toEqual(expected);
    if (input === path) expect(stream.notes).toEqual(notes);
  }
});

test.each([
  ["rate,x\n", "1,a\n", "2"],
  ["", '{"rate":1}\n', '{"rate":2'],
])("passes on a row at once, and drops half a row when stopped: %j", async (head, row, half) => {
  const [input, stop, rates] = [new PassThrough(), new AbortController(), []];
  const reading = new TableStream([rate]).read(input, { signal: stop.signal, row: (r) => rates.push(r.numbers[0]) });
  input.write(head + row + half);
  await vi.waitFor(() => expect(rates).toEqual([1]));
  stop.abort();
  await reading;
  expect(rates).toEqual([1]);
});

test("reads no further while the consumer holds it back", async () => {
  const path = file("log.csv", `rate\n${"1234567\n".repeat(100_000)}`);
  let [rows, release] = [0, undefined];
  const held = new Promise<void>((resolve) => (release = resolve));
  const reading = new TableStream([rate]).read(path, { pace: () => held, row: () => rows++ });
  await vi.waitFor(() => expect(rows).toBeGreaterThan(0));
  await setTimeout(50);
  expect(rows).toBeLessThan(10_000);
  release();
  await reading;
  expect(rows).toBe(100_000);
});

test("names the place of a fault", async () => {
  await expect(copy([byteByByte("rate\n1\nfast\n")])).rejects.toThrow(
    'standard input, line 3, column "rate" is "fast"',
  );
  await expect(copy([byteByByte('{"a":1}\n')])).rejects.toThrow(/standard input has no column "rate"/);
  await expect(copy([byteByByte("")])).rejects.toThrow(/has no rows/);
  await expect(copy([byteByByte("t,rate\n1,1\n2,1\nTotal,2\n")])).rejects.toThrow(/ends with totals/);
  await expect(copy(["/no/such.csv"])).rejects.toThrow(/no such file/);
});

test("copies rows in their own format, and keeps text as text", async () => {
  expect(await copy([byteByByte("rate\ttwice\n1\t=x\n-\ty\n")])).toBe("rate\ttwice_input\ttwice\n1\t'=x\t2\n-\ty\t\n");
  expect(await copy([byteByByte("1;a\n")], undefined, { columns: ["rate", "b"] })).toBe("rate;b;twice\n1;a;2\n");
  expect(await copy([byteByByte('{"p":[1,2]}\n{"rate":1}\n{"id":12345678901234567890,"rate":2}\n')])).toBe(
    '{"p":[1,2],"twice":null}\n{"rate":1,"twice":2}\n{"rate":2,"id":12345678901234567890,"twice":4}\n',
  );
});

test("matches later files by name, and refuses a column that the header lacks", async () => {
  const [a, b, c] = [
    file("a.csv", "rate,x\n1,p\n"),
    file("b.jsonl", '{"X":"q","rate":2}'),
    file("c.csv", "y,rate\n0,3"),
  ];
  expect(await copy([a, b], "out.csv")).toBe("rate,x,twice\n1,p,2\n2,q,4\n");
  await expect(copy([a, c], "out.csv")).rejects.toThrow(/c.csv brings the column "y"/);
  expect(await copy([a, c], "out.jsonl")).toContain('{"rate":3,"x":null,"y":0,"twice":6}');
});
