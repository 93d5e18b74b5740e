import type { Matrix } from "@cc/core";
import { isArrayFile, readTable, type NumberColumns, type TableOptions } from "@cc/tables";
import { episodeRequest, episodesOf } from "../data/episodes.js";
import { usageError } from "../data/places.js";
import type { Dataset, Leniency } from "../data/task.js";
import type { SampleFlags } from "../common-options.js";
import type { LossFlags } from "./command.js";
import { headerThresholds } from "./header-thresholds.js";

/** Rows × thresholds. */
export type LossColumns = { readonly losses: Matrix };

export interface LossDataset extends Dataset<LossColumns> {
  /** Each column's threshold. There are none if the table has no losses. */
  readonly thresholds: readonly number[];
  readonly scores?: NumberColumns;
}

/** What to read. `lossColumns` are exact names, for columns whose thresholds were given by their order. */
export interface LossRequest extends LossFlags, SampleFlags, TableOptions {
  readonly lossColumns?: readonly string[];
  readonly scores?: string;
}

/** Reads the losses and their thresholds. */
export async function readLosses(
  files: readonly string[],
  request: LossRequest,
  lenient: Leniency = {},
): Promise<LossDataset> {
  const spec = request.lossColumns ?? request.losses;
  const { truthColumn: optional = false, truthValues: allowMissing } = lenient;
  const table = await readTable(
    files,
    {
      losses:
        spec === undefined
          ? undefined
          : { columns: spec, as: "numbers", flag: "--losses", optional, allowMissing, exclusive: true },
      scores:
        request.scores === undefined
          ? undefined
          : { columns: request.scores, as: "numbers", flag: "--scores", allowInfinite: true },
      episodes: episodeRequest(request, lenient.episodeColumn),
    },
    request,
  );
  const { losses, scores, episodes } = table.columns;
  const thresholds = losses ? (request.thresholds ?? headerThresholds(losses)) : [];
  if (losses && thresholds.length !== losses.columns) {
    const problem = `--thresholds has ${thresholds.length} values, but --losses names ${losses.columns} columns.`;
    throw usageError(`${problem} Give one for each, in order.`);
  }
  return {
    data: { losses: losses ?? { data: new Float64Array(0), rows: table.rows, columns: 0 } },
    thresholds,
    scores,
    rows: table.rows,
    table,
    episodes: episodesOf(table, episodes, request),
    episodeIds: episodes?.values,
    locate: table.locate,
    notes: table.notes,
    columns: isArrayFile(request.losses)
      ? {}
      : {
          losses: request.losses,
          ...(request.thresholds && {
            lossColumns: losses?.names ?? request.lossColumns,
            thresholds: thresholds.join(),
          }),
        },
  };
}
