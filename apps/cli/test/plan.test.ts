import { expect, test } from "vitest";
import { csv, sandbox } from "./sandbox.js";

test("99.99% needs 23,025 flawless samples, and more among several candidates", () => {
  const box = sandbox();
  expect(box.json("plan --alpha 0.0001").samples).toBe(23025);
  expect(box.json("plan --target 99.99%")).toMatchObject({ samples: 23025, alpha: 0.0001 });
  expect(box.json("plan --target 0.9999 --candidates 20").samples).toBe(Math.ceil(Math.log(0.005) / Math.log(0.9999)));
  expect(box.run("plan --target 99.99").stdout).toMatch(
    /holds 99.99% of the time[^]*at least 23,025 independent samples/,
  );
});

test("select certifies a log that just keeps the plan, and not one with a violation more", () => {
  const { samples, allowedLosses, power } = sandbox().json("plan --expected 0.05");
  expect(power).toBeGreaterThanOrEqual(0.8);
  const log = (late) => csv("mode,latency", samples, (row) => `a,${row < late ? 20 : 0}`);
  const box = sandbox({ "a.csv": log(allowedLosses), "b.csv": log(allowedLosses + 1) });
  const status = (file) => box.run(`select ${file} --candidate mode --require latency<=10 --independent`).status;
  expect([status("a.csv"), status("b.csv")]).toEqual([0, 3]);
  expect(box.json("plan --expected 0.05 --episodes").samples).toBeGreaterThan(samples);
});

test("a mean needs its range, and a hopeless guess needs infinitely many", () => {
  const box = sandbox();
  box.refuses("plan --require mean(latency)<=10", /unbounded mean/);
  expect(box.json("plan --require mean(latency)<=10 --range latency=0..100").samples).toBe(22);
  expect(box.json("plan --expected 0.2").samples).toBe("Infinity");
  box.refuses("plan --expected 2", /--expected is 2/);
  box.refuses("plan --target 100%", /below 100%/);
});
