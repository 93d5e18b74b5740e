import { estimateMean, toMatrix } from "@cc/core";
import { psk } from "@cc/wireless";
import { expect, test } from "vitest";
import { expectMean } from "#testing";
import { scratchFiles } from "../../test/helpers.js";
import { drawSymbols } from "./symbols.js";

const write = scratchFiles();
const simulation = { constellation: psk(4), simulator: "iq-imbalance", snrDb: 8 };
const rows = Array.from({ length: 10 }, (_, row) => row);
const recording = {
  constellation: psk(4),
  received: toMatrix(
    rows.map((row) => [row, 0]),
    "received",
  ),
  labels: Int32Array.from(rows, (row) => row % 4),
};
const rowsOf = ({ received }) => Array.from(received.data.filter((_, at) => at % 2 === 0));

test.each([simulation, recording])("fewer pilots are the start of more, with the same payload", async (source) => {
  const few = await drawSymbols(source, { pilots: 3, payload: 4 }, 5);
  const more = await drawSymbols(source, { pilots: 6, payload: 4 }, 5);
  expect(few.payload).toEqual(more.payload);
  expect(few.pilots.received.data).toEqual(more.pilots.received.data.slice(0, 6));
  expect(await drawSymbols(source, { pilots: 3, payload: 4 }, 6)).not.toEqual(few);
});

test("measured symbols are drawn without overlap, with their labels, and each as likely in any place", async () => {
  const draws = [];
  for (let seed = 0; seed < 2000; seed++) {
    const { pilots, payload } = await drawSymbols(recording, { pilots: 6, payload: 4 }, seed);
    const order = [...rowsOf(payload), ...rowsOf(pilots)];
    expect(order.toSorted()).toEqual(rows);
    expect([...payload.labels, ...pilots.labels]).toEqual(order.map((row) => row % 4));
    draws.push(order);
  }
  for (const place of [0, 4, 9]) expectMean(estimateMean(draws.map((order) => order[place])), 4.5);
});

const simulate = (drawChannel) => {
  const simulator = write("mjs", `export default { name: "mine", drawChannel: ${drawChannel} };`);
  return drawSymbols({ ...simulation, simulator }, { pilots: 2, payload: 3 }, 0);
};

test("a researcher's simulator gets the link and the labels", async () => {
  const { payload } = await simulate("({ snrDb }) => (labels) => Array.from(labels, (label) => [label, snrDb])");
  expect([...payload.received.data]).toEqual([...payload.labels].flatMap((label) => [label, 8]));
});

test.each([
  ["() => 1", /"mine" failed: drawChannel must return a function/],
  ["() => () => [[0, 0]]", /"mine" failed: the channel's output has 1 rows of 2. Return 3 rows of 2/],
  ["() => (labels) => Array.from(labels, () => [0, NaN])", /row 0, column 1 is NaN/],
])("the simulator %s is refused", async (drawChannel, message) => {
  await expect(simulate(drawChannel)).rejects.toThrow(message);
});
