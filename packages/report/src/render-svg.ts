import type { ChartSpec } from "./result.js";
import { theme } from "./theme.js";

/** A chart as a static SVG document in the shared theme. The first call loads Vega. */
export async function renderSvg(spec: ChartSpec): Promise<string> {
  const [vega, { compile }] = await Promise.all([import("vega"), import("vega-lite")]);
  (vega as unknown as { textMetrics: { width: typeof textWidth } }).textMetrics.width = textWidth;
  // Vega logs a failure and goes on, which would leave a figure with its data missing.
  const failures: unknown[] = [];
  const logger = vega.logger(vega.Error, undefined, (_method, _level, message) => failures.push(...message));
  const refuse = async (): Promise<never> => {
    failures.push("its data must be inline, not in a file or an address.");
    throw new Error("Refused");
  };
  const loader = { load: refuse, sanitize: refuse, http: refuse, file: refuse };
  const view = new vega.View(vega.parse(compile(spec, { config: theme }).spec), { renderer: "none", loader, logger });
  try {
    const svg = await view.toSVG();
    if (failures.length > 0) throw new Error(`A chart could not be drawn: ${failures.join(" ")}`);
    return svg;
  } finally {
    view.finalize();
  }
}

/** About the width of text in Helvetica. Without a canvas Vega allows 0.8 em a letter, which leaves ragged gaps. */
function textWidth({ fontSize = 11, limit = 0 }: { fontSize?: number; limit?: number }, text: unknown): number {
  let ems = 0;
  for (const letter of String(text ?? "")) {
    ems += /[ .,:;'()fijlrtI-]/.test(letter) ? 0.32 : /[a-ln-vx-z\d_]/.test(letter) ? 0.58 : letter < "⺀" ? 0.8 : 1;
  }
  return limit > 0 ? Math.min(ems * fontSize, limit + 1) : ems * fontSize;
}
