import { showValue } from "@cc/core";
import { foldName, type NumberColumns } from "@cc/tables";
import { usageError } from "../data/places.js";
import { parseThreshold } from "./command.js";

/** A point that follows a letter parts words, as in loss.5, and does not begin a number. */
const ENDING = /^(.*?)(-?)((?:\d+(?:[.,]\d+)?|(?<![\p{L}\d])\.\d+)(?:e[-+]?\d+)?|inf(?:inity)?)$/iu;

/** The threshold that each header ends in. A header that could mean two numbers is refused. */
export function headerThresholds({ names, stems, file }: Pick<NumberColumns, "names" | "stems" | "file">): number[] {
  const remedy = "give the thresholds in order with --thresholds.";
  if (file) throw usageError(`${file} has no headers, so ${remedy}`);
  const parts = names.map((name) => {
    const match = ENDING.exec(foldName(name).replace("−", "-"));
    if (match) return { start: match[1], dash: match[2] === "-", digits: match[3] };
    const problem = `The column ${showValue(name)} does not end in a threshold, as loss_0.25 does.`;
    throw usageError(`${problem} Leave it out of --losses, or ${remedy}`);
  });
  return parts.map(({ start, dash, digits }, column) => {
    const name = showValue(names[column]);
    if (start !== parts[0].start) {
      const problem = `The columns ${showValue(names[0])} and ${name} differ in more than a final number.`;
      throw usageError(`${problem} Name the columns of one loss, as loss_0.25 and loss_0.5, or ${remedy}`);
    }
    // The * of a pattern shows where the user takes the number to begin.
    const stem = foldName(stems[column]);
    if (/\d[_p.,]$/.test(start) && /^\d+$/.test(digits) && stem !== digits) {
      throw usageError(`It is unclear where the threshold begins in ${name}. Write it as in loss_0.25, or ${remedy}`);
    }
    const size = parseThreshold(digits.replace(",", "."));
    if (!dash) return size;
    if (!/[\p{L}\d]$/u.test(start) || parts.some((part) => !part.dash)) return -size;
    if (stem === digits) return size;
    const problem = `The dash in ${name} may be a minus sign or a hyphen.`;
    throw usageError(`${problem} For a hyphen use --losses '${start}-*', or ${remedy}`);
  });
}
