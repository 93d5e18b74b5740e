import { divergence } from "@cc/evidence";
import type { Rule } from "./requirement.js";

/** Where one candidate stands on one requirement. */
export interface RequirementReport {
  readonly samples: number;
  /** The mean loss, the share of samples beyond the limit, or the mean KPI. Null with no samples. */
  readonly estimate: number | null;
  readonly pValue: number;
}

/** Where one candidate stands. Only `status: "certified"` carries a guarantee. The rest is advice. */
export interface CandidateReport {
  readonly candidate: number;
  /**
   * "failing" means that the samples clearly break a requirement. "blocked" means that the evidence would do, but
   * the order of testing did not reach this candidate.
   */
  readonly status: "certified" | "undecided" | "failing" | "blocked";
  /** The largest of the requirements' p-values. */
  readonly pValue: number;
  /**
   * About how many more samples would certify it, if its estimates stay as they are. It is Infinity if an estimate
   * breaks its requirement. With no samples yet, it is what flawless ones would take.
   */
  readonly moreSamples: number;
  /** In the order of the requirements. */
  readonly requirements: readonly RequirementReport[];
}

/** One requirement's evidence, on the scale of a loss in [0, 1]. */
export interface Standing {
  readonly rule: Rule;
  readonly samples: number;
  readonly sum: number;
  readonly pValue: number;
  readonly moreSamples: number;
}

/** `level` is the p-value that is needed. A candidate fails when Chernoff's bound says so at that same level. */
export function reportOn(candidate: number, certified: boolean, level: number, all: Standing[]): CandidateReport {
  const pValue = Math.max(...all.map((standing) => standing.pValue));
  const moreSamples = certified ? 0 : Math.max(...all.map((standing) => standing.moreSamples));
  const fails = all.some(({ rule, samples, sum }) => {
    return sum / samples > rule.level && samples * divergence(sum / samples, rule.level) >= -Math.log(level);
  });
  return {
    candidate,
    status: certified ? "certified" : fails ? "failing" : moreSamples === 0 ? "blocked" : "undecided",
    pValue,
    moreSamples,
    requirements: all.map(({ rule, samples, sum, pValue }) => {
      return { samples, estimate: samples === 0 ? null : rule.estimate(sum / samples), pValue };
    }),
  };
}
