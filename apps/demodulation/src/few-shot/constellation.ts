import { badOption, showValue, type Matrix } from "@cc/core";
import { apsk8, psk, qam } from "@cc/wireless";
import { MAX_POINTS } from "./settings.js";

const aliases = new Map([
  ["bpsk", "psk2"],
  ["qpsk", "psk4"],
]);

/** The constellation with this name. `qam16`, `16qam` and `16-QAM` are the same. */
export function constellationNamed(name: string): Matrix {
  const plain = name
    .toLowerCase()
    .replace("-", "")
    .replace(/^(\d+)(\D+)$/, "$2$1");
  if (plain === "apsk8") return apsk8();
  const [, family, digits] = /^(psk|qam)(\d+)$/.exec(aliases.get(plain) ?? plain) ?? [];
  const order = Number(digits);
  if (order >= 2 && order <= MAX_POINTS) {
    if (family === "psk") return psk(order);
    if (Number.isInteger(Math.log2(order) / 2)) return qam(order);
  }
  const problem = `is ${showValue(name)}. Use apsk8, psk2 to psk${MAX_POINTS}, or qam4, qam16 and so on to qam${MAX_POINTS}.`;
  throw badOption("constellation", problem);
}
