import { ConformalError, showValue } from "@cc/core";
import type { SchemaElement, SchemaTree } from "hyparquet";
import { JsonText, toJson } from "./json-text.js";
import { openParquet } from "./parquet.js";
import type { Cell, WholeCell } from "./source.js";

/** Passes on each row of a Parquet file with its fields whole, in the order of the schema. */
export async function copyParquet(path: string, take: (cells: readonly WholeCell[]) => void): Promise<void> {
  const { schema, groups, readGroup } = await openParquet(path, { lossless: true });
  const names = schema.map(({ element }) => element.name);
  const converters = schema.map((field) => converterFor(field, path));
  let start = 0;
  for (const rows of groups) {
    const columns = await readGroup(names, start, (start += rows));
    for (let row = 0; row < rows; row++) {
      take(columns.map((values, index) => (values[row] == null ? null : converters[index](values[row]))));
    }
  }
}

function converterFor(field: SchemaTree, path: string): (value: unknown) => WholeCell {
  const { element } = field;
  if (isLongDecimal(element) && element.repetition_type !== "REPEATED") {
    // Without its annotation, the column is decoded as the integers that it stores, and not rounded to doubles.
    delete element.converted_type;
    delete element.logical_type;
    return (value) => new JsonText(decimalText(value as bigint | Uint8Array, element.scale ?? 0));
  }
  if (holdsLongDecimal(field)) {
    const problem = `${path} has decimals of more than 15 digits inside ${showValue(element.name)}, which a copy would round.`;
    throw new ConformalError("invalid-file", `${problem} Save them as text, or write no rows.`);
  }
  return (value) => (typeof value === "object" || Number.isNaN(value) ? new JsonText(toJson(value)) : (value as Cell));
}

function isLongDecimal({ converted_type: type, precision = 0 }: SchemaElement): boolean {
  return type === "DECIMAL" && precision > 15;
}

function holdsLongDecimal({ element, children }: SchemaTree): boolean {
  return isLongDecimal(element) || children.some(holdsLongDecimal);
}

function decimalText(stored: bigint | Uint8Array, scale: number): string {
  const whole =
    typeof stored === "bigint"
      ? stored
      : BigInt.asIntN(8 * stored.length, BigInt(`0x0${Buffer.from(stored).toString("hex")}`));
  const digits = String(whole < 0n ? -whole : whole).padStart(scale + 1, "0");
  return (whole < 0n ? "-" : "") + (scale > 0 ? `${digits.slice(0, -scale)}.${digits.slice(-scale)}` : digits);
}
