import { Random } from "@cc/core";
import { describe, expect, test } from "vitest";
import { trackers } from "./subjects.js";

const ROUNDS = 2000;
const above = (threshold) => Math.min(1, Math.max(0, threshold) + 1e-9);

/** Each sees the threshold, then picks a score in [0, 1]. */
const adversaries = {
  "misses whenever it can": above,
  "always gives the top score": () => 1,
  "never misses": () => 0,
  "lulls, then strikes": (threshold, round) => (round < 0.6 * ROUNDS ? 0 : 1),
  "comes in waves": (threshold, round) => (Math.floor(Math.sqrt(round) / 3) % 2 ? above(threshold) : 0),
  "tosses a coin": (threshold, round, random) => (random.uniform() < 0.3 ? above(threshold) : random.uniform()),
};

/** Each picks which open round closes next, or none. */
const schedules = {
  "at once": () => 0,
  "20 rounds late": (open) => (open.length > 20 ? 0 : -1),
  "losses first": (open) =>
    open.length > 20
      ? Math.max(
          0,
          open.findIndex(({ lost }) => lost),
        )
      : -1,
  "losses last": (open) =>
    open.length > 20
      ? Math.max(
          0,
          open.findIndex(({ lost }) => !lost),
        )
      : -1,
};

/** Checks the bounds after every outcome against a count of its own. Returns the share of the slack that was used. */
function play({ make, context, outcome, loss, twoSided }, adversary, schedule) {
  const [tracker, random, open] = [make(), new Random(1), []];
  let [total, told, used] = [0, 0, 0];
  for (let round = 0; round < ROUNDS; round++) {
    const { id, threshold } = tracker.ask(context(random));
    const score = adversary(threshold, round, random);
    open.push({ id, outcome: outcome(score, threshold), lost: loss(score, threshold) });
    const next = schedule(open);
    if (next < 0) continue;
    const [closing] = open.splice(next, 1);
    tracker.tell(closing.id, closing.outcome);
    total += closing.lost;
    told++;
    const { basis, riskAtMost, riskAtLeast, rounds } = (tracker.risks?.[0] ?? tracker).guarantee;
    // A bound on sampled feedback takes in the open rounds too.
    const risk = (rounds > told ? open.reduce((sum, { lost }) => sum + lost, total) : total) / rounds;
    if (!(basis === "in-advance" && risk <= riskAtMost && risk >= (riskAtLeast ?? 0))) {
      expect.fail(`Round ${round} has risk ${risk} and the ${basis} bounds ${riskAtLeast} and ${riskAtMost}.`);
    }
    if (riskAtMost < 1) used = Math.max(used, (risk - 0.1) / (riskAtMost - 0.1));
  }
  const { riskAtMost, riskAtLeast } = (tracker.risks?.[0] ?? tracker).guarantee;
  expect(riskAtMost).toBeLessThan(schedule === schedules["at once"] ? 0.17 : 0.6);
  if (twoSided && schedule === schedules["at once"]) expect(riskAtLeast).toBeGreaterThan(0.02);
  return used;
}

describe.each(Object.entries(trackers).filter(([, { proven, judgedByInterval }]) => proven && !judgedByInterval))(
  "%s",
  (_, subject) => {
    test.each(Object.entries(schedules))("its bound holds at every step, with feedback %s", (name, schedule) => {
      const used = Object.values(adversaries).map((adversary) => play(subject, adversary, schedule));
      // The bound is not idle: some adversary comes within a small factor of it.
      if (name === "at once") expect(Math.max(...used)).toBeGreaterThan(0.2);
    });
  },
);
