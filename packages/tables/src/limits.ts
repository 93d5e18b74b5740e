import { ConformalError } from "@cc/core";

/** The sizes past which a table is refused. They are set by what fits in memory, far above ordinary logs. */
export const limits = Object.freeze({
  /** Rows kept, over all files. */
  rows: 100_000_000,
  /** Rows kept times columns used. A number takes 8 bytes. */
  values: 500_000_000,
  columns: 100_000,
  /** Characters in one row of a text file. */
  rowLength: 4_000_000,
  /** Different values in one column of labels or ids. */
  distinctValues: 10_000_000,
  /** A .npy file is read in one piece, and Node reads no more than this at once. */
  npyBytes: 2 ** 31 - 1,
  /** Rows that are searched for the header. */
  headerRows: 100,
});

/** The error for input past a limit, as in: "a.csv has more than 100,000 columns, which is the limit." */
export function pastLimit(subject: string, limit: number, unit: string, remedy: string): ConformalError {
  const problem = `${subject} has more than ${limit.toLocaleString("en-US")} ${unit}, which is the limit. ${remedy}`;
  return new ConformalError("limit-exceeded", problem);
}
