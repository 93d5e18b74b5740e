import { Random } from "@cc/core";
import { expect, test, vi } from "vitest";
import { live } from "./live.js";
import { csv, sandbox } from "./sandbox.js";

/** Latencies that exceed 10 in bursts of autocorrelation 0.85, at the rate that `rateAt` gives for each row. */
function latencies(count, rateAt, seed = 1): number[] {
  const random = new Random(seed);
  let late = false;
  return Array.from({ length: count }, (_, row) => {
    if (random.uniform() >= 0.85) late = random.uniform() < rateAt(row);
    return late ? 20 : 10;
  });
}

const rising = latencies(4500, (row) => (row < 3000 ? 0.05 : 0.4));
const logOf = (values, from = 0, to = values.length): string =>
  csv("time,latency", to - from, (row) => `t${from + row + 1},${values[from + row]}`);

/** The JSON of a run that must end with an alarm. */
function alarmed(run, command): Record<string, never> {
  const { status, stdout, stderr } = run(`monitor ${command} --json`);
  expect(status, stderr).toBe(3);
  return JSON.parse(stdout);
}

test("bursts at rate alpha raise no alarm, and it names its detector and what that assumes", () => {
  const { json, run } = sandbox({ "log.csv": logOf(latencies(20_000, () => 0.1)) });
  const result = json("monitor log.csv --require latency<=10");
  expect(result).toMatchObject({
    alarmRow: null,
    alarms: [],
    rows: 20_000,
    guarantee: { kind: "anytime", delta: 0.1 },
  });
  expect(run("monitor log.csv --require latency<=10").stdout).toMatch(/betting on block means.*No alarm.*Bursts last/s);
});

test("a rise gives exit 3 and the alarm's row, counted from 1, with its time", () => {
  const { run, lines, read } = sandbox({ "log.csv": logOf(rising) });
  const { alarmRow, alarms } = alarmed(run, "log.csv --require latency<=10 --time time --out o.csv --report o.html");
  expect(alarmRow).toBeGreaterThan(3000);
  const place = `log.csv, line ${alarmRow + 1}`;
  expect(alarms).toEqual([{ requirement: "latency<=10", row: alarmRow, time: `t${alarmRow}`, place, endRow: null }]);
  const expected = rising.map((value, row) => `t${row + 1},${value},${+(value > 10)},${+(row + 1 >= alarmRow)}`);
  expect(lines("o.csv")).toEqual(["time,latency,violation,alarm", ...expected]);
  expect(read("o.html")).toContain(`(t${alarmRow}; ${place})`);
});

test("each incident is one alarm", () => {
  const { run } = sandbox({ "log.csv": logOf(latencies(12_000, (row) => (row % 6000 < 4000 ? 0.02 : 0.6))) });
  const { alarms } = alarmed(run, "log.csv --require latency<=10");
  expect(alarms.map(({ row, endRow }) => [Math.floor(row / 2000), endRow && Math.floor(endRow / 2000)])).toEqual([
    [2, 3],
    [5, null],
  ]);
});

test("an outage that is the first violation does not hide the next one", () => {
  const isDown = (row): boolean => (row >= 1000 && row < 1600) || (row >= 5000 && row < 5600);
  const { run } = sandbox({ "log.csv": csv("y", 7000, (row) => +isDown(row)) });
  const { alarms, guarantee } = alarmed(run, "log.csv --require y<=0");
  expect(alarms.map(({ row, endRow }) => [isDown(row), endRow !== null && endRow - row < 600])).toEqual([
    [true, true],
    [true, true],
  ]);
  expect(guarantee.kind).toBe("anytime");
});

test("resuming equals an unbroken run, and an alarm that stands keeps exit 3", () => {
  const parts = { "a.csv": logOf(rising, 0, 1234), "b.csv": logOf(rising, 1234), "c.csv": "time,latency\nx,20\n" };
  const { run, json, refuses } = sandbox(parts);
  const whole = alarmed(run, "a.csv b.csv --require latency<=10");
  const command = "--require latency<=10 --state s.json";
  expect(json(`monitor a.csv ${command}`).alarmRow).toBeNull();
  expect(alarmed(run, `b.csv ${command}`)).toEqual({ ...whole, rows: 4500 - 1234, earlierRows: 1234 });
  expect(alarmed(run, `b.csv ${command}`)).toMatchObject({ rows: 0, alarmRow: whole.alarmRow });
  expect(alarmed(run, `c.csv ${command}`)).toMatchObject({ rows: 1, alarmRow: whole.alarmRow });
  refuses("monitor c.csv --require latency<=11 --state s.json", /saved with --require latency<=10/);
});

test("delta is shared among the requirements and the ids, and an alarm names both", () => {
  const broken = latencies(3000, () => 0.6);
  const { run } = sandbox({
    "log.csv": csv("cell,latency,rate", 9000, (t) => `c${t % 3},${t % 3 === 1 ? broken[(t - 1) / 3] : 1},5`),
  });
  const { alarms, requirements } = alarmed(
    run,
    "log.csv --require rate>=5 --require latency<=10 --by cell --delta 0.2",
  );
  expect(alarms).toMatchObject([{ requirement: "latency<=10", id: "c1" }]);
  expect(requirements.map(({ delta }) => +(delta / 0.1).toPrecision(2))).toEqual([
    0.41, 0.41, 0.11, 0.11, 0.057, 0.057,
  ]);
});

test("a missing KPI is an error until --missing says what it is", () => {
  const { run, json, refuses } = sandbox({ "log.csv": csv("t,rate", 2000, (t) => `${t},${t < 1000 ? 9 : "-"}`) });
  refuses("monitor log.csv --require rate>=5", /line 1002, column "rate" is missing.*--missing violation/);
  expect(alarmed(run, "log.csv --require rate>=5 --missing violation").alarmRow).toBeGreaterThan(1000);
  const { requirements } = json("monitor log.csv --require rate>=5 --missing skip");
  expect(requirements).toMatchObject([{ rows: 1000, missing: 1000, measured: 0 }]);
});

test("a mean is watched within its range, from either side", () => {
  const { run, json, refuses } = sandbox({
    "log.csv": csv("t,y", 4000, (t) => `${t},${(t < 2000 ? 20 : 60) + (t % 5)}`),
  });
  expect(alarmed(run, "log.csv --require mean(y)<=30 --range y=10..100").alarmRow).toBeGreaterThan(2000);
  expect(json("monitor log.csv --require mean(y)>=21 --range y=10..100").requirements[0].measured).toBeCloseTo(42, 9);
  refuses("monitor log.csv --require mean(y)<=30 --range y=10..50", /line 2002, column "y" is 60, outside --range/);
  refuses("monitor log.csv", /--require/);
});

test("blocks that are too short for the bursts void the guarantee", () => {
  const { json } = sandbox({ "log.csv": csv("y", 3000, (t) => +(t % 500 >= 459)) });
  expect(json("monitor log.csv --require y<=0")).toMatchObject({
    requirements: [{ block: 200 }],
    guarantee: { kind: "anytime" },
  });
  expect(json("monitor log.csv --require y<=0 --block 50").guarantee.statement).toMatch(/^Withdrawn.*--block 200/);
});

test("on a pipe it tells of an alarm at once", async () => {
  const { child, text, printed, status } = live(sandbox().cwd, "monitor - --require latency<=10");
  child.stdin.write(logOf(rising));
  await printed(4501);
  await vi.waitFor(() => expect(text.stderr).toMatch(/^warning: Alarm at row/));
  child.kill("SIGTERM");
  expect(await status).toBe(3);
});
