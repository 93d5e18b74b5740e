import type { Random, Vector } from "@cc/core";

/** A source of traces. All randomness must come from the generator given. */
export interface SignalSimulator {
  readonly name: string;
  /** One value for each step. NaN is a missing value. */
  draw(steps: number, random: Random): Vector;
}

const MEAN_DBM = -50;
const SHADOWING = { deviationDb: 4, correlation: 0.995 };
const SCATTER_CORRELATION = 0.9;
const BLOCKAGE = { lossDb: 15, entry: 1 / 300, exit: 1 / 100 };
/** The amplitude of the scattered paths, relative to the clear direct one: a Rice factor of 10. */
const SCATTER = Math.sqrt(0.1);
const LOST_REPORTS = 0.02;

/**
 * A stand-in for measured signal strength, in dBm. Slow shadowing moves a Rician link, whose direct path is blocked a
 * quarter of the time, so calm spells alternate with deep fading. A random 2% of the reports are lost.
 */
export const fadingSignal: SignalSimulator = {
  name: "fading",
  draw(steps, random) {
    const drift = (value: number, keep: number): number => keep * value + Math.sqrt(1 - keep ** 2) * random.normal();
    const { lossDb, entry, exit } = BLOCKAGE;
    let [shadow, inPhase, quadrature] = [random.normal(), random.normal(), random.normal()];
    let blocked = random.uniform() < entry / (entry + exit);
    return new Float64Array(steps).map(() => {
      shadow = drift(shadow, SHADOWING.correlation);
      inPhase = drift(inPhase, SCATTER_CORRELATION);
      quadrature = drift(quadrature, SCATTER_CORRELATION);
      blocked = random.uniform() < (blocked ? 1 - exit : entry);
      const direct = blocked ? 10 ** (-lossDb / 20) : 1;
      const power = (direct + SCATTER * Math.SQRT1_2 * inPhase) ** 2 + (SCATTER * Math.SQRT1_2 * quadrature) ** 2;
      return random.uniform() < LOST_REPORTS ? NaN : MEAN_DBM + SHADOWING.deviationDb * shadow + 10 * Math.log10(power);
    });
  },
};
