import { psk } from "@cc/wireless";
import { expect, test } from "vitest";
import { scratchFiles } from "../../test/helpers.js";
import { readRecording } from "./recording.js";
import { columnDefaults } from "./settings.js";

const write = scratchFiles();
const head = "label,tx_i,tx_q,rx_i,rx_q\n";
const read = async (text, options = {}) =>
  (await readRecording(write("csv", text), { ...columnDefaults, ...options })).recording;

test("the constellation comes from the symbols as sent, whatever the labels and columns are called", async () => {
  const recording = await read(`${head}7,1,0,2.1,0.1\n3,-1,0,-1.9,0\n7,1.0000001,0,2,0\n`);
  expect([...recording.constellation.data]).toEqual([-1, 0, 1, 0]);
  expect([...recording.labels]).toEqual([1, 0, 1]);
  expect([...recording.received.data]).toEqual([2.1, 0.1, -1.9, 0, 2, 0]);
  const renamed = "bit,a,b,x,y\none,1,0,2.1,0.1\nzero,-1,0,-1.9,0\none,1,0,2,0\n";
  expect(await read(renamed, { label: "bit", sent: "a,b", received: "x,y" })).toEqual(recording);
});

test("labels can number a standard constellation instead", async () => {
  const recording = await read("label,rx_i,rx_q\n3,0,-1\n0,1,0\n", { sent: psk(4) });
  expect([...recording.labels]).toEqual([3, 0]);
  expect(recording.constellation).toEqual(psk(4));
});

test.each([
  [
    `${head}0,1,0,1,0\n1,-1,0,1,0\n0,0,1,1,0\n`,
    {},
    /line 4, column "label" is "0", sent here as \(0, 1\) but earlier as \(1, 0\)/,
  ],
  [`${head}0,1,0,1,0\n1,1,0,1,0\n`, {}, /line 3.* also the point of "0"/],
  [`${head}0,1,0,1,0\n`, {}, /2 to 1024 different labels, but it has 1/],
  [`${head}0,1,0,1,0\n1,-1,0,NaN,0\n`, {}, /line 3, column "rx_i"/],
  [`${head}0,1,0,1,0\n1,-1,0,1,0\n`, { received: "rx_i" }, /received must name two columns/],
  [`${head}0,1,0,1,0\n4,-1,0,1,0\n`, { sent: psk(4) }, /line 3.* is "4", but the constellation's labels are 0 to 3/],
  ["label,rx_i,rx_q\n0,1,0\n", {}, /--sent, or give --constellation/],
])("a faulty table is refused with its place (%#)", async (text, options, message) => {
  await expect(read(text, options)).rejects.toThrow(message);
});
