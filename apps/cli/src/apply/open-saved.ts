import { constants } from "node:buffer";
import { readFile, stat } from "node:fs/promises";
import { IntervalCalibration, loaders, SetCalibration } from "@cc/conformal";
import { ConformalError, load } from "@cc/core";
import { loaders as riskLoaders, RiskCalibration } from "@cc/risk-control";
import { fileError } from "@cc/tables";
import { rememberedSchema, type Remembered } from "../data/remembered.js";

export interface OpenedCalibration {
  readonly calibration: SetCalibration | IntervalCalibration | RiskCalibration;
  /** Has no columns when the library saved the file. */
  readonly remembered: Remembered;
  /** Whether its samples were groups of rows. */
  readonly grouped: boolean;
}

/** Opens a file from --save, or a calibration that the library saved. */
export async function openSaved(path: string): Promise<OpenedCalibration> {
  const refuse = (problem: string): ConformalError => new ConformalError("invalid-state", `${path}: ${problem}`);
  const notSaved =
    "This is not a saved calibration, or it is damaged. Give the file from --save first, then the table.";
  try {
    if ((await stat(path)).size > constants.MAX_STRING_LENGTH) throw new SyntaxError();
    const json = JSON.parse(new TextDecoder().decode(await readFile(path)));
    const calibration = load(json, [...loaders, ...riskLoaders]);
    const usable = calibration instanceof SetCalibration || calibration instanceof IntervalCalibration;
    if (!(usable || calibration instanceof RiskCalibration)) {
      const reason = json.kind.startsWith("cross-")
        ? "A cross-validated calibration needs every fold's outputs."
        : `This command cannot apply a calibration of ${json.kind}.`;
      throw new ConformalError("invalid-state", `${reason} Use it from the library.`);
    }
    const remembered = rememberedSchema.safeParse(json.table ?? { columns: {} });
    if (!remembered.success) throw new SyntaxError();
    return { calibration, remembered: remembered.data, grouped: json.state.episodes !== undefined };
  } catch (error) {
    if (error instanceof SyntaxError) throw refuse(notSaved);
    throw error instanceof ConformalError ? refuse(error.message) : fileError(error, "read", path);
  }
}
