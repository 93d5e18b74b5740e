import { apsk8, psk, qam } from "@cc/wireless";
import { expect, test } from "vitest";
import { constellationNamed } from "./constellation.js";

test("a constellation is found under its usual spellings", () => {
  const names = ["8-APSK", "BPSK", "qpsk", "8psk", "qam16", "64-QAM"];
  expect(names.map(constellationNamed)).toEqual([apsk8(), psk(2), psk(4), psk(8), qam(16), qam(64)]);
});

test.each(["psk1", "qam8", "qam4096", "ofdm"])("%s is refused", (name) => {
  expect(() => constellationNamed(name)).toThrow(/Use apsk8/);
});
