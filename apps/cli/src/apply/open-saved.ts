import { constants } from "node:buffer";
import { readFile, stat } from "node:fs/promises";
import { IntervalCalibration, loaders, SetCalibration } from "@cc/conformal";
import { ConformalError, load } from "@cc/core";
import { fileError } from "@cc/tables";
import { rememberedSchema, type Remembered } from "../data/remembered.js";

export interface OpenedCalibration {
  readonly calibration: SetCalibration | IntervalCalibration;
  /** Has no columns when the library saved the file. */
  readonly remembered: Remembered;
}

/** Opens a file from --save, or a calibration that the library saved. */
export async function openSaved(path: string): Promise<OpenedCalibration> {
  const refuse = (problem: string): ConformalError => new ConformalError("invalid-state", `${path}: ${problem}`);
  const notSaved =
    "This is not a saved calibration, or it is damaged. Give the file from --save first, then the table.";
  try {
    if ((await stat(path)).size > constants.MAX_STRING_LENGTH) throw new SyntaxError();
    const json = JSON.parse(new TextDecoder().decode(await readFile(path)));
    const calibration = load(json, loaders);
    if (!(calibration instanceof SetCalibration || calibration instanceof IntervalCalibration)) {
      throw new ConformalError(
        "invalid-state",
        "A cross-validated calibration needs every fold's outputs. Use it from the library.",
      );
    }
    const remembered = rememberedSchema.safeParse(json.table ?? { columns: {} });
    if (!remembered.success) throw new SyntaxError();
    return { calibration, remembered: remembered.data };
  } catch (error) {
    if (error instanceof SyntaxError) throw refuse(notSaved);
    throw error instanceof ConformalError ? refuse(error.message) : fileError(error, "read", path);
  }
}
