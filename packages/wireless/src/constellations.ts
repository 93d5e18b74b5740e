import { parseOptions, toMatrix, type Matrix } from "@cc/core";
import * as z from "zod";

const LARGEST_ORDER = 2 ** 16;

const pskRule = { error: `must be a whole number from 2 to ${LARGEST_ORDER}` };
const pskOrder = z.int(pskRule).min(2, pskRule).max(LARGEST_ORDER, pskRule);

const qamRule = { error: `must be a power of 4 from 4 to ${LARGEST_ORDER}, such as 16 or 64 (for 8 points use apsk8)` };
const qamOrder = z
  .int(qamRule)
  .refine((order) => order >= 4 && order <= LARGEST_ORDER && Number.isInteger(Math.log2(order) / 2), qamRule);

/**
 * Phase-shift keying: `order` points on the unit circle, anticlockwise from (1, 0). Like every constellation here, it
 * is a matrix with one (I, Q) row for each label, and has unit mean power.
 *
 * @example psk(2) // BPSK: the rows (1, 0) and (−1, 0)
 */
export function psk(order: number): Matrix {
  parseOptions(pskOrder, order, "order");
  return fromPoints(order, (label) => polar(1, label / order));
}

/**
 * Square quadrature amplitude modulation with unit mean power. Labels count up the Q axis first and then along the
 * I axis, from the bottom left. They are not Gray coded.
 *
 * @example qam(16) // row 0 is (−3, −3) / √10, and row 1 is (−3, −1) / √10
 */
export function qam(order: number): Matrix {
  const side = Math.sqrt(parseOptions(qamOrder, order, "order"));
  const level = (step: number): number => (2 * step - side + 1) / Math.sqrt((2 * (order - 1)) / 3);
  return fromPoints(order, (label) => [level(Math.floor(label / side)), level(label % side)]);
}

/**
 * The two-ring constellation of the few-shot demodulation study (arXiv 2210.04621), with unit mean power. Labels 0 to
 * 3 lie on the inner ring at 45°, 135°, −45° and −135°, and labels 4 to 7 on the outer at 0°, 90°, 180° and 270°.
 */
export function apsk8(): Matrix {
  const inner = 2 / Math.sqrt(2 + (1 + Math.sqrt(3)) ** 2);
  const outer = Math.sqrt(2 - inner ** 2);
  const eighths = [1, 3, -1, -3, 0, 2, 4, 6];
  return fromPoints(8, (label) => polar(label < 4 ? inner : outer, eighths[label] / 8));
}

function fromPoints(order: number, pointOf: (label: number) => number[]): Matrix {
  const points = Array.from({ length: order }, (_, label) => pointOf(label));
  return toMatrix(points, "constellation");
}

/** A point on an axis gets an exact zero, which the sine of a rounded π is not. */
function polar(radius: number, turns: number): number[] {
  const angle = 2 * Math.PI * turns;
  return [Math.cos(angle), Math.sin(angle)].map((part) => (Math.abs(part) < 1e-15 ? 0 : radius * part));
}
