import { checkIndex, ConformalError, showValue, type Vector } from "@cc/core";
import { AppGraph } from "@cc/ltt";
import type { Reception } from "@cc/wireless";
import type { LinkFrame, LinkTransmission } from "./links.js";
import type { Settings } from "./settings.js";

/** What a frame comes to in the end. */
export interface Outcome {
  /** 1 if the set lacks the true class, else 0. */
  readonly miss: number;
  readonly energy: number;
  readonly size: number;
}

/** The three apps, each named for its threshold, and their outputs. */
interface Outputs {
  readonly sensing: LinkTransmission;
  readonly wakeUp: Reception<Vector>;
  readonly decision: Outcome;
}

/** A candidate of this graph is a triple of thresholds. */
export type LinkGraph = AppGraph<LinkFrame, Outputs>;

/** The wake-up threshold of a main radio that never sleeps. */
export const ALWAYS_ON = -Infinity;

/** The link as a chain of apps: the sensor, the wake-up receiver and the decoder's choice of a set. */
export function linkGraph(grid: Pick<Settings, keyof Outputs>): LinkGraph {
  const distinct = (thresholds: readonly number[]): number[] => [...new Set(thresholds)].sort((a, b) => a - b);
  return new AppGraph<LinkFrame, Outputs>({
    sensing: { settings: distinct(grid.sensing), run: (threshold, { sample }) => sample.transmit(threshold) },
    wakeUp: {
      after: ["sensing"],
      settings: distinct(grid.wakeUp),
      run: (threshold, { sample, inputs }) => checked(inputs.sensing.receive(threshold), sample),
    },
    decision: {
      after: ["wakeUp"],
      settings: distinct(grid.decision),
      run: (threshold, { sample, inputs }) => decide(inputs.wakeUp, sample.label, threshold),
    },
  });
}

/**
 * A function from a frame to every triple's outcome. Triples that differ in the decision threshold alone are
 * neighbours, so the graph is walked once for them all. A walk for each would cost more than the networks do.
 */
export function outcomesBy(graph: LinkGraph): (frame: LinkFrame) => Outcome[] {
  const all = Array.from({ length: graph.candidates }, (_, triple) => graph.settingsOf(triple).decision);
  const decisions = [...new Set(all)];
  return (frame) => {
    // No app draws at random: the frame holds all that is drawn.
    const outputsOf = graph.on(frame, 0);
    const outcomes: Outcome[] = [];
    while (outcomes.length < graph.candidates) {
      const reception = outputsOf(outcomes.length).wakeUp;
      for (const threshold of decisions) outcomes.push(decide(reception, frame.label, threshold));
    }
    return outcomes;
  };
}

/** A frame without a wake-up has the empty set, which is a miss. Leaving it out would make sleeping look safe. */
function decide({ energy, scores }: Reception<Vector>, label: number, threshold: number): Outcome {
  if (scores === null) return { miss: 1, energy, size: 0 };
  let size = 0;
  for (let at = 0; at < scores.length; at++) if (scores[at] <= threshold) size++;
  return { miss: Number(scores[label] > threshold), energy, size };
}

function checked(reception: Reception<Vector>, { label, classes }: LinkFrame): Reception<Vector> {
  const { energy, scores } = reception;
  if (!Number.isInteger(classes)) throw refusal("classes", classes, "Give the number of classes.");
  checkIndex(label, classes, "label");
  if (!(Number.isFinite(energy) && energy >= 0)) throw refusal("energy", energy, "Give a finite number, 0 or more.");
  if (scores === null) return reception;
  if (scores?.length !== classes) throw refusal("scores", scores, `Give ${classes} numbers, or null for no wake-up.`);
  for (let at = 0; at < classes; at++) {
    // A NaN would be neither in the set nor a miss.
    if (typeof scores[at] !== "number" || Number.isNaN(scores[at]))
      throw refusal("a score", scores[at], "Give a number.");
  }
  return reception;
}

function refusal(argument: string, value: unknown, remedy: string): ConformalError {
  return new ConformalError("invalid-value", `is ${showValue(value)}. ${remedy}`, { argument });
}
