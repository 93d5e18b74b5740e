import { take } from "@cc/core";
import { learnThenTest, paretoOrder } from "@cc/ltt";
import { ALWAYS_ON, type LinkGraph } from "./graph.js";
import type { Settings } from "./settings.js";
import { costOf, meanOutcome, type Totals } from "./simulation.js";

export type MethodName = "twin-ordered" | "always-on" | "split" | "holm" | "conventional" | "twin-only";

/** One calibration's frames of the link, whole and as two halves. */
export interface Calibration {
  readonly all: Totals;
  readonly halves: readonly [Totals, Totals];
}

/** A way to choose a triple. */
export interface Method {
  readonly name: MethodName;
  /** The name of the twin that it asks, if any. */
  readonly twin: string | null;
  /** Whether the share of its choices that break alpha is proven to be at most delta. */
  readonly certified: boolean;
  /** The twin's front, in the order of testing. */
  readonly front?: readonly number[];
  /** How many triples it must run on the link. */
  readonly triples: number;
  /** Null leaves the radio off, and puts every class in the set. */
  choose(calibration: Calibration): number | null;
}

/** What a twin made of every triple. */
export interface TwinTotals {
  readonly name: string;
  readonly totals: Totals;
}

/** The methods that the study compares. A twin's front is found once, since no frame of the link has a say in it. */
export function planMethods(
  graph: LinkGraph,
  twins: readonly TwinTotals[],
  { alpha, delta, sizeWeight }: Pick<Settings, "alpha" | "delta" | "sizeWeight">,
): Method[] {
  const all = Array.from({ length: graph.candidates }, (_, triple) => triple);
  const sleeping = all.filter((triple) => graph.settingsOf(triple).wakeUp !== ALWAYS_ON);
  const awake = all.filter((triple) => graph.settingsOf(triple).wakeUp === ALWAYS_ON);
  const requirement = { alpha, binary: true };
  const costsOf = (totals: Totals, among: readonly number[]): number[] =>
    among.map((triple) => costOf(meanOutcome(totals, triple), sizeWeight));
  const lossesOf = ({ miss, frames }: Totals, among: readonly number[]): { sums: Float64Array; counts: number } => ({
    sums: take(miss, among),
    counts: frames,
  });
  const frontOf = (guide: Totals, among: readonly number[]): number[] =>
    paretoOrder(lossesOf(guide, among), { ...requirement, costs: costsOf(guide, among) }).map((place) => among[place]);
  const test = (
    among: readonly number[],
    procedure: "fixed-sequence" | "holm",
    testing: Totals,
    pricing = testing,
  ): number | null => {
    const costs = costsOf(pricing, among);
    const { chosen } = learnThenTest(lossesOf(testing, among), { ...requirement, delta, procedure, costs });
    return chosen === null ? null : among[chosen];
  };
  /** The cheapest triple that seems to meet alpha, with no allowance for chance. */
  const bestEffort = (totals: Totals): number | null => {
    const seeming = sleeping.filter((triple) => totals.miss[triple] / totals.frames <= alpha);
    const costs = costsOf(totals, seeming);
    return seeming[costs.indexOf(costs.reduce((least, cost) => Math.min(least, cost), Infinity))] ?? null;
  };
  const ordered = (name: MethodName, twin: TwinTotals, among: readonly number[]): Method => {
    const front = frontOf(twin.totals, among);
    const choose = ({ all }: Calibration): number | null => test(front, "fixed-sequence", all);
    return { name, twin: twin.name, certified: true, front, triples: front.length, choose };
  };
  const twinless = { twin: null, triples: sleeping.length };
  return [
    ...twins.map((twin) => ordered("twin-ordered", twin, sleeping)),
    {
      ...twinless,
      name: "split",
      certified: true,
      choose: ({ all, halves }) => test(frontOf(halves[0], sleeping), "fixed-sequence", halves[1], all),
    },
    { ...twinless, name: "holm", certified: true, choose: ({ all }) => test(sleeping, "holm", all) },
    ordered("always-on", twins[0], awake),
    { ...twinless, name: "conventional", certified: false, choose: ({ all }) => bestEffort(all) },
    ...twins.map(({ name, totals }): Method => {
      const chosen = bestEffort(totals);
      return { name: "twin-only", twin: name, certified: false, triples: 0, choose: () => chosen };
    }),
  ];
}
