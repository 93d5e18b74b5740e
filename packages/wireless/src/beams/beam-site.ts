import type { Random, Vector } from "@cc/core";
import { traceRays, type Building, type Point, type Ray } from "./rays.js";

/** A user's place, and the gain of every beam there. Gains are linear, never in dB. */
export interface Sweep {
  readonly position: Vector;
  readonly gains: Vector;
}

/** A source of users at one base station. All randomness must come from the generator given. */
export interface BeamSite {
  readonly name: string;
  /** Two coordinates, and the same number of beams each time. */
  drawSweep(random: Random): Sweep;
}

const WAVELENGTH = 299_792_458 / 2.14e9;
const STATION: Point = [0, -32, 30];
const AREA = { low: [-70, -20], high: [70, 80], height: 1 };
const ELEMENTS = 8;
const BEAMS = 11;
const NOISE = 1e-4;
/** A user whose best beam is no stronger than this is out of coverage. */
const LEAST_GAIN = 1e-6;

/** A block on each side of an open square, three across its far end, and a long front behind those. */
const BUILDINGS: readonly Building[] = [
  { low: [-62, 0], high: [-38, 24], height: 18 },
  { low: [38, 0], high: [62, 24], height: 24 },
  { low: [-62, 44], high: [-30, 68], height: 22 },
  { low: [-12, 48], high: [12, 68], height: 15 },
  { low: [30, 44], high: [62, 68], height: 20 },
  { low: [-70, 84], high: [70, 100], height: 25 },
];

/**
 * A stand-in for a ray-traced town square at 2.14 GHz. An east-west array of 8 isotropic elements, half a wavelength
 * apart and 30 m up at (0, −32), has 11 beams with phase steps from −π/2 to π/2. Users are uniform outdoors on
 * 140 × 100 m, among six buildings. A gain is the amplitude of the direct or roof-diffracted path and the single
 * reflections, plus Rayleigh noise of scale 0.0001.
 *
 * @example squareSite().drawSweep(new Random(1))
 */
export function squareSite(): BeamSite {
  return {
    name: "square",
    drawSweep(random) {
      for (;;) {
        const [east, north] = AREA.low.map((low, axis) => low + (AREA.high[axis] - low) * random.uniform());
        if (BUILDINGS.some(({ low, high }) => east >= low[0] && east <= high[0] && north >= low[1] && north <= high[1]))
          continue;
        const clean = beamAmplitudes(traceRays(STATION, [east, north, AREA.height], BUILDINGS, WAVELENGTH));
        if (Math.max(...clean) <= LEAST_GAIN) continue;
        const gains = clean.map((gain) => gain + NOISE * Math.sqrt(-2 * Math.log(1 - random.uniform())));
        return { position: [east, north], gains };
      }
    },
  };
}

/** With phases taken at the array's centre, its response is real: the Dirichlet kernel, at unit transmit power. */
function beamAmplitudes(rays: readonly Ray[]): number[] {
  const real = new Array<number>(BEAMS).fill(0);
  const imaginary = new Array<number>(BEAMS).fill(0);
  for (const { length, factor, eastward } of rays) {
    const amplitude = (factor * WAVELENGTH) / (4 * Math.PI * length) / Math.sqrt(ELEMENTS);
    const phase = (2 * Math.PI * length) / WAVELENGTH;
    const [cosine, sine] = [amplitude * Math.cos(phase), amplitude * Math.sin(phase)];
    for (let beam = 0; beam < BEAMS; beam++) {
      const half = (Math.PI / 2) * (eastward - (beam / (BEAMS - 1) - 0.5));
      const response = half === 0 ? ELEMENTS : Math.sin(ELEMENTS * half) / Math.sin(half);
      real[beam] += response * cosine;
      imaginary[beam] += response * sine;
    }
  }
  return real.map((part, beam) => Math.sqrt(part ** 2 + imaginary[beam] ** 2));
}
