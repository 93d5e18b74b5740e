import { growthRate, type EProcess } from "@cc/evidence";
import type { Candidate } from "./candidate.js";

/**
 * A mean loss that is `errors` standard errors below the estimate. One imagined sample at alpha keeps a lucky start
 * from looking certain. Evaluations in flight count as samples, so that they do not all go to one candidate.
 */
function lowRisk(evidence: EProcess, asked: number, errors: number): number {
  const mean = (evidence.sum + evidence.alpha) / (evidence.samples + 1);
  return mean - errors * Math.sqrt(evidence.variance / Math.max(1, asked));
}

/** The optimistic estimate of the worst requirement's risk less its alpha, in standard deviations of a 0/1 loss. */
export function optimisticExcess({ evidence, asked }: Candidate, errors: number): number {
  let worst = -Infinity;
  for (const one of evidence) {
    worst = Math.max(worst, (lowRisk(one, asked, errors) - one.alpha) / Math.sqrt(one.alpha * (1 - one.alpha)));
  }
  return worst;
}

/** About how many more evaluations reach the goal, if the optimistic estimates are right. */
export function optimisticNeed({ evidence, asked }: Candidate, errors: number, logGoal: number): number {
  let need = 0;
  for (const one of evidence) need = Math.max(need, needAt(one, Math.max(0, lowRisk(one, asked, errors)), logGoal));
  return need;
}

/** About how many more samples take the wealth to the goal, if the losses have this mean. */
export function needAt(evidence: EProcess, mean: number, logGoal: number): number {
  if (evidence.logWealth >= logGoal) return 0;
  return (logGoal - evidence.logWealth) / Math.max(0, growthRate(mean, evidence.variance, evidence.alpha));
}
