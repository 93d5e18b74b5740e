import { Random } from "@cc/core";
import { RiskAlarm, RiskTracker } from "@cc/online";
import type { ConflictSimulator } from "@cc/wireless";
import { calibrateAlone, IDLE, type Pair } from "./calibrate.js";
import { methods, type Method, type Settings } from "./settings.js";

/** What one method met with and did in each round. */
export interface History {
  readonly losses: Float64Array;
  readonly first: Float64Array;
  readonly second: Float64Array;
}

/** One run: a calibration of each app, and a deployment under every method. */
export interface Deployment {
  readonly calibrated: Pair;
  /** Whether both apps had a certified setting. One that has none stays idle. */
  readonly certified: boolean;
  readonly histories: Readonly<Record<Method, History>>;
  readonly monitor: RiskAlarm;
  /** The monitor's log evidence in each round, up to its alarm. */
  readonly evidence: readonly number[];
  readonly tracker: RiskTracker;
}

/**
 * Runs the first app alone, and then both. All methods meet the same rounds. The three responses act alike until the
 * alarm, so they share one monitor, and none is told when the second app joined.
 */
export function deploy(simulator: ConflictSimulator, settings: Settings, seed: number): Deployment {
  const { alpha, delta, step, before, after } = settings;
  const random = new Random(seed);
  const thresholds = calibrateAlone(simulator, settings, random);
  const [first, second] = thresholds.map((threshold) => Math.min(IDLE, threshold));
  const monitor = new RiskAlarm({ alpha, delta: delta / 2 });
  // Its threshold is the share of the way from the calibrated settings to idle by which both apps are held back.
  const tracker = new RiskTracker({ alpha, step, floor: 0, safeThreshold: 1 });
  const series = (): Float64Array => new Float64Array(before + after);
  const histories = Object.fromEntries(
    methods.map((method) => [method, { losses: series(), first: series(), second: series() }]),
  ) as Record<Method, History>;
  const evidence: number[] = [];

  for (let round = 0; round < before + after; round++) {
    const lossAt = simulator.drawRound(random);
    const play = (history: History, one: number, other: number): number => {
      history.first[round] = one;
      history.second[round] = other;
      return (history.losses[round] = lossAt(one, other));
    };
    const newcomer = round < before ? IDLE : second;
    const restraint = tracker.threshold;
    play(histories["first-alone"], first, IDLE);
    play(histories["second-alone"], IDLE, second);
    play(histories["do-nothing"], first, newcomer);
    play(histories["roll-back"], first, monitor.alarm ? IDLE : newcomer);
    const loss = play(histories.online, holdBack(first, restraint), holdBack(newcomer, restraint));
    if (monitor.alarm) tracker.update(loss);
    else {
      monitor.update(loss);
      evidence.push(monitor.logEvidence);
    }
  }
  const certified = thresholds.every(Number.isFinite);
  return { calibrated: [first, second], certified, histories, monitor, evidence, tracker };
}

function holdBack(setting: number, restraint: number): number {
  return Math.min(IDLE, setting + restraint * (IDLE - setting));
}
