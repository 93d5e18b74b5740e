import { Random } from "@cc/core";
import { blame } from "@cc/report";
import { WakeUpFrame, type EventCodec } from "@cc/wireless";
import { outcomesBy, type LinkGraph, type Outcome } from "./graph.js";
import type { LinkFrame, WakeUpLink } from "./links.js";

/** Each triple's outcomes, summed over some frames. */
export interface Totals extends Record<keyof Outcome, Float64Array> {
  readonly frames: number;
}

/** Runs a link's frames, or a twin's, under every triple of thresholds. */
export class Simulation {
  /** The number of classes, known once a frame has been drawn. */
  classes = 0;
  readonly #outcomesOf: (frame: LinkFrame) => Outcome[];

  constructor(
    readonly link: WakeUpLink,
    private readonly role: "link" | "twin",
    private readonly shared: {
      readonly graph: LinkGraph;
      readonly codec: EventCodec;
      readonly snrDb: number;
      onFrame(): void;
    },
  ) {
    this.#outcomesOf = outcomesBy(shared.graph);
  }

  /** The frame of a seed. */
  frame(seed: number): LinkFrame {
    const random = new Random(seed);
    const { codec, snrDb } = this.shared;
    const frame = this.link.drawFrame(random, (conditions) => new WakeUpFrame(codec, { snrDb, ...conditions }, random));
    if (typeof frame?.transmit !== "function") throw new Error("drawFrame must return { classes, label, transmit }.");
    this.classes = frame.classes;
    return frame;
  }

  /** The totals over frames 0 … `frames` − 1. `visit` sees each frame's outcomes, by triple. */
  run(frames: number, seedOf: (frame: number) => number, visit?: (outcomes: readonly Outcome[]) => void): Totals {
    const { graph, onFrame } = this.shared;
    const [miss, energy, size] = [0, 1, 2].map(() => new Float64Array(graph.candidates));
    for (let frame = 0; frame < frames; frame++) {
      const outcomes = this.#outcomes(seedOf(frame));
      for (let triple = 0; triple < outcomes.length; triple++) {
        miss[triple] += outcomes[triple].miss;
        energy[triple] += outcomes[triple].energy;
        size[triple] += outcomes[triple].size;
      }
      visit?.(outcomes);
      onFrame();
    }
    return { frames, miss, energy, size };
  }

  #outcomes(seed: number): Outcome[] {
    try {
      return this.#outcomesOf(this.frame(seed));
    } catch (error) {
      throw blame(error, `The ${this.role} ${JSON.stringify(this.link.name)}`);
    }
  }
}

/** The totals of two sets of frames together. */
export function joinTotals(first: Totals, second: Totals): Totals {
  const sum = (key: keyof Outcome): Float64Array => first[key].map((value, triple) => value + second[key][triple]);
  return { frames: first.frames + second.frames, miss: sum("miss"), energy: sum("energy"), size: sum("size") };
}

/** One triple's mean outcome. */
export function meanOutcome({ frames, miss, energy, size }: Totals, triple: number): Outcome {
  return { miss: miss[triple] / frames, energy: energy[triple] / frames, size: size[triple] / frames };
}

/** What the choice among triples minimises. */
export function costOf({ energy, size }: Outcome, sizeWeight: number): number {
  return energy + sizeWeight * size;
}
