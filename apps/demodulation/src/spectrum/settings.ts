import { alphaSchema, between, deltaSchema, seedSchema, whole } from "@cc/core";
import { list, name } from "@cc/report";
import type { TableOptions } from "@cc/tables";
import { defaultComparisonSizes } from "@cc/wireless";
import * as z from "zod";

/** What a simulation uses unless told otherwise. They are not schema defaults, since `data` must be able to refuse them. */
export const simulationDefaults = {
  subbands: 40,
  cosets: 12,
  snapshots: 64,
  snrDb: 5,
  shadowingDb: 4,
  occupancy: 0.15,
  observations: 3000,
  training: 2000,
  steps: 1500,
  models: ["powers", "network"],
  simulator: "multicoset",
};

/** The settings of a simulation, with their defaults filled in. */
export type Simulation = typeof simulationDefaults;

/** The columns of a table unless others are named. */
export const columnDefaults = { features: "feature_*", truth: "busy_*" };

function simulated<Schema extends z.ZodType>(
  key: keyof Simulation,
  schema: Schema,
  help: string,
): z.ZodOptional<Schema> {
  return schema.optional().describe(`${help} (default: ${simulationDefaults[key]})`);
}

const named = (placeholder: string, help: string): z.ZodOptional<z.ZodString> =>
  name.optional().meta({ placeholder }).describe(help);

export const settingsSchema = z.strictObject({
  alpha: alphaSchema.default(0.1).describe("tolerated mean share of busy subbands that are declared idle"),
  delta: deltaSchema.optional().describe("adds RCPS, whose threshold breaks alpha with at most this probability"),
  calibration: list(whole(1, 1_000_000), 16)
    .optional()
    .describe(`numbers of observations to calibrate on (default: ${defaultComparisonSizes}, up to half of them)`),
  trials: whole(2, 10_000).default(400).describe("calibration sets to draw"),
  subbands: simulated("subbands", whole(2, 256), "subbands in the band"),
  cosets: simulated(
    "cosets",
    whole(1, 64),
    "samples kept of each block of Nyquist samples, which has one for each subband",
  ),
  snapshots: simulated("snapshots", whole(1, 4096), "blocks in one observation"),
  snrDb: simulated("snrDb", between(-40, 60), "median signal-to-noise ratio in a busy subband, in dB"),
  shadowingDb: simulated("shadowingDb", between(0, 20), "its standard deviation, in dB"),
  occupancy: simulated("occupancy", between(0.001, 0.999), "probability that a subband is busy"),
  observations: simulated("observations", whole(2, 100_000), "observations simulated to calibrate and test on"),
  training: simulated("training", whole(1, 100_000), "other observations, simulated to train on"),
  steps: simulated("steps", whole(1, 200_000), "training steps of the network"),
  models: simulated(
    "models",
    list(name, 16),
    "powers, network, or the path of a module that exports a SpectrumDetector",
  ),
  simulator: simulated("simulator", name, "the path of a module that exports a SpectrumSimulator"),
  data: named("TABLE", "measured features and the true occupancy, a row for each observation"),
  features: named(
    "COLS",
    `its columns of features, larger for busy, or a .npy file (default: ${columnDefaults.features})`,
  ),
  truth: named("COLS", `its columns with 1 for busy and 0 for idle, or a .npy file (default: ${columnDefaults.truth})`),
  episode: named("COL", "its column of sessions; the observations of a session are one sample"),
  table: z.custom<TableOptions>().optional().describe("how to read it"),
  seed: seedSchema.default(0).describe("seed of all random draws"),
});

export type Settings = z.output<typeof settingsSchema>;
