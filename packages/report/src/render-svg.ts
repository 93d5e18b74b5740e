import type { ChartSpec } from "./result.js";
import { theme } from "./theme.js";

/** A chart as a static SVG document in the shared theme. The first call loads Vega. */
export async function renderSvg(spec: ChartSpec): Promise<string> {
  const [vega, { compile }] = await Promise.all([import("vega"), import("vega-lite")]);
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
