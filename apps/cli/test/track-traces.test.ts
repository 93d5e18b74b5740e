import { readdirSync } from "node:fs";
import { readTable } from "@cc/tables";
import { dataFile, hasData } from "#testing";
import { expect, test } from "vitest";
import { sandbox } from "./sandbox.js";

const alpha = 0.1;

/** The last value ± max(q, 0). q moves by 0.1 × the largest absolute change in the last 101 steps × (miss − alpha). */
function baselineScore(values): number {
  const changes = [];
  let [q, total] = [0, 0];
  for (let row = 1; row < values.length; row++) {
    const [half, change] = [Math.max(q, 0), Math.abs(values[row] - values[row - 1])];
    total += 2 * half + (2 / alpha) * Math.max(change - half, 0);
    changes.push(change);
    q += 0.1 * Math.max(...changes.slice(-101)) * (+(change > half) - alpha);
  }
  return total / changes.length;
}

test("the baseline follows its definition", () => {
  // A miss by 10 at width 0, then q = 0.9 and no change, then q = 0.8 and a miss by 1.2.
  expect(baselineScore([0, 10, 10, 8])).toBeCloseTo((200 + 1.8 + 1.6 + 24) / 3, 10);
});

test.skipIf(!hasData).each([
  ["RSRP", 0.93],
  ["DL_bitrate", 0.85],
])(
  "on measured 5G traces, %s is covered with at most %s of the baseline's interval score",
  async (column, most) => {
    const traces = readdirSync(dataFile("ucc_5g"), { recursive: true }).filter((name) => name.endsWith(".csv"));
    let compared = 0;
    for (const trace of traces.map((name) => dataFile("ucc_5g", name))) {
      const values = (await readTable([trace], { y: { columns: column, as: "number" } })).columns.y.data;
      if (values.length <= 1000) continue;
      const { coverage, intervalScore, scoredRows } = sandbox().json(`track --target ${column}`, trace);
      // Both are scored on every row but the first.
      expect(scoredRows).toBe(values.length - 1);
      expect(coverage, trace).toBeGreaterThanOrEqual(0.89);
      expect(intervalScore / baselineScore(values), trace).toBeLessThanOrEqual(most);
      compared++;
    }
    expect(compared).toBe(4);
  },
  60_000,
);
