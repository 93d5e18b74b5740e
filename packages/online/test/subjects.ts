import * as online from "../src/index.js";

const alpha = 0.1;
const ends = { safeThreshold: 1, emptyThreshold: 0 };
const miss = (score, threshold): number => +(score > threshold);
const none = (): undefined => undefined;

/** Scores lie in [0, 1]. `outcome` turns one into what the tracker is told, and `loss` into what it should count. */
function subject(Kind, options, more = {}): object {
  const make = (changes = {}): object => new Kind({ ...options, ...changes });
  return { Kind, options, make, context: none, outcome: miss, loss: miss, proven: true, twoSided: true, ...more };
}

const scored = { outcome: (score) => score };
const unproven = { ...scored, proven: false, twoSided: false };
const place = { context: (random) => [random.uniform(), random.uniform()] };
const localized = { alpha, step: 0.3, decay: 0.3, lengthScales: [0.3, 0.3], ...ends };

/** Every tracker, in each of its modes. */
export const trackers = {
  "constant steps": subject(online.RiskTracker, { alpha, step: 0.05, ...ends }),
  "decaying steps": subject(online.RiskTracker, { alpha, step: 0.5, decay: 0.5, ...ends }),
  "stretched steps": subject(online.RiskTracker, { alpha, step: 0.05, stretch: "exponential", ...ends }),
  "several risks": subject(
    online.MultiRiskTracker,
    {
      risks: [
        { alpha, step: 0.05 },
        { alpha: 1, bound: 2, step: 0.1, decay: 0.5 },
      ],
      safeThreshold: 1,
    },
    { outcome: (score, threshold) => [miss(score, threshold), 2 * miss(score, threshold)], twoSided: false },
  ),
  groups: subject(
    online.GroupTracker,
    { alpha, step: 0.1, ...ends },
    { context: (random) => ["a", "__proto__", 7][random.integer(3)] },
  ),
  localized: subject(online.LocalizedTracker, { ...localized, frequencies: 32 }, place),
  "localized, exact": subject(online.LocalizedTracker, { ...localized, form: "exact" }, { ...place, grows: true }),
  intermittent: subject(online.IntermittentTracker, { alpha, step: 0.05, probability: 1, ...ends }),
  "intermittent, with a prior": subject(online.IntermittentTracker, {
    alpha,
    step: 0.05,
    probability: 1,
    prior: [0.2, 0.3, 0.3, 0.5],
    ...ends,
  }),
  ACI: subject(online.AdaptiveConformal, { alpha, step: 0.02, window: 99, scores: [0.5, 0.25] }, scored),
  PID: subject(
    online.ConformalPid,
    { alpha, saturation: 0.1 },
    { ...scored, context: (random) => 0.1 * random.uniform() },
  ),
  "SF-OGD": subject(online.ScaleFreeTracker, { alpha, maxScore: 1 }, { ...scored, twoSided: false }),
  DtACI: subject(online.DynamicAdaptiveConformal, { alpha, window: 99 }, unproven),
  "DtACI, randomised": subject(
    online.DynamicAdaptiveConformal,
    { alpha, window: 99, randomized: true, seed: 3 },
    unproven,
  ),
  SAOCP: subject(online.StronglyAdaptiveTracker, { alpha, maxScore: 1 }, { ...unproven, tolerance: 0.05 }),
  // Its threshold is half a width, so a miss is told from its interval. Its own tests play the adversary.
  KPI: subject(online.KpiTracker, { alpha }, { ...scored, judgedByInterval: true }),
  EnbPI: subject(
    online.EnsembleIntervals,
    { alpha, weights: [0.5, 0.5], window: 99 },
    { ...unproven, context: () => [1, -1] },
  ),
};

const bernoulli = (risk) => (random) => +(random.uniform() < risk);
const risky = { healthy: bernoulli(0.05), broken: bernoulli(0.6) };

/** Every monitor, with draws from a healthy stream and from a broken one. */
export const monitors = {
  "risk alarm": subject(online.RiskAlarm, { alpha, delta: 0.01 }, { ...risky, kind: "anytime" }),
  "risk alarm, aGRAPA": subject(online.RiskAlarm, { alpha, delta: 0.01, bet: "agrapa" }, { ...risky, kind: "anytime" }),
  "risk alarm, ONS": subject(online.RiskAlarm, { alpha, delta: 0.01, bet: "ons" }, { ...risky, kind: "anytime" }),
  "change detector": subject(online.ChangeDetector, { alpha, runLength: 1e5 }, { ...risky, kind: "run-length" }),
  blocks: subject(online.BlockMonitor, { alpha, delta: 0.01, block: 10 }, { ...risky, kind: "anytime" }),
  exchangeability: subject(
    online.ExchangeabilityMonitor,
    { delta: 0.01, maxScores: 700 },
    { healthy: (random) => random.integer(10), broken: (random) => 8 + random.integer(10), kind: "anytime" },
  ),
};
