import { expect, test } from "vitest";
import { provideFor, sendPacket } from "./send-packet.js";

const expecting = (snr, slots) =>
  provideFor((slot) => ({ data: new Float64Array(slots - slot).fill(snr), rows: 1, columns: slots - slot }));

test("it plans again after a bad slot, and makes up for it", () => {
  const packet = sendPacket(Float64Array.of(2, 10), 4, expecting(10, 2));
  expect(packet).toMatchObject({ decoded: true, infeasible: false });
  expect(packet.powers[0]).toBeCloseTo(0.3, 4);
  expect(packet.powers[1]).toBeCloseTo(0.9, 4);
});

test("it stops once a good slot has decoded the packet", () => {
  expect(sendPacket(Float64Array.of(100, 10), 4, expecting(10, 2)).powers).toHaveLength(1);
});

test("a failure is infeasible only if the last plan knew of it", () => {
  expect(sendPacket(Float64Array.of(0, 10), 4, expecting(10, 2))).toMatchObject({ decoded: false, infeasible: true });
  expect(sendPacket(Float64Array.of(10, 1), 4, expecting(10, 2))).toMatchObject({ decoded: false, infeasible: false });
});
