import { readFile, stat } from "node:fs/promises";
import { ConformalError } from "@cc/core";
import { fileError } from "./file-error.js";
import { limits, pastLimit } from "./limits.js";
import type { Cell, RowVisitor, ScanResult, TableOptions } from "./source.js";

// The format is read here because npyjs 1.2 refuses big-endian files and overflows the stack on arrays of names.

type Getter = (view: DataView, at: number, little: boolean) => Cell;

const getters: Readonly<Record<string, Getter>> = {
  b1: (view, at) => view.getUint8(at) !== 0,
  i1: (view, at) => view.getInt8(at),
  u1: (view, at) => view.getUint8(at),
  i2: (view, at, little) => view.getInt16(at, little),
  u2: (view, at, little) => view.getUint16(at, little),
  i4: (view, at, little) => view.getInt32(at, little),
  u4: (view, at, little) => view.getUint32(at, little),
  i8: (view, at, little) => narrow(view.getBigInt64(at, little)),
  u8: (view, at, little) => narrow(view.getBigUint64(at, little)),
  f2: (view, at, little) => halfFloat(view.getUint16(at, little)),
  f4: (view, at, little) => view.getFloat32(at, little),
  f8: (view, at, little) => view.getFloat64(at, little),
};

function narrow(value: bigint): number | bigint {
  const number = Number(value);
  return Number.isSafeInteger(number) ? number : value;
}

function halfFloat(bits: number): number {
  const exponent = (bits >> 10) & 31;
  const fraction = (bits & 1023) / 1024;
  const sign = bits >> 15 ? -1 : 1;
  if (exponent === 31) return fraction ? NaN : sign * Infinity;
  return sign * (exponent === 0 ? fraction * 2 ** -14 : (1 + fraction) * 2 ** (exponent - 15));
}

/** Fixed-width text: UTF-32 for NumPy's `U`, bytes for its `S`. Zeros fill the unused end. */
function textGetter(kind: string, bytes: number): Getter {
  return (view, at, little) => {
    if (kind === "S")
      return Buffer.from(view.buffer, view.byteOffset + at, bytes)
        .toString()
        .split("\0")[0];
    let text = "";
    for (let offset = 0; offset < bytes; offset += 4) {
      const code = view.getUint32(at + offset, little);
      if (code > 0) text += String.fromCodePoint(code > 0x10ffff ? 0xfffd : code);
    }
    return text;
  };
}

/** Reads a NumPy array of one or two dimensions. Its columns are named 0, 1, … unless `columns` names them. */
export async function scanNpy(file: string, options: TableOptions, visitor: RowVisitor): Promise<ScanResult> {
  const { view, shape, bytes, get, little, fortran } = await openNpy(file, "Save it as Parquet.", checkTableShape);
  const [rows, columns = 1] = shape;
  const names = options.columns ?? Array.from({ length: columns }, (_, column) => String(column));
  if (names.length !== columns) {
    const problem = `${file} has ${columns} columns, but --columns names ${names.length}. Give one name for each.`;
    throw new ConformalError("shape-mismatch", problem);
  }
  const positions = visitor.header(names, 0);
  if (!positions) return {};
  visitor.expect?.(rows);
  const [rowStep, columnStep] = fortran ? [bytes, bytes * rows] : [bytes * columns, bytes];
  const cells: Cell[] = new Array(columns).fill(0);
  for (let row = 0; row < rows; row++) {
    for (const column of positions) cells[column] = get(view, row * rowStep + column * columnStep, little);
    visitor.row(cells, row + 1);
  }
  return {};
}

/**
 * Reads a NumPy array of numbers with any number of dimensions, in row-major order. NaN and infinities are left for
 * the caller, who knows what the axes mean.
 *
 * @example (await readArray("samples.npy")).shape // [1000, 16, 6]
 */
