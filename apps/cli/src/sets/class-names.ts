import { ConformalError, showValue } from "@cc/core";
import { foldName, listNames } from "@cc/tables";

/** Whether a class name or a label is a whole number. */
export function isWhole(name: string): boolean {
  return /^-?\d+$/.test(name);
}

/** The names without the start and end that they all share: p_cat and p_dog give cat and dog, p9 and p10 give 9 and 10. */
export function withoutAffixes(names: readonly string[]): readonly string[] {
  if (names.every(isWhole)) return names;
  // Only whole words are cut, or cat and cow would give "at" and "ow".
  const words = names.map((name) => name.match(/\p{L}+|\d+|./gsu) ?? []);
  const shortest = words.reduce((least, { length }) => Math.min(least, length), Infinity);
  const isShared = (at: number): boolean =>
    words.every((own) => own.at(at)!.toLowerCase() === words[0].at(at)!.toLowerCase());
  let start = 0;
  let end = 0;
  while (start < shortest - 1 && isShared(start)) start++;
  while (start + end < shortest - 1 && isShared(-1 - end)) end++;
  return words.map((own) => own.slice(start, own.length - end).join(""));
}

/** A name as a label is read: 3.0 is 3. */
function asLabel(name: string): string {
  return name.replace(/^(-?\d+)\.0$/, "$1");
}

/** Finds a name among `names`: exactly, or else apart from letter case, leading zeros and a final .0 if that leaves just one. */
export function nameFinder(names: readonly string[]): (name: string) => number {
  const loosen = (name: string): string => asLabel(foldName(name)).replace(/^\+?0*(?=\d+$)/, "");
  const exact = new Map(names.map((name, index) => [name, index]));
  const loose = new Map<string, number>();
  names.forEach((name, index) => loose.set(loosen(name), loose.has(loosen(name)) ? -1 : index));
  return (name) => exact.get(name) ?? loose.get(loosen(name)) ?? -1;
}

/** Which column each label means. */
export interface LabelMatch {
  readonly classes: readonly string[];
  /** The column of each of the label column's different values. */
  readonly columns: readonly number[];
  readonly asIndices: boolean;
}

/**
 * Matches labels to columns under the first of the `namings` that knows them all. Labels are indices only where no
 * class is named by a number, so that label 1 can never mean the column p_2.
 */
export function matchLabels(
  labels: readonly string[],
  namings: readonly (readonly string[])[],
  placeOf: (label: number) => string,
): LabelMatch {
  const matches = namings.map((classes) => ({ classes, columns: labels.map(nameFinder(classes)), asIndices: false }));
  const unknown = ({ columns }: LabelMatch): number => columns.filter((column) => column < 0).length;
  let best = matches.reduce((a, b) => (unknown(b) < unknown(a) ? b : a));
  const names = new Set(best.classes);
  const twin = best.classes.find((name) => asLabel(name) !== name && names.has(asLabel(name)));
  if (twin !== undefined && labels.includes(asLabel(twin))) {
    const problem = `A label cannot tell the classes ${listNames([asLabel(twin), twin])} apart. Rename one.`;
    throw new ConformalError("unknown-label", problem);
  }
  if (unknown(best) === 0) return best;

  const { length } = best.classes;
  const numbered = namings.some((classes) => classes.map(asLabel).some(isWhole));
  if (!numbered && unknown(best) === labels.length && labels.some(isWhole)) {
    const columns = labels.map((label) => (/^\d+$/.test(label) && Number(label) < length ? Number(label) : -1));
    best = { classes: best.classes, columns, asIndices: true };
    if (unknown(best) === 0) return best;
  }
  const label = best.columns.indexOf(-1);
  const known = best.asIndices ? `an index from 0 to ${length - 1}` : `one of the classes ${listNames(best.classes)}`;
  const problem = `is ${showValue(labels[label])}, which is not ${known}. ${remedyFor(labels, length)}`;
  throw new ConformalError("unknown-label", `${placeOf(label)} ${problem}`);
}

/** The classes as the labels spell them, so that a decision can be compared with its label: cat, though P_CAT is the header. */
export function spelledAsLabels(
  { classes, columns, asIndices }: LabelMatch,
  labels: readonly string[],
): readonly string[] {
  if (asIndices) return classes;
  const spellings = new Set(labels);
  const names = [...classes];
  labels.forEach((label, at) => {
    if (!spellings.has(asLabel(names[columns[at]]))) names[columns[at]] = label;
  });
  return names;
}

function remedyFor(labels: readonly string[], count: number): string {
  const first = [0, 1].find((from) =>
    labels.every((label) => isWhole(label) && +label >= from && +label < from + count),
  );
  if (first !== undefined)
    return `If the labels count the columns from ${first}, add --classes ${first}..${first + count - 1}.`;
  return "Correct it, name the columns' classes with --classes, or, if it marks a missing label, name it with --na.";
}
