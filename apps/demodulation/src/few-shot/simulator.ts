import type { Matrix, MatrixLike, Random } from "@cc/core";
import { loadChoice } from "@cc/report";
import { drawChannel, noiseVariance, transmit } from "@cc/wireless";
import { simulationDefaults } from "./settings.js";

/**
 * One state of a link. It sends each label's symbol, and returns what arrives as one (I, Q) row each. It is called
 * for the pilots and for the payload. The guarantees hold if it treats every symbol alike and independently.
 */
export type Channel = (labels: Int32Array, random: Random) => MatrixLike;

/** A family of channels, of which each trial draws one. All randomness must come from the generators given. */
export interface Simulator {
  readonly name: string;
  drawChannel(link: { constellation: Matrix; snrDb: number }, random: Random): Channel;
}

const iqImbalance: Simulator = {
  name: simulationDefaults.simulator,
  drawChannel({ constellation, snrDb }, stateRandom) {
    const link = { channel: drawChannel(stateRandom), noiseVariance: noiseVariance(snrDb) };
    return (labels, random) => transmit({ constellation, labels }, { ...link, random });
  },
};

/** The built-in simulator, or a researcher's own. */
export function loadSimulator(given: string): Promise<Simulator> {
  const builtIn = new Map([[iqImbalance.name, () => iqImbalance]]);
  return loadChoice(given, { option: "simulator", builtIn, required: ["drawChannel"] });
}
