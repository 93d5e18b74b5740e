import { load, Random } from "@cc/core";
import { controlRisk, falseNegativeRate, loaders } from "@cc/risk-control";
import { expect, test } from "vitest";
import { upTo } from "#testing";
import { checkRiskDrift } from "../src/risk/drift.js";
import { headerThresholds } from "../src/risk/header-thresholds.js";
import { csv, sandbox, shuffled } from "./sandbox.js";

const grid = [20, 16, 17, 18, 19];
const header = grid.map((threshold) => `loss_${threshold}`).join();
const misses = (score) => grid.map((threshold) => +(score > threshold));
const log = csv(header, 19, (row) => misses(shuffled(row)));
const risk = "risk a.csv --losses loss_*";

function noisy(rows, scoreOf = (draw) => draw) {
  const random = new Random(1);
  return upTo(rows).map((row) => misses(20 * scoreOf(random.uniform(), row / rows)));
}
const table = (losses) => csv(header, losses.length, (row) => losses[row]);

test("the miss indicator gives the conformal threshold, whatever the order of the columns", () => {
  const box = sandbox({ "a.csv": log });
  const { threshold, rows, guarantee } = box.json(`${risk} --out b.csv --report b.html`);
  expect([threshold, rows, guarantee.kind]).toEqual([18, 19, "marginal"]);
  expect(box.lines("b.csv").slice(0, 2)).toEqual([`${header},threshold,incurred_loss`, "0,0,0,0,0,18,0"]);
  expect(box.read("b.html")).toContain("<svg");
  expect(box.run(`${risk} --alpha 0.01`).stdout).toContain("99 are needed, and there are 19");
  expect(box.json("risk a.csv --losses loss_16,loss_17")).toMatchObject({ threshold: "Infinity", risk: null });
});

test("the held-out loss is near alpha, and --delta gives what the library does", () => {
  const losses = noisy(2000);
  const box = sandbox({ "a.csv": table(losses), "t.csv": log });
  const plain = box.json(`${risk} --alpha 0.12`);
  expect(plain).toMatchObject({ threshold: 18, drift: { drifts: false }, heldOut: { on: "splits" } });
  expect(Math.abs(plain.risk - 0.1)).toBeLessThan(3 * plain.riskError);
  const options = { alpha: 0.5, delta: 0.05, tail: 0.25, seed: 4 };
  const { threshold, guarantee } = controlRisk({ losses, thresholds: grid }, options);
  const confident = box.json(`${risk} --alpha 0.5 --delta 0.05 --tail 0.25 --seed 4 --test t.csv`);
  expect(confident).toMatchObject({ threshold, guarantee });
  expect(confident.tailRisk).toBeCloseTo((19 - threshold) / 19 / 0.25, 12);
});

test("an episode or a block is one sample", () => {
  const box = sandbox({ "a.csv": csv(`run,${header}`, 57, (row) => [row % 19, ...misses(shuffled(row % 19))]) });
  expect(box.json(`${risk} --episode run`)).toMatchObject({ threshold: 18, samples: 19, drift: null });
  expect(box.json(`${risk} --block 10`)).toMatchObject({ threshold: "Infinity", guarantee: { samplesNeeded: 9 } });
});

test("a loss that rises along the table withdraws the guarantee, also from the saved file", () => {
  const box = sandbox({ "a.csv": table(noisy(600, (draw, time) => draw * (0.8 + 0.2 * Math.round(time)))) });
  const { guarantee } = box.json(`${risk} --save s.json`);
  expect(guarantee).toMatchObject({ kind: "none", statement: expect.stringContaining("conformal track") });
  expect(box.json("apply s.json a.csv").guarantee).toEqual(guarantee);
  expect(box.json(`${risk} --delta 0.1`).guarantee.kind).toBe("none");
  expect(box.json(`${risk} --independent`).guarantee.kind).toBe("marginal");
  expect(box.json(`${risk} --block 5`).guarantee.statement).toMatch(/the blocks are not exchangeable/);
});

test("too large a loss on new rows withdraws the guarantee", () => {
  const box = sandbox({ "a.csv": table(noisy(400)), "far.csv": table(noisy(200, (draw) => 0.8 + draw / 5)) });
  const withdrawn = { shortfall: { significant: true, samples: 100 }, guarantee: { kind: "none" } };
  expect(box.json(`${risk} --alpha 0.12 --block 2 --test far.csv`)).toMatchObject(withdrawn);
  box.json(`${risk} --alpha 0.12 --block 2 --save s.json`);
  expect(box.json("apply s.json far.csv --save t.json")).toMatchObject(withdrawn);
  expect(load(box.read("t.json"), loaders).guarantee.kind).toBe("none");
  expect(box.json("apply s.json a.csv").guarantee.kind).toBe("marginal");
});

test("the threshold is printed in full", () => {
  const box = sandbox({ "a.csv": csv("loss_0,loss_0.33333333333", 19, () => "1,0") });
  expect(box.run(risk).stdout).toContain("The threshold is 0.33333333333.");
});

