import { estimateMean, Random } from "@cc/core";
import { expect, test } from "vitest";
import { expectMean } from "#testing";
import { drawSensedEvents, eventRates } from "./event-sensor.js";

const random = new Random(1);
const frames = Array.from({ length: 1500 }, () => drawSensedEvents(random));
const count = (events) => events.reduce((sum, event) => sum + event, 0);
const during = ({ events, onset }) => count(events.subarray(35 * onset, 35 * (onset + 40)));

test("events come at the rates that the change detector assumes", () => {
  expectMean(estimateMean(frames.map((frame) => during(frame) / (35 * 40))), eventRates.signal);
  expectMean(estimateMean(frames.map((frame) => (count(frame.events) - during(frame)) / (35 * 20))), eventRates.noise);
});

test("every digit appears, at every step that leaves it room", () => {
  expect(new Set(frames.map(({ label }) => label)).size).toBe(10);
  expect(new Set(frames.map(({ onset }) => onset))).toEqual(new Set(Array(21).keys()));
});
