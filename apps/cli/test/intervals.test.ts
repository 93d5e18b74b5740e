import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { dataFile, hasData } from "#testing";
import { csv, sandbox, shuffled } from "./sandbox.js";

const log = csv("rate,guess,low,high,spread", 19, (row) => `${100 + shuffled(row)},100,90,110,2`);
const intervals = "intervals a.csv --target rate --prediction guess";

test("the threshold is the exact rank, and --out adds the ends", () => {
  const box = sandbox({ "a.csv": log });
  const result = box.json(`${intervals} --out b.csv`);
  expect(result).toMatchObject({ threshold: 18, rows: 19, score: "absolute", heldOut: { on: "splits", rows: 19 } });
  for (const key of ["coverage", "coverageError", "meanWidth", "meanWidthError"])
    expect(result[key]).toBeGreaterThan(0);
  expect(box.lines("b.csv").slice(0, 2)).toEqual([
    "rate,guess,low,high,spread,rate_lower,rate_upper",
    "101,100,90,110,2,82,118",
  ]);
  expect(box.run(intervals).stdout).toMatch(/runs from guess - 18 to guess \+ 18[^]*Guarantee: [^]*random splits +19/);
});

test("the score follows the columns", () => {
  const box = sandbox({ "a.csv": log });
  expect(box.json(`${intervals} --scale spread`)).toMatchObject({ threshold: 9, score: "normalized" });
  expect(box.json("intervals a.csv --target rate --lower low --upper high")).toMatchObject({
    threshold: 8,
    score: "cqr",
  });
  expect(box.json(`${intervals} --score signed --alpha 0.2`).margins).toEqual({ below: -2, above: 18 });
  box.refuses(`${intervals} --score cqr`, /--score is "cqr", which takes --lower and --upper/);
});

test("too few rows give unbounded intervals", () => {
  const box = sandbox({ "a.csv": "rate,guess\n1,2\n" });
  const result = box.json(`${intervals} --out b.csv --report b.html`);
  expect(result).toMatchObject({ threshold: "Infinity", meanWidth: "Infinity", guarantee: { samplesNeeded: 9 } });
  expect(box.lines("b.csv")[1]).toBe("1,2,-Infinity,Infinity");
});

test("episodes and blocks are the samples", () => {
  const runs = csv("run,rate,guess", 190, (row) => `0${Math.floor(row / 10)},${shuffled(Math.floor(row / 10))},0`);
  const box = sandbox({ "a.csv": runs, "b.csv": runs });
  const expected = { threshold: 18, rows: 190, samples: 19, guarantee: { samples: 19 } };
  expect(box.json(`${intervals} --episode run`)).toMatchObject({ ...expected, drift: null });
  expect(box.json(`${intervals} --block 10`)).toMatchObject(expected);
  expect(box.json(`${intervals} b.csv --block 150`).guarantee).toMatchObject({ samples: 4, samplesNeeded: 9 });
  box.refuses(`${intervals} --block 10 --independent`, /cannot be used with/);
});

test.each(["", " --episode run", " --block 4", " --independent"])(
  "a shortfall on --test withdraws the guarantee%s",
  (flag) => {
    const runs = (scale) => csv("run,rate,guess", 152, (row) => `${row >> 2},${scale * shuffled(row >> 2)},0`);
    const box = sandbox({ "a.csv": runs(1), "same.csv": runs(1), "far.csv": runs(5) });
    const { shortfall, guarantee } = box.json(`${intervals}${flag} --test far.csv --save s.json`);
    expect([shortfall.significant, guarantee.kind]).toEqual([true, "none"]);
    expect(JSON.parse(box.read("s.json")).state.withdrawn).toBe(guarantee.statement);
    expect(box.json(`${intervals}${flag} --test same.csv`).guarantee.kind).toBe("marginal");
  },
);

test("blocks do not hide a drift", () => {
  const box = sandbox({ "a.csv": csv("rate,guess", 380, (row) => `${shuffled(row) * (row < 190 ? 1 : 2)},0`) });
  expect(box.json(`${intervals} --block 10`).guarantee.statement).toMatch(/the blocks are not exchangeable/);
  expect(box.run(`${intervals} --block 40`).stdout).toMatch(/Drift was not checked/);
});

test("the printed ends are rounded outwards", () => {
  const box = sandbox({ "a.csv": csv("rate,guess", 19, () => `${1 / 3},0`) });
  expect(box.run(intervals).stdout).toMatch(/guess - 0.333334 to guess \+ 0.333334/);
  expect(box.run(`${intervals} --score signed`).stdout).toMatch(/guess \+ 0.333333 to guess \+ 0.333334/);
});

test("the options for reading reach the table", () => {
  const box = sandbox({ "a.csv": `export\n${"1,5;0\n".repeat(9)}-999;0\n` });
  const flags = "--skip-rows 1 --columns rate,guess --decimal comma --separator ; --na -999";
  expect(box.json(`${intervals} ${flags} --where rate!=`)).toMatchObject({ threshold: 1.5, rows: 9 });
  box.refuses(`${intervals} ${flags}`, /line 11, column "rate" is missing/);
});

test("a report is one page with figures, in which a column's name stays text", () => {
  const box = sandbox({ "a.csv": log.replace("rate", "<script>") });
  box.json("intervals a.csv --target <script> --prediction guess --report b.html");
  expect(box.read("b.html")).toMatch(/<svg/);
  expect(box.read("b.html")).not.toMatch(/<script/);
});

test.each([
  ["--alpha 1", /--alpha.*strictly between 0 and 1/],
  ["--alpha 10%", /--alpha.*strictly between 0 and 1/],
  ["--scale sprad", /no column "sprad" \(for --scale\).*"spread"/],
  ["--scale zero", /a\.csv, line 2, column "zero" is 0, but a scale/],
  ["--prediction RATE", /--target and --prediction both read the column "rate"/],
  ["--scale Rate", /--target and --scale both read/],
  ["--out a.csv", /also an input/],
  ["--out b.xlsx", /\.csv, \.tsv or \.jsonl/],
  ["--save a.csv", /must end in \.json/],
  ["--out b.csv --save none/b.json", /Cannot write none\/b\.json/],
])("%s is refused", (flags, message) => {
  sandbox({ "a.csv": "rate,guess,spread,zero\n1,2,3,0\n" }).refuses(`${intervals} ${flags}`, message);
});

test.skipIf(!hasData)("the guarantee is withdrawn on a 5G trace that random splits would pass", () => {
  const [header, ...rows] = readFileSync(dataFile("ucc_5g/Download/Driving/B_2020.02.14_07.29.00.csv"), "utf8")
    .trim()
    .split(/\r?\n/);
  const column = header.split(",").indexOf("DL_bitrate");
  const box = sandbox({
    "a.csv": csv(`${header},last`, rows.length - 1, (row) => `${rows[row + 1]},${rows[row].split(",")[column]}`),
  });
  expect(box.json("intervals a.csv --target DL_bitrate --prediction last")).toMatchObject({
    coverage: expect.closeTo(0.9, 2),
    drift: { drifts: true, coverage: expect.closeTo(0.79, 2) },
    guarantee: { kind: "none" },
  });
  for (const block of [2, 10]) {
    expect(box.json(`intervals a.csv --target DL_bitrate --prediction last --block ${block}`).guarantee.kind).toBe(
      "none",
    );
  }
});
