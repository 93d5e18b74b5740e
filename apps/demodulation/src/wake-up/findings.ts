import { percent } from "@cc/core";
import { planSamples } from "@cc/ltt";
import type { MethodName } from "./methods.js";
import { labelOf, type WakeUpRow } from "./rows.js";
import type { Settings } from "./settings.js";

type Setting = Pick<Settings, "alpha" | "delta" | "trials" | "calibration">;

/** What the rows show, the most useful first. */
export function findingsOf(rows: readonly WakeUpRow[], setting: Setting): string[] {
  const named = (...methods: MethodName[]): WakeUpRow[] => rows.filter((row) => methods.includes(row.method));
  const ordered = named("twin-ordered");
  const certified = rows.filter((row) => row.certified);
  return [
    brokenPromise(certified, setting),
    validity(ordered, setting),
    uncertified(named("conventional", "twin-only")),
    price(ordered),
    saving(ordered[0], named("always-on")[0]),
    withoutTwin(ordered[0], named("split", "holm")),
    abstentions(certified, setting),
  ].filter((finding) => finding !== undefined);
}

function shown(value: number, error: number | null, digits = 1): string {
  return error ? `${value.toFixed(digits)} ± ${error.toFixed(digits)}` : value.toFixed(digits);
}

function share(value: number, error: number | null = null): string {
  return `${shown(100 * value, error && 100 * error)}%`;
}

const above = (row: WakeUpRow): string => share(row.aboveAlpha, row.aboveAlphaError);
const cost = (row: WakeUpRow): string => shown(row.cost, row.costError);
const list = (phrases: readonly string[]): string => new Intl.ListFormat("en-GB").format(phrases);

function validity(ordered: readonly WakeUpRow[], { alpha, delta, trials }: Setting): string {
  const count = (part: number): string => `${Math.round(part * trials)} of ${trials}`;
  const counts = list(ordered.map((row) => `${count(row.aboveAlpha)} calibrations with the ${row.twin} twin`));
  const most = Math.max(...ordered.map((row) => row.maybeAboveAlpha));
  const doubt = ordered.some((row) => row.maybeAboveAlpha > row.aboveAlpha)
    ? ` Counting choices too near ${percent(alpha)} for the test frames to tell, it is at most ${count(most)}.`
    : "";
  return `After twin-ordered testing, the true risk exceeds ${percent(alpha)} in ${counts}. The guarantee allows ${percent(delta)} in the long run.${doubt}`;
}

function uncertified([conventional, ...trusting]: readonly WakeUpRow[]): string {
  const risks = trusting.map((row) =>
    row.radioOff === 1
      ? `leaves the radio off with the ${row.twin} twin`
      : `misses ${share(row.risk, row.riskError)} of frames with the ${row.twin} twin`,
  );
  return `The conventional choice costs ${cost(conventional)} and exceeds the target in ${above(conventional)} of calibrations. Trusting a twin with no test ${list(risks)}.`;
}

function price(ordered: readonly WakeUpRow[]): string {
  const costs = ordered.map(
    (row) =>
      `${cost(row)} with the ${row.twin} twin (energy ${row.energy.toFixed(1)}, ${row.meanSize.toFixed(2)} classes)`,
  );
  return `Twin-ordered testing costs ${list(costs)}.`;
}

/** A radio that is off saves energy too, so only calibrations that chose something are compared. */
function saving(ordered: WakeUpRow, alwaysOn: WakeUpRow): string | undefined {
  if (ordered.radioOff === 1 || alwaysOn.energy === 0) return undefined;
  const [sleeping, awake] = [ordered, alwaysOn].map((row) => row.energy / (1 - row.radioOff));
  const change = `${share(Math.abs(1 - sleeping / awake))} ${sleeping <= awake ? "less" : "more"}`;
  return `Where the ${ordered.twin} twin's order certifies a triple, the main radio uses ${change} energy than one that is always on. Certified in the same way, that one costs ${cost(alwaysOn)}, with ${alwaysOn.meanSize.toFixed(2)} classes.`;
}

function withoutTwin(ordered: WakeUpRow, rivals: readonly WakeUpRow[]): string {
  const costs = list(rivals.map((row) => `${cost(row)} by ${row.method}`));
  return `With no twin, testing costs ${costs}. It runs all ${rivals[0].triples} triples on the link, where the ${ordered.twin} twin's front has ${ordered.triples}.`;
}

function abstentions(certified: readonly WakeUpRow[], { alpha, delta, calibration }: Setting): string | undefined {
  const shares = certified.filter((row) => row.radioOff > 0).map((row) => `${share(row.radioOff)} for ${labelOf(row)}`);
  if (shares.length === 0) return undefined;
  const { samples } = planSamples({ alpha, delta, binary: true });
  const remedy =
    calibration < samples ? ` Even a flawless triple needs ${samples} frames at this alpha and delta.` : "";
  return `The share of calibrations that certify nothing, so that the radio stays off and all classes are output, is ${list(shares)}.${remedy}`;
}

function brokenPromise(certified: readonly WakeUpRow[], { delta, trials }: Setting): string | undefined {
  const limit = delta + 4 * Math.sqrt((delta * (1 - delta)) / trials);
  const broken = certified.find((row) => trials >= 10 && row.aboveAlpha > limit);
  if (!broken) return undefined;
  return `Warning: ${labelOf(broken)} exceeds the target in ${above(broken)} of calibrations, far above the proven ${percent(delta)}. Check that the link's frames are independent and alike, and that there are enough test frames.`;
}
