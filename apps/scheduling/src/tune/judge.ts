import { badOption, estimateMean, type Estimate } from "@cc/core";
import { firstEpisodes, productsOf, type Episodes } from "./episodes.js";
import { nameOf, type Simulator } from "./simulator.js";

/** How a candidate really does, measured on episodes that no method sees. */
export interface Verdict {
  readonly name: string;
  /** Candidates with one scheduler are drawn alike. */
  readonly family: string;
  readonly latencyMs: Estimate;
  readonly product: Estimate;
}

/** Measures every candidate on `count` episodes of its own. */
export function judge(episodes: Episodes, { candidates }: Simulator, count: number): Promise<Verdict[]> {
  const source = episodes.forJudge();
  return Promise.all(
    candidates.map(async (candidate, index) => {
      const own = await firstEpisodes(source, index, count);
      const [name, products] = [nameOf(candidate), productsOf(own)];
      if (products.length < 2) {
        const problem = `failed in ${count - products.length} of ${count} episodes of "${name}". ${episodes.reasons.get(index)}`;
        throw badOption("simulator", problem);
      }
      const latencyMs = estimateMean(own.map((episode) => episode.latencyMs));
      return { name, family: String(candidate.scheduler ?? "candidate"), latencyMs, product: estimateMean(products) };
    }),
  );
}

/** The candidate with the largest product. A run that certifies nothing is charged that, so abstaining never pays. */
export function costliest(verdicts: readonly Verdict[]): number {
  return verdicts.reduce(
    (worst, { product }, index) => (product.mean > verdicts[worst].product.mean ? index : worst),
    0,
  );
}

/**
 * The mean product of the candidates that the runs chose, less that of `rivals` in the same runs if given. All runs
 * share the judge's error, which their spread cannot show, so it is added to the standard error.
 */
export function meanProduct(
  verdicts: readonly Verdict[],
  chosen: readonly number[],
  rivals?: readonly number[],
): Estimate {
  const productOf = (candidate: number): number => verdicts[candidate].product.mean;
  const { mean, standardError } = estimateMean(
    chosen.map((candidate, run) => productOf(candidate) - (rivals ? productOf(rivals[run]) : 0)),
  );
  const counts = new Int32Array(verdicts.length);
  chosen.forEach((candidate) => counts[candidate]++);
  rivals?.forEach((candidate) => counts[candidate]--);
  const variance = verdicts.reduce(
    (sum, { product }, at) => sum + ((counts[at] / chosen.length) * product.standardError) ** 2,
    0,
  );
  return { mean, standardError: Math.sqrt(standardError ** 2 + variance) };
}