export async function readArray(file: string): Promise<{ data: Float64Array; shape: readonly number[] }> {
  const checkSize = (_: string, shape: readonly number[]): void => {
    if (sizeOf(shape) > limits.values) throw pastLimit(file, limits.values, "values", "Save fewer.");
  };
  const { view, shape, bytes, get, little, fortran } = await openNpy(file, "Save fewer values.", checkSize).catch(
    (error) => {
      throw error instanceof ConformalError ? error : fileError(error, "read", file);
    },
  );
  const data = new Float64Array(sizeOf(shape));
  if (data.length > 0 && typeof get(view, 0, little) === "string") {
    throw new ConformalError("invalid-file", `${file} holds text, not numbers. Save a.astype(float) instead.`);
  }
  // In Fortran order, the first axis varies fastest.
  const strides = shape.map((_, axis) => sizeOf(shape.slice(axis + 1)));
  for (let from = 0; from < data.length; from++) {
    let to = fortran ? 0 : from;
    for (let axis = 0, rest = from; fortran && axis < shape.length; rest = Math.floor(rest / shape[axis++])) {
      to += (rest % shape[axis]) * strides[axis];
    }
    data[to] = Number(get(view, from * bytes, little));
  }
  return { data, shape };
}

type ShapeCheck = (file: string, shape: readonly number[], shapeText: string) => void;

function sizeOf(shape: readonly number[]): number {
  return shape.reduce((size, length) => size * length, 1);
}

function checkTableShape(file: string, shape: readonly number[], shapeText: string): void {
  const [, columns = 1] = shape;
  if (shape.length < 1 || shape.length > 2 || columns === 0) {
    const remedy = "Reshape it to one row for each sample: (rows,) or (rows, columns).";
    throw new ConformalError("invalid-file", `${file} has the shape (${shapeText}). ${remedy}`);
  }
  if (columns > limits.columns) throw pastLimit(file, limits.columns, "columns", "Is it transposed?");
}

async function openNpy(file: string, remedyIfLarge: string, checkShape: ShapeCheck): Promise<NpyArray> {
  if ((await stat(file)).size > limits.npyBytes) throw pastLimit(file, limits.npyBytes, "bytes", remedyIfLarge);
  return parseNpy(file, await readFile(file), checkShape);
}

interface NpyArray {
  /** The values, without the header. */
  readonly view: DataView;
  readonly shape: readonly number[];
  /** The size of one value. */
  readonly bytes: number;
  readonly get: Getter;
  readonly little: boolean;
  readonly fortran: boolean;
}

function parseNpy(file: string, content: Buffer, checkShape: ShapeCheck): NpyArray {
  const refuse = (problem: string): ConformalError => new ConformalError("invalid-file", `${file} ${problem}`);
  const notNpy = "is not a NumPy array file. Write it with numpy.save.";
  if (content.length < 12 || content.toString("latin1", 0, 6) !== "\x93NUMPY") throw refuse(notNpy);
  const start = content[6] === 1 ? 10 + content.readUInt16LE(8) : 12 + content.readUInt32LE(8);
  const header = content.toString("latin1", 10, Math.min(start, 65_536));
  const shapeText = /'shape':\s*\(([\d\s,L]*)\)/.exec(header)?.[1];
  if (shapeText === undefined) throw refuse(notNpy);

  const [, order, kind, digits] = /'descr':\s*'([<>|])([a-zA-Z])(\d+)'/.exec(header) ?? [];
  const bytes = Number(digits) * (kind === "U" ? 4 : 1);
  const get = (kind === "U" || kind === "S") && bytes > 0 ? textGetter(kind, bytes) : getters[kind + digits];
  if (!get) {
    const type = /'descr':\s*('[^']*')/.exec(header)?.[1] ?? "of records";
    const remedy = kind === "c" ? "numpy.column_stack([a.real, a.imag])" : "a.astype(float) or a.astype(str)";
    throw refuse(`has the dtype ${type}, which is not read. Save ${remedy} instead.`);
  }

  const shape = (shapeText.match(/\d+/g) ?? []).map(Number);
  checkShape(file, shape, shapeText);
  const size = sizeOf(shape) * bytes;
  if (content.length - start !== size) {
    const held = Math.max(0, content.length - start);
    throw refuse(
      `holds ${held} bytes of values, but its shape (${shapeText}) needs ${size}. Save the one array again.`,
    );
  }
  const view = new DataView(content.buffer, content.byteOffset + start, size);
  return { view, shape, bytes, get, little: order !== ">", fortran: /'fortran_order':\s*True/.test(header) };
}
