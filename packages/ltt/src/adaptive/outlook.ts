import { divergence, growthRate, type EProcess } from "@cc/evidence";
import type { Candidate } from "./candidate.js";

/**
 * A mean loss that is `errors` standard errors below the estimate. Evaluations in flight count at a cautious guess,
 * so that they do not pile up on a candidate of which little is known.
 */
function lowRisk({ sum, samples, variance, alpha }: EProcess, asked: number, errors: number): number {
  if (asked === 0) return 0;
  const guess = (sum + (1 + alpha) / 2) / (samples + 1);
  return Math.max(0, (sum + (asked - samples) * guess) / asked - errors * Math.sqrt(variance / asked));
}

/** The optimistic estimate of the worst requirement's risk less its alpha, in standard deviations of a 0/1 loss. */
export function optimisticExcess({ evidence, asked }: Candidate, errors: number): number {
  let worst = -Infinity;
  for (const one of evidence) {
    worst = Math.max(worst, (lowRisk(one, asked, errors) - one.alpha) / Math.sqrt(one.alpha * (1 - one.alpha)));
  }
  return worst;
}

/** Whether the evidence that it breaks a requirement is a thousand times what a certificate takes. */
export function isHopeless({ evidence }: Candidate, logGoal: number): boolean {
  for (const { sum, samples, alpha } of evidence) {
    if (sum > samples * alpha && samples * divergence(sum / samples, alpha) > logGoal + Math.log(1000)) return true;
  }
  return false;
}

/** About how many more evaluations reach the goal, if the optimistic estimates are right. */
export function optimisticNeed({ evidence, asked }: Candidate, errors: number, logGoal: number): number {
  let need = 0;
  for (const one of evidence) need = Math.max(need, needAt(one, lowRisk(one, asked, errors), logGoal));
  return need;
}

/** About how many more samples take the wealth to the goal, if the losses have this mean. */
export function needAt(evidence: EProcess, mean: number, logGoal: number): number {
  if (evidence.logWealth >= logGoal) return 0;
  return (logGoal - evidence.logWealth) / Math.max(0, growthRate(mean, evidence.variance, evidence.alpha));
}
