import { expect, test } from "vitest";
import { findingsOf } from "./findings.js";

const row = (model, method, coverage, meanSize, provenCoverage) => ({
  ...{ model, method, coverage, meanSize, provenCoverage },
  ...{ pilots: 20, coverageError: 0.01, meanSizeError: 0.05 },
});
const findings = (...rows) => findingsOf(rows, { alpha: 0.1, order: 8, trials: 20 }).join("\n");

test("the winner is whichever proven method has the smallest sets, and a smaller unproven one is not hidden", () => {
  const rows = [row("a", "split", 0.91, 3, 0.9), row("b", "k-fold", 0.92, 2.5, 0.64)];
  expect(findings(...rows)).toMatch(/from a \(split\): 3.00 of 8.* Without that proof, b \(k-fold\) .* 2.50/);
  expect(findings(...rows, row("b", "full", 0.9, 2, 0.9))).toMatch(
    /from b \(full\): 2.00 .* a \(split\), needs 3.00.\n/,
  );
  expect(findings(...rows)).toContain("covers 92.0% here, but proves only 64%");
});

test("the naive sets are blamed only when they fall short by more than their error", () => {
  expect(findings(row("a", "naive", 0.7, 2, null))).toContain("clearly short of 90% in 1 of 1 cases");
  expect(findings(row("a", "naive", 0.89, 2, null))).not.toContain("short");
});

test("full sets win nothing", () => {
  expect(findings(row("a", "split", 1, 8, 0.9))).toMatch(/^Sets hold all 8 symbols.* split at 20 pilots.$/);
});

test("coverage far below its proof comes first, as a warning", () => {
  expect(findings(row("a", "full", 0.6, 1, 0.9))).toMatch(/^Warning: a \(full, 20 pilots\) covers 60.0/);
  expect(findings(row("a", "full", 0.88, 1, 0.9))).not.toContain("Warning");
});
