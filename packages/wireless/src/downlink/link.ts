import type { Power } from "./options.js";

/** The spectral efficiency, in bit/s/Hz, that each channel quality indicator (CQI) from 0 to 15 stands for. */
export const CQI_EFFICIENCY: readonly number[] = [
  0.1523, 0.2344, 0.377, 0.6016, 0.877, 1.1758, 1.4766, 1.9141, 2.4063, 2.7305, 3.3223, 3.9023, 4.5234, 5.1152, 5.5547,
  9.6,
];

/** Path losses are whole tenths of a decibel, so that all that follows from one can be looked up. */
export const STEPS_PER_DB = 10;
/** No user's path loss reaches 128 dB: a corner of the cell has 98, and shadowing adds at most 22. */
const STEPS = 128 * STEPS_PER_DB;

const CARRIER_HZ = 2655e6;
const LIGHT_SPEED = 299_792_458;
/** 5 MHz for 1 ms. */
const SYMBOLS_PER_INTERVAL = 5000;
/** Interference at −105 dBm, and thermal noise over 5 MHz at −107 dBm. */
const NOISE_MW = 10 ** -10.5 + 10 ** -10.7;
/** Real codes need this many times the SINR that Shannon's formula asks for. */
const CODING_GAP = 8;

/**
 * The free-space path loss at 2655 MHz, in dB. Closer than a metre counts as a metre.
 *
 * @example pathLossDb(100) // 80.9
 */
export function pathLossDb(meters: number): number {
  return 20 * Math.log10((4 * Math.PI * Math.max(1, meters) * CARRIER_HZ) / LIGHT_SPEED);
}

/** The bit/s/Hz that a received power supports: log₂(1 + SINR/8), and at most 9.6. */
export function spectralEfficiency(receivedDbm: number): number {
  return Math.min(CQI_EFFICIENCY[15], Math.log2(1 + 10 ** (receivedDbm / 10) / NOISE_MW / CODING_GAP));
}

/** What follows from each path loss under one power setting. */
export interface LinkTable {
  readonly cqi: Uint8Array;
  readonly bitsPerBlock: Int32Array;
  /** The energy of sending one block, which has its share of the band's power for a millisecond. */
  readonly millijoulesPerBlock: Float64Array;
}

/** Tabulates the link for every path loss. A CQI names the first efficiency that is at least the measured one. */
export function linkTable({ baseDbm, compensation, maxDbm, pilotDbm }: Power, resourceBlocks: number): LinkTable {
  const table = {
    cqi: new Uint8Array(STEPS),
    bitsPerBlock: new Int32Array(STEPS),
    millijoulesPerBlock: new Float64Array(STEPS),
  };
  for (let step = 0; step < STEPS; step++) {
    const lossDb = step / STEPS_PER_DB;
    const sentDbm = Math.min(maxDbm, baseDbm + compensation * lossDb);
    const measured = spectralEfficiency((pilotDbm ?? sentDbm) - lossDb);
    table.cqi[step] = CQI_EFFICIENCY.findIndex((efficiency) => efficiency >= measured);
    table.bitsPerBlock[step] = Math.floor(
      (SYMBOLS_PER_INTERVAL * spectralEfficiency(sentDbm - lossDb)) / resourceBlocks,
    );
    table.millijoulesPerBlock[step] = 10 ** (sentDbm / 10) / 1000 / resourceBlocks;
  }
  return table;
}
