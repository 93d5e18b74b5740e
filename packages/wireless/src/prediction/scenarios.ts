import type { Random, Vector } from "@cc/core";

/** How many values of a series come before the moment of the forecast, and how many after. */
export interface SeriesLengths {
  readonly past: number;
  readonly steps: number;
}

/** A source of independent series. All randomness must come from the generator given. */
export interface Scenario {
  readonly name: string;
  /** What a value is, with its unit, for an axis. */
  readonly quantity?: string;
  /** For angles: values this far apart are the same. */
  readonly period?: number;
  /** For gains in dB: a bound that no future value can pass. It follows from the model, never from samples. */
  maxGainDb?(lengths: SeriesLengths): number;
  /** One series: its past and then its future. */
  draw(lengths: SeriesLengths, random: Random): Vector;
}

const BLOCKAGE = { lossDb: 15, entry: 0.1, exit: 0.3 };
/** The routes lead towards the receiver, past it, and away behind a building. They level off after 6 slots. */
const ROUTES = { slopesDb: [1, 0, -2], slots: 6 };
const SHADOWING_DB = 3;
const FADING_DB = 1;

/**
 * A stand-in for a ray-traced channel gain, in dB. It is the sum of a level within ±3 dB, one of three equally likely
 * routes that part at the moment of the forecast (+1, 0 or −2 dB a slot, for 6 slots), a 15 dB blockage that a Markov
 * chain enters with probability 0.1 and leaves with 0.3, and fading within ±1 dB. Level and fading are uniform.
 *
 * @example blockageScenario().draw({ past: 30, steps: 6 }, new Random(1))
 */
export function blockageScenario(): Scenario & Required<Pick<Scenario, "maxGainDb">> {
  const { lossDb, entry, exit } = BLOCKAGE;
  const { slopesDb, slots } = ROUTES;
  return {
    name: "blockage",
    quantity: "Channel gain (dB)",
    maxGainDb: ({ steps }) => SHADOWING_DB + Math.max(...slopesDb) * Math.min(steps, slots) + FADING_DB,
    draw({ past, steps }, random) {
      const level = SHADOWING_DB * (2 * random.uniform() - 1);
      const slope = slopesDb[random.integer(slopesDb.length)];
      let blocked = random.uniform() < entry / (entry + exit);
      return new Float64Array(past + steps).map((_, at) => {
        blocked = random.uniform() < (blocked ? 1 - exit : entry);
        const route = slope * Math.min(slots, Math.max(0, at - past + 1));
        return level + route - (blocked ? lossDb : 0) + FADING_DB * (2 * random.uniform() - 1);
      });
    },
  };
}

/** In metres from the fork, with the road arriving along the first axis. */
const STATION = { ahead: 50, aside: 10 };
const HEADINGS = [-Math.PI / 4, 0, Math.PI / 4];
const SPEED = { least: 8, most: 12 };
const SLOT_SECONDS = 0.5;
const ANGLE_ERROR_DEGREES = 0.5;

/**
 * A stand-in for a vehicle's angle of arrival, in degrees from −180 to 180. The vehicle drives at 8 to 12 m/s, reaches
 * a fork at the moment of the forecast, and goes straight on or 45° to either side with equal probability. A base
 * station 50 m further on and 10 m to the left measures the angle every 0.5 s, with a normal error of 0.5°.
 * The left branch crosses ±180°.
 *
 * @example forkScenario().draw({ past: 30, steps: 6 }, new Random(1))
 */
export function forkScenario(): Scenario {
  return {
    name: "fork",
    quantity: "Angle of arrival (degrees)",
    period: 360,
    draw({ past, steps }, random) {
      const speed = SPEED.least + (SPEED.most - SPEED.least) * random.uniform();
      const branch = HEADINGS[random.integer(HEADINGS.length)];
      return new Float64Array(past + steps).map((_, at) => {
        const traveled = speed * SLOT_SECONDS * (at - past + 1);
        const heading = traveled > 0 ? branch : 0;
        const bearing = Math.atan2(
          traveled * Math.sin(heading) - STATION.aside,
          traveled * Math.cos(heading) - STATION.ahead,
        );
        const angle = (180 / Math.PI) * bearing + ANGLE_ERROR_DEGREES * random.normal();
        return angle - 360 * Math.round(angle / 360);
      });
    },
  };
}
