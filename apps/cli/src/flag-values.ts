import { InvalidArgumentError } from "commander";

/** A parser for a flag's number. `rule` completes "It must". */
export function numberThat(holds: (value: number) => boolean, rule: string): (text: string) => number {
  return (text) => {
    if (text.trim() !== "" && holds(Number(text))) return Number(text);
    throw new InvalidArgumentError(`It must ${rule}.`);
  };
}

/** A parser for a whole number within bounds. */
export function wholeNumber(least: number, most = Infinity): (text: string) => number {
  const range = most === Infinity ? `, ${least} or more` : ` from ${least} to ${most}`;
  return numberThat(
    (value) => Number.isSafeInteger(value) && value >= least && value <= most,
    `be a whole number${range}`,
  );
}

/** Gathers the values of a flag that may be repeated. */
export function repeated(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

/** Splits "a, b" into its names. */
export function commaList(text: string): string[] {
  return text.split(",").map((name) => name.trim());
}

/** A parser for an output's path. Asking for the extension keeps a slip from replacing a data file. */
export function pathEndingIn(...extensions: string[]): (path: string) => string {
  return (path) => {
    if (extensions.some((extension) => path.toLowerCase().endsWith(extension))) return path;
    throw new InvalidArgumentError(`It must end in ${extensions.join(" or ")}.`);
  };
}
