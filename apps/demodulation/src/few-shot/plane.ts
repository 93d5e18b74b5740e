import { createMatrix, type Matrix } from "@cc/core";

/** A square of the I/Q plane around the origin, cut into `side` × `side` cells. */
export interface Plane {
  /** Both axes run from −`reach` to `reach`. */
  readonly reach: number;
  readonly side: number;
  /** The centre of each cell, row by row from the top left, as in an image. */
  readonly cells: Matrix;
}

const SIDE = 80;

/** The square that holds all these symbols, with a margin. */
export function planeAround(symbols: readonly Matrix[]): Plane {
  const largest = symbols.map(({ data }) => data.reduce((most, value) => Math.max(most, Math.abs(value)), 0));
  const reach = 1.15 * Math.max(...largest) || 1;
  const cells = createMatrix(SIDE * SIDE, 2);
  const center = (index: number): number => reach * ((2 * index + 1) / SIDE - 1);
  for (let cell = 0; cell < cells.rows; cell++) {
    cells.data[2 * cell] = center(cell % SIDE);
    cells.data[2 * cell + 1] = -center(Math.floor(cell / SIDE));
  }
  return { reach, side: SIDE, cells };
}
