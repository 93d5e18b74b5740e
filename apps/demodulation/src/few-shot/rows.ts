import { estimateMean } from "@cc/core";
import type { Column } from "@cc/report";
import type { Case } from "./plan.js";
import { methods, type Method } from "./settings.js";
import type { TrialOutput } from "./trial.js";

/** One method's figures for one model and number of pilots. The errors are standard errors, or null after one trial. */
export type FewShotRow = {
  readonly model: string;
  readonly method: Method;
  readonly pilots: number;
  readonly coverage: number;
  readonly coverageError: number | null;
  readonly meanSize: number;
  readonly meanSizeError: number | null;
  /** The coverage that is proven for these settings, or null where nothing is. */
  readonly provenCoverage: number | null;
};

export const columns: readonly Column[] = [
  { key: "model", title: "Model" },
  { key: "method", title: "Method" },
  { key: "pilots", title: "Pilots" },
  {
    key: "coverage",
    title: "Coverage",
    digits: 3,
    error: "coverageError",
    description: "the share of sets that hold the symbol sent, ± one standard error across trials.",
  },
  {
    key: "provenCoverage",
    title: "Proven",
    roundDown: true,
    digits: 3,
    description: "the least expected coverage that the method guarantees.",
  },
  { key: "meanSize", title: "Mean size", digits: 2, error: "meanSizeError", description: "symbols in a set." },
];

/** Averages each case over its trials. The symbols of one trial share its pilots, so a trial is one sample. */
export function toRows(cases: readonly Case[], trialsOf: (index: number) => readonly TrialOutput[]): FewShotRow[] {
  const rows = cases.flatMap(({ name, pilots, methods: run }, index) =>
    run.map((method, place): FewShotRow => {
      const outcomes = trialsOf(index).map((trial) => trial.outcomes[place]);
      const coverage = estimateMean(outcomes.map((outcome) => outcome.coverage));
      const size = estimateMean(outcomes.map((outcome) => outcome.meanSize));
      const [{ guarantee }] = outcomes;
      return {
        model: name,
        method,
        pilots,
        coverage: coverage.mean,
        coverageError: outcomes.length > 1 ? coverage.standardError : null,
        meanSize: size.mean,
        meanSizeError: outcomes.length > 1 ? size.standardError : null,
        provenCoverage: guarantee.kind === "marginal" ? guarantee.coverage : null,
      };
    }),
  );
  const models = cases.map(({ name }) => name);
  return rows.sort(
    (a, b) =>
      models.indexOf(a.model) - models.indexOf(b.model) || methods.indexOf(a.method) - methods.indexOf(b.method),
  );
}
