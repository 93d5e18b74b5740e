import { ConformalError, showValue } from "@cc/core";
import { listNames, type NumberColumns } from "@cc/tables";
import { usageError } from "../data/places.js";
import { isWhole, nameFinder, withoutAffixes } from "./class-names.js";

/** What a calibration knows of its classes, to which new rows must be matched. */
export interface KnownClasses {
  readonly labelCount: number;
  readonly classes?: readonly string[];
  /** The names of the columns that calibrated. */
  readonly classColumns?: readonly string[];
}

export interface ClassOrder {
  /** For each class, the column that holds it. */
  readonly order: readonly number[];
  /** The ways in which the classes may be named, in that order, the likeliest first. */
  readonly namings: readonly (readonly string[])[];
}

type Named = Pick<NumberColumns, "names" | "stems" | "file">;

/** Decides which column is which class. `given` is --classes, and `listed` says that the user put the columns in order. */
export function orderClasses(
  columns: Named,
  listed: boolean,
  given?: readonly string[],
  known?: KnownClasses,
): ClassOrder {
  const count = columns.names.length;
  const held = `${count} ${count === 1 ? "column" : "columns"} (${columns.file ?? listNames(columns.names, 6)})`;
  const mismatch = (problem: string): ConformalError => new ConformalError("shape-mismatch", problem);
  if (count < 2)
    throw mismatch(`The model's outputs have ${held}. Give one for each class, also when there are just two.`);
  if (given && given.length !== count)
    throw mismatch(`--classes has ${given.length} names for ${held}. Name each once.`);
  if (known && known.labelCount !== count) {
    throw mismatch(`The calibration has ${known.labelCount} classes, but there are ${held}. Give one for each class.`);
  }

  const own = ownOrder(columns, listed, given);
  if (!known?.classes) return own;
  const inOrder = (names: readonly string[]): string[] => own.order.map((column) => names[column]);
  const places = [
    ...(given || !known.classColumns ? [] : [known.classColumns.map(nameFinder(inOrder(columns.names)))]),
    ...own.namings.map((names) => known.classes!.map(nameFinder(names))),
  ].find((found) => !found.includes(-1) && new Set(found).size === count);
  // An array has no names, so it can only be in the calibration's order.
  if (columns.file && !given) return { order: own.order, namings: [known.classes] };
  if (places) return { order: places.map((place) => own.order[place]), namings: [known.classes] };
  const problem = `The calibration's classes are ${listNames(known.classes)}, but these are ${listNames(own.namings[0])}.`;
  throw new ConformalError("unknown-label", `${problem} Say which column is which, in their order, with --classes.`);
}

/** The order of the file or the list, except that a pattern's columns that count up go by number: p_2 before p_10. */
function ownOrder({ names, stems }: Named, listed: boolean, given?: readonly string[]): ClassOrder {
  const short = withoutAffixes(stems);
  const order = names.map((_, column) => column);
  const numbers = short.map(Number).sort((a, b) => a - b);
  const counts = short.every(isWhole) && numbers.every((number, at) => number === numbers[0] + at);
  if (!listed && counts) order.sort((a, b) => Number(short[a]) - Number(short[b]));
  if (!given) {
    const isPattern = stems.some((stem, column) => stem !== names[column]) && !/^[_\s.]/.test(stems[0]);
    const namings = (isPattern ? [stems, short, names] : [short, stems, names]).filter(
      (naming) => new Set(naming).size === naming.length,
    );
    return { order, namings: namings.map((naming) => order.map((column) => naming[column])) };
  }
  checkNotSwapped(given, [short, stems, names], order, names);
  const rises = given.every((name, at) => isWhole(name) && (at === 0 || Number(name) > Number(given[at - 1])));
  if (rises || order.every((column, at) => column === at)) return { order, namings: [given] };
  const problem = `The columns ${listNames(names, 4)} are not in the order of their numbers, so --classes could follow either.`;
  throw usageError(`${problem} List the columns by name, in the order of --classes.`);
}

/** Refuses --classes that give a column the name that the header gives to another. */
function checkNotSwapped(
  given: readonly string[],
  namings: readonly (readonly string[])[],
  order: readonly number[],
  names: readonly string[],
): void {
  // The columns of an array or a list are numbered by their place, which says nothing of their class.
  if (names.every((name, at) => name === String(at) || name.endsWith(`.${at}`))) return;
  for (const naming of namings) {
    const places = given.map(nameFinder(order.map((column) => naming[column])));
    // Numbers may be shifted, as when p_1 to p_10 hold the classes 0 to 9.
    const isPermutation = !places.includes(-1);
    const at = places.findIndex((place, own) => place >= 0 && place !== own && (isPermutation || !isWhole(given[own])));
    if (at < 0) continue;
    const [name, column, own] = [given[at], names[order[at]], names[order[places[at]]]].map(showValue);
    const problem = `--classes would read the column ${column} as the class ${name}, which the header puts in ${own}.`;
    throw usageError(`${problem} Leave --classes out, or give it in the order of the columns.`);
  }
}
