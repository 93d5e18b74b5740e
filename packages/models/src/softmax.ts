import type { Matrix } from "@cc/core";

/** Turns each row of logits into −ln softmax, in place. It stays finite where the probability itself underflows. */
export function logitsToScores(logits: Matrix): Matrix {
  const { data, columns } = logits;
  for (let start = 0; start < data.length; start += columns) {
    const end = start + columns;
    let top = start;
    for (let at = start + 1; at < end; at++) if (data[at] > data[top]) top = at;
    const largest = data[top];
    // Leaving the top label's 1 out of the sum keeps confident predictions from all tying at a score of 0.
    let others = 0;
    for (let at = start; at < end; at++) if (at !== top) others += Math.exp(data[at] - largest);
    const topScore = Math.log1p(others);
    for (let at = start; at < end; at++) data[at] = largest - data[at] + topScore;
  }
  return logits;
}

/** Turns scores of −ln p into p, in place. */
export function scoresToProbabilities(scores: Matrix): Matrix {
  const { data } = scores;
  for (let at = 0; at < data.length; at++) data[at] = Math.exp(-data[at]);
  return scores;
}
