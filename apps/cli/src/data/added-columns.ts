import type { AddedColumns } from "@cc/tables";
import { sliceColumns, type Columns } from "./method.js";
import type { Answers, Calibration, Dataset, Task } from "./task.js";

const batchRows = 16_384;

/** The columns that --out adds. They are predicted a batch at a time, so they are never all in memory. */
export function addedColumns<Data extends Columns, Fitted extends Calibration>(
  task: Task<Data, Fitted>,
  calibration: Fitted,
  { data, rows }: Dataset<Data>,
  firstRow = 0,
): AddedColumns {
  let batch: Answers;
  return {
    names: task.addedColumns,
    at(row) {
      if (row % batchRows === 0) {
        batch = task.predict(calibration, sliceColumns(data, row, Math.min(row + batchRows, rows)), firstRow + row);
      }
      return batch.cells(row % batchRows);
    },
  };
}
