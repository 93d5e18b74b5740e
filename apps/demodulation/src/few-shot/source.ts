import { basename } from "node:path";
import { ConformalError } from "@cc/core";
import { refuse, type Result } from "@cc/report";
import { noiseVariance } from "@cc/wireless";
import { constellationNamed } from "./constellation.js";
import { readRecording } from "./recording.js";
import { columnDefaults, simulationDefaults, type Settings } from "./settings.js";
import { loadSimulator } from "./simulator.js";
import type { SymbolSource } from "./symbols.js";

/** A source of symbols, with what a report must say about it. */
export interface OpenSource {
  readonly source: SymbolSource;
  /** What the trials are, as a phrase: "20 simulated channels …". */
  readonly description: string;
  readonly notes: readonly string[];
  /** The source's own settings, with their defaults filled in. */
  readonly settings: Result["settings"];
}

/** The measured symbols if the settings name a table, or else the simulation. */
export function openSource(settings: Settings): Promise<OpenSource> {
  return settings.data === undefined ? openSimulation(settings) : openRecording(settings.data, settings);
}

async function openSimulation(settings: Settings): Promise<OpenSource> {
  refuse(
    settings,
    ["label", "sent", "received", "table"],
    "is for measured symbols. Give --data too, or leave it out.",
  );
  const {
    trials,
    snrDb = simulationDefaults.snrDb,
    constellation = simulationDefaults.constellation,
    simulator = simulationDefaults.simulator,
  } = settings;
  const points = constellationNamed(constellation);
  const { name } = await loadSimulator(simulator);
  const note =
    simulator === simulationDefaults.simulator
      ? `The channel is simulated after arXiv 2210.04621: a random I/Q imbalance and phase, the same for a trial's pilots and payload, and Gaussian noise of total variance ${noiseVariance(snrDb).toPrecision(3)}. Labels are independent and uniform.`
      : `The channel is the simulator ${JSON.stringify(name)}. The guarantees need it to treat a trial's pilots and payload alike, symbol by symbol.`;
  return {
    source: { constellation: points, simulator, snrDb },
    description: `${trials} simulated ${trials === 1 ? "channel" : "channels"} (${constellation}, ${snrDb} dB)`,
    notes: [note],
    settings: { snrDb, constellation, simulator },
  };
}

async function openRecording(file: string, settings: Settings): Promise<OpenSource> {
  refuse(settings, ["snrDb", "simulator"], "is for the simulation, which --data replaces. Leave one of them out.");
  const { trials, constellation, table, label = columnDefaults.label, received = columnDefaults.received } = settings;
  if (constellation) refuse(settings, ["sent"], "and --constellation both give the points. Leave one of them out.");
  const sent = constellation ? undefined : (settings.sent ?? columnDefaults.sent);
  const { recording, notes } = await readRecording(file, {
    label,
    received,
    sent: sent ?? constellationNamed(constellation!),
    table,
  });
  const rows = recording.labels.length;
  const pilots = Math.max(...settings.pilots);
  if (pilots + settings.testSymbols > rows) {
    const problem = `${file} has ${rows} symbols, but a trial needs ${pilots} pilots and ${settings.testSymbols} others to test on.`;
    throw new ConformalError("invalid-option", `${problem} Lower --pilots or --test-symbols.`);
  }
  const scope =
    "Each trial draws its pilots and test symbols from the table at random, without overlap, which makes them exchangeable. " +
    "So the guarantee and the standard errors cover a symbol drawn at random from this recording. " +
    "They do not cover symbols sent later, or pilots in fixed places, if the link changes in time or frequency.";
  return {
    source: recording,
    description: `${trials} random ${trials === 1 ? "draw" : "draws"} from the ${rows} symbols of ${basename(file)} (${recording.constellation.rows} points)`,
    notes: [scope, ...notes],
    settings: { data: file, label, sent, constellation, received, ...table },
  };
}
