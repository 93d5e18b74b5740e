import { Random } from "@cc/core";
import { expect, test } from "vitest";
import { countSlots, listSlots, toSlotPattern } from "./frame.js";
import { reserveSlots, unservedPackets } from "./reserve-slots.js";

/** Tries every way to give packets their own slots. */
function mostServed([packet, ...others], free, latency) {
  if (packet === undefined) return 0;
  const usable = free.filter((slot) => slot >= packet && slot <= packet + latency);
  const without = (slot) => free.filter((other) => other !== slot);
  return Math.max(
    mostServed(others, free, latency),
    ...usable.map((slot) => 1 + mostServed(others, without(slot), latency)),
  );
}
const serves = (packets, reserved, latency) =>
  mostServed(listSlots(packets), listSlots(reserved), latency) === countSlots(packets);

test.each([0, 1, 2, 5])("at latency %i the matching serves as many as brute force, in every 6-slot case", (latency) => {
  const wrong = [];
  for (let packets = 0; packets < 64; packets++) {
    for (let reserved = 0; reserved < 64; reserved++) {
      const left = unservedPackets(packets, reserved, { slots: 6, latency });
      const best = mostServed(listSlots(packets), listSlots(reserved), latency);
      if (left & ~packets || countSlots(packets ^ left) !== best || !serves(packets ^ left, reserved, latency)) {
        wrong.push([packets, reserved]);
      }
    }
  }
  expect(wrong).toEqual([]);
});

test.each([0, 1, 2, 4])("at latency %i a reservation serves every pattern with the fewest slots", (latency) => {
  const random = new Random(latency);
  const choices = Array.from({ length: 128 }, (_, pattern) => pattern).sort((a, b) => countSlots(a) - countSlots(b));
  for (let trial = 0; trial < 300; trial++) {
    const patterns = Array.from({ length: random.integer(5) }, () => random.integer(128) & random.integer(128));
    const servesAll = (reserved) => patterns.every((pattern) => serves(pattern, reserved, latency));
    const reserved = reserveSlots(patterns, { slots: 7, latency });
    expect(servesAll(reserved)).toBe(true);
    expect(countSlots(reserved)).toBe(countSlots(choices.find(servesAll)));
  }
});

test("the last slot of the longest frame works, and what lies outside a frame is refused", () => {
  const frame = { slots: 30, latency: 1 };
  const packets = toSlotPattern([0, 28, 29], 30);
  expect(listSlots(reserveSlots([packets], frame))).toEqual([0, 28, 29]);
  expect(listSlots(unservedPackets(packets, 1 << 29, frame))).toEqual([0, 28]);
  expect(() => reserveSlots([16], { slots: 4, latency: 1 })).toThrow("has slot 4, but the last is 3");
  expect(() => reserveSlots([1], { slots: 31, latency: 1 })).toThrow("from 1 to 30");
  expect(() => unservedPackets(1, 1, { slots: 4, latency: NaN })).toThrow("latency is NaN");
  expect(() => toSlotPattern([1, 1], 4)).toThrow("at most once");
});
