import { estimateMean } from "@cc/core";
import type { Column } from "@cc/report";
import type { Outcome } from "./graph.js";
import type { Method, MethodName } from "./methods.js";
import type { Settings } from "./settings.js";
import { costOf, meanOutcome, type Simulation, type Totals } from "./simulation.js";

/** One method's figures over all calibrations. The errors are standard errors, or null after one trial. */
export type WakeUpRow = {
  readonly method: MethodName;
  readonly twin: string | null;
  /** Whether `aboveAlpha` is proven to be at most delta. */
  readonly certified: boolean;
  /** The share of calibrations whose choice misses more than alpha of the test frames. */
  readonly aboveAlpha: number;
  readonly aboveAlphaError: number | null;
  /** The share whose choice is above alpha, or within two standard errors of it, which the test frames cannot tell. */
  readonly maybeAboveAlpha: number;
  /** The share that chose nothing. They count in every mean, with no miss, no energy and the full set. */
  readonly radioOff: number;
  readonly radioOffError: number | null;
  readonly risk: number;
  readonly riskError: number | null;
  readonly energy: number;
  readonly energyError: number | null;
  readonly meanSize: number;
  readonly meanSizeError: number | null;
  readonly cost: number;
  readonly costError: number | null;
  readonly triples: number;
};

const estimate = (key: string, title: string, digits: number, description: string): Column => ({
  key,
  title,
  digits,
  error: `${key}Error`,
  description,
});

export const columns: readonly Column[] = [
  { key: "method", title: "Method" },
  { key: "twin", title: "Twin" },
  estimate("aboveAlpha", "Above alpha", 3, "the share of calibrations whose choice has a true risk above alpha."),
  estimate("radioOff", "Radio off", 3, "the share that chose nothing. They count in the means that follow."),
  estimate("risk", "Risk", 3, "the share of frames whose set lacks the true class."),
  estimate("energy", "Energy", 1, "steps of a frame with the main radio on."),
  estimate("meanSize", "Size", 2, "classes in a set."),
  estimate("cost", "Cost", 1, "energy plus the weighted size. Each ± is one standard error."),
  { key: "triples", title: "Triples", description: "how many triples of thresholds must be run on the link." },
];

/** A method, and what it chose in each calibration. */
export interface Choices {
  readonly method: Method;
  readonly chosen: readonly (number | null)[];
}

/** The choices as the test frames judge them. */
export interface Judged extends Choices {
  readonly row: WakeUpRow;
  /** The mean outcome of each calibration's choice. */
  readonly outcomes: readonly Outcome[];
}

/**
 * Runs the test frames. A mean is uncertain twice over: the calibrations differ, and all are judged on the same frames.
 * Its standard error has both parts.
 */
export function judgeChoices(
  all: readonly Choices[],
  link: Simulation,
  seedOf: (frame: number) => number,
  { alpha, sizeWeight, testFrames, trials }: Settings,
): { truth: Totals; judged: Judged[] } {
  const radioOff: Outcome = { miss: 0, energy: 0, size: link.classes };
  const mixtures = all.map(({ chosen }) => ({ shares: sharesOf(chosen), byFrame: [] as Outcome[] }));
  const truth = link.run(testFrames, seedOf, (outcomes) => {
    for (const { shares, byFrame } of mixtures) {
      const mixed = { miss: 0, energy: 0, size: 0 };
      for (const [triple, share] of shares) {
        const { miss, energy, size } = triple === null ? radioOff : outcomes[triple];
        mixed.miss += share * miss;
        mixed.energy += share * energy;
        mixed.size += share * size;
      }
      byFrame.push(mixed);
    }
  });
  const doubt = 2 * Math.sqrt((alpha * (1 - alpha)) / testFrames);
  const judged = all.map(({ method, chosen }, at): Judged => {
    const outcomes = chosen.map((triple) => (triple === null ? radioOff : meanOutcome(truth, triple)));
    const estimateOf = (values: number[], sharedError = 0): [number, number | null] => {
      const { mean, standardError } = estimateMean(values);
      return [mean, trials > 1 ? Math.hypot(standardError, sharedError) : null];
    };
    const meanOf = (read: (outcome: Outcome) => number): [number, number | null] =>
      estimateOf(outcomes.map(read), estimateMean(mixtures[at].byFrame.map(read)).standardError);
    const [aboveAlpha, aboveAlphaError] = estimateOf(outcomes.map(({ miss }) => Number(miss > alpha)));
    const [maybeAboveAlpha] = estimateOf(
      outcomes.map((outcome) => Number(outcome !== radioOff && outcome.miss > alpha - doubt)),
    );
    const [off, radioOffError] = estimateOf(chosen.map((triple) => Number(triple === null)));
    const [risk, riskError] = meanOf(({ miss }) => miss);
    const [energy, energyError] = meanOf((outcome) => outcome.energy);
    const [meanSize, meanSizeError] = meanOf(({ size }) => size);
    const [cost, costError] = meanOf((outcome) => costOf(outcome, sizeWeight));
    const { name, twin, certified, triples } = method;
    const shares = { aboveAlpha, aboveAlphaError, maybeAboveAlpha, radioOff: off, radioOffError };
    const means = { risk, riskError, energy, energyError, meanSize, meanSizeError, cost, costError };
    return { method, chosen, outcomes, row: { method: name, twin, certified, ...shares, ...means, triples } };
  });
  return { truth, judged };
}

/** Each choice with its share of the calibrations, the commonest first. */
export function sharesOf(chosen: Choices["chosen"]): [triple: number | null, share: number][] {
  const counts = new Map<number | null, number>();
  for (const triple of chosen) counts.set(triple, (counts.get(triple) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]).map(([triple, count]) => [triple, count / chosen.length]);
}

/** A method as sentences and figures name it. */
export function labelOf({ method, twin }: WakeUpRow): string {
  return twin === null || method === "always-on" ? method : `${method} (${twin})`;
}