test("the check for drift keeps its rate of false alarms", () => {
  const random = new Random(2);
  const calibrate = ({ losses }) => controlRisk({ losses, thresholds: grid }, { alpha: 0.1 });
  const pValues = upTo(1500).map(() => {
    const values = Float64Array.from(upTo(100).flatMap(() => misses(20 * random.uniform())));
    const data = { losses: { data: values, rows: 100, columns: 5 } };
    return checkRiskDrift(calibrate, { data, rows: 100, thresholds: grid }, calibrate(data).threshold, {}).pValue;
  });
  expect(pValues.filter((p) => p <= 0.005).length).toBeLessThanOrEqual(0.005 * 1500);
  expect(pValues.filter((p) => p <= 0.2).length).toBeGreaterThan(0.02 * 1500);
});

test("apply needs no flags, measures where losses are given, and takes another level", () => {
  const box = sandbox({
    "a.csv": csv("lo,hi", 19, () => "40,5"),
    "new.csv": "HI,lo\n2,9\n,\n4,9\n",
    "bare.csv": "id\n1\n",
    "bad.csv": "lo,hi\n,\n51,0\n",
  });
  box.json("risk a.csv --losses * --thresholds -1,2.5 --alpha 8 --bound 50 --save s.json");
  expect(box.json("apply s.json new.csv --out b.csv")).toMatchObject({ threshold: 2.5, risk: 3, rowsWithTruth: 2 });
  expect(box.lines("b.csv")[1]).toBe("2,9,2.5,2");
  expect(box.json("apply s.json bare.csv --alpha 45 --report b.html")).toMatchObject({ threshold: -1, risk: null });
  box.refuses("apply s.json bad.csv", /bad.csv, line 3, column "lo" is 51/);
  box.refuses("apply s.json", /table of new rows/);
  box.refuses("apply s.json new.csv --alpha 50", /--alpha is 50/);
  box.refuses("apply s.json new.csv --target y", /take no --target/);
  expect(load(box.read("s.json"), loaders).threshold).toBe(2.5);
});

test("apply makes sets from scores, with a threshold that the library saved", () => {
  const loss = falseNegativeRate({ scores: [[0.2, 0.5]], positives: [[1, 1]] });
  const box = sandbox({
    "s.json": JSON.stringify(controlRisk({ loss }, { alpha: 0.5 })),
    "a.csv": "s_x,s_y\n0.6,0.5\n",
  });
  expect(box.json("apply s.json a.csv --scores s_* --out b.jsonl").meanSize).toBe(1);
  expect(JSON.parse(box.read("b.jsonl"))).toMatchObject({ threshold: 0.5, set: ["y"], set_size: 1 });
});

test("bad losses and flags are refused by their place", () => {
  const box = sandbox({ "a.csv": log, "rise.csv": "l_1,l_2\n0,0\n0.1,0.3\n", "big.csv": "l_1,l_2\n7,0\n" });
  box.refuses("risk rise.csv --losses l_* --out b.csv", /line 3, column "l_2" rises .*conformal select.*needs none/);
  box.refuses("risk big.csv --losses l_*", /line 2, column "l_1" is 7.*--bound/);
  box.refuses("risk a.csv", /--losses/);
  box.refuses(`${risk} --tail 0.1`, /--tail needs --delta/);
  box.refuses(`${risk} --alpha 10`, /--alpha is 10/);
  box.refuses(`${risk} --thresholds 1,2`, /2 values, but --losses names 5/);
  box.refuses("risk a.csv --losses loss_16,loss_17 --episode LOSS_16", /--losses and --episode both read/);
  box.refuses(`${risk} --test a.csv`, /given twice/);
});

const read = (names, start = "") => headerThresholds({ names, stems: names.map((name) => name.slice(start.length)) });

test.each([
  [
    ["loss_0.25", "LOSS_1e-3", "loss_-2", "loss_.5", "loss_0,75", "loss_Inf"],
    "",
    [0.25, 0.001, -2, 0.5, 0.75, Infinity],
  ],
  [["loss.5", "loss.0.5"], "", [5, 0.5]],
  [["t-1", "t0"], "", [-1, 0]],
  [["loss-1", "loss-2"], "loss-", [1, 2]],
  [["loss_10", "loss_15"], "loss_1", [10, 15]],
  [["run2_10", "run2_15"], "run2_", [10, 15]],
  [["-1", "-2"], "", [-1, -2]],
])("the headers %j, matched after %j, end in %j", (names, start, thresholds) => {
  expect(read(names, start)).toEqual(thresholds);
});

test.each([
  [["loss_1", "loss_total"], /does not end in a threshold/],
  [["loss_1", "loss_old_2"], /differ in more than a final number/],
  [["loss_0_1", "loss_0_25"], /unclear where the threshold begins/],
  [["loss-1", "loss-2"], /minus sign or a hyphen/],
])("the headers %j are refused", (names, message) => {
  expect(() => read(names)).toThrow(message);
});
