/** East, north and up, in metres. */
export type Point = readonly [number, number, number];

/** A box on the ground, from its `low` corner (east, north) to its `high` one. */
export interface Building {
  readonly low: readonly [number, number];
  readonly high: readonly [number, number];
  readonly height: number;
}

/** One path from the station to a user. */
export interface Ray {
  readonly length: number;
  /** What reflection or diffraction leaves of the free-space amplitude. A reflection also turns its sign. */
  readonly factor: number;
  /** The cosine of the angle between its departure and the east. */
  readonly eastward: number;
}

/** About what concrete reflects, taken as the same at every angle. */
const REFLECTION = -0.5;

/** The direct path, which bends over the roofs in its way, and every clear path by way of the ground or one wall. */
export function traceRays(station: Point, user: Point, buildings: readonly Building[], wavelength: number): Ray[] {
  const length = distance(station, user);
  let factor = 1;
  for (const building of buildings) {
    const share = lowestOver(building, station, user);
    const depth = building.height - along(station, user, share, 2);
    if (depth > 0) factor *= knifeEdge(depth * Math.sqrt(2 / (wavelength * length * share * (1 - share))));
  }
  const rays = [{ length, factor, eastward: (user[0] - station[0]) / length }];

  function reflect(axis: number, plane: number, wall?: Building): void {
    const image = user.with(axis, 2 * plane - user[axis]) as unknown as Point;
    const share = (plane - station[axis]) / (image[axis] - station[axis]);
    const bounce = station.map((_, at) => along(station, image, share, at)) as unknown as Point;
    const across = 1 - axis;
    if (wall && (bounce[across] < wall.low[across] || bounce[across] > wall.high[across] || bounce[2] > wall.height))
      return;
    if (buildings.some((other) => other !== wall && (blocks(other, station, bounce) || blocks(other, bounce, user))))
      return;
    const length = distance(station, image);
    rays.push({ length, factor: REFLECTION, eastward: (image[0] - station[0]) / length });
  }

  reflect(2, 0);
  for (const wall of buildings) {
    for (let axis = 0; axis < 2; axis++) {
      if (Math.max(station[axis], user[axis]) < wall.low[axis]) reflect(axis, wall.low[axis], wall);
      if (Math.min(station[axis], user[axis]) > wall.high[axis]) reflect(axis, wall.high[axis], wall);
    }
  }
  return rays;
}

function distance(from: Point, to: Point): number {
  return Math.sqrt((to[0] - from[0]) ** 2 + (to[1] - from[1]) ** 2 + (to[2] - from[2]) ** 2);
}

function along(from: Point, to: Point, share: number, axis: number): number {
  return from[axis] + share * (to[axis] - from[axis]);
}

/** The share of the way at which a segment is lowest over a building's footprint, or NaN if it passes by. */
function lowestOver({ low, high }: Building, from: Point, to: Point): number {
  let enters = 0;
  let leaves = 1;
  for (let axis = 0; axis < 2; axis++) {
    const first = (low[axis] - from[axis]) / (to[axis] - from[axis]);
    const second = (high[axis] - from[axis]) / (to[axis] - from[axis]);
    enters = Math.max(enters, Math.min(first, second));
    leaves = Math.min(leaves, Math.max(first, second));
  }
  if (!(enters < leaves)) return NaN;
  return to[2] < from[2] ? leaves : enters;
}

function blocks(building: Building, from: Point, to: Point): boolean {
  return along(from, to, lowestOver(building, from, to), 2) < building.height;
}

/** The amplitude behind an edge, from the usual approximation in the Fresnel parameter. Grazing leaves a half. */
function knifeEdge(fresnel: number): number {
  return 10 ** (-6.9 / 20) / (Math.sqrt((fresnel - 0.1) ** 2 + 1) + fresnel - 0.1);
}
