import { complement, noGuarantee, percent, roundedToward, type LongRunGuarantee, type NoGuarantee } from "@cc/core";
import type { Target } from "./checks.js";
import type { Tally } from "./tally.js";

/** What a tracker promises: a bound on the time average, or nothing. */
export type TrackerGuarantee = LongRunGuarantee | NoGuarantee;

/** How far the total loss can lie from alpha × rounds. */
export interface Slack {
  readonly above: number;
  /** Null where no lower bound is proven. */
  readonly below: number | null;
  readonly basis: LongRunGuarantee["basis"];
}

interface Span {
  readonly rounds: number;
  readonly assumes?: readonly string[];
  /** Present when feedback is sampled. The rounds then include those without it. */
  readonly delta?: number;
}

/** The bound on the time average that a slack gives. */
export function longRun({ alpha, bound }: Target, { above, below, basis }: Slack, span: Span): LongRunGuarantee {
  const { rounds, delta, assumes = [] } = span;
  // Some bounds are met with equality, so they allow for the rounding of a long sum of losses.
  const rounding = (rounds + 4) * bound * Number.EPSILON;
  const riskAtMost = rounds === 0 ? bound : Math.min(bound, alpha + above / rounds + rounding);
  const riskAtLeast = below === null ? null : rounds === 0 ? 0 : Math.max(0, alpha - below / rounds - rounding);
  const claim =
    delta === undefined
      ? `The mean loss over the ${rounds} rounds with feedback is`
      : `With confidence ${percent(complement(delta))}, the mean loss over all ${rounds} rounds, with feedback or not, is`;
  const reach =
    basis === "in-advance"
      ? `This holds on any sequence, and the bound falls to ${alpha} as rounds pass.`
      : `This bound comes from the range that the threshold has covered. It falls to ${alpha} only if that range stays bounded.`;
  return Object.freeze({
    kind: "long-run",
    statement: `${claim} at most ${roundedToward(riskAtMost, "up", 4)}. ${reach}`,
    assumes: Object.freeze(["Each outcome reported is the one that the issued threshold met with.", ...assumes]),
    alpha,
    rounds,
    riskAtMost,
    riskAtLeast,
    basis,
    ...(delta !== undefined && { delta }),
  });
}

/** Says that the target is out of reach, and why. */
export function outOfReach({ state: { safeRounds, safeLoss }, target }: Tally, subject = "The target"): NoGuarantee {
  const mean = Number((safeLoss / safeRounds).toPrecision(3));
  return noGuarantee(
    `${subject} cannot be met: even the safest action lost ${mean} on average over its last ${safeRounds} rounds, ` +
      `and alpha is ${target.alpha}. Raise alpha, or give the system a safer action.`,
  );
}
