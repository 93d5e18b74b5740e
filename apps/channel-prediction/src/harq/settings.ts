import { alphaSchema, between } from "@cc/core";
import * as z from "zod";
import { gainFields, seriesFields } from "../series/settings.js";

export const settingsSchema = z.strictObject({
  alpha: alphaSchema
    .default(0.1)
    .describe("tolerated share of packets that fail although their last plan was feasible"),
  rate: between(0.01, 1000).default(4).describe("information that a packet needs to decode, in bit/s/Hz"),
  snrDb: between(-100, 300).default(15).describe("signal-to-noise ratio at full power and a gain of 0 dB, in dB"),
  ...gainFields,
  ...seriesFields,
});

export type Settings = z.output<typeof settingsSchema>;
