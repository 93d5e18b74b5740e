import { complement } from "@cc/core";
import { chartText, palette, type Chart } from "@cc/report";
import { counted } from "../data/wording.js";
import { alongRows } from "../stream/along-rows.js";
import { RunningMeans } from "../stream/running-means.js";
import type { Outcome } from "./figures.js";

interface Step {
  readonly row: number;
  readonly value: number;
  readonly lower: number;
  readonly upper: number;
  readonly outcome: Outcome;
}

const STEPS_SHOWN = 250;
/** A longer run of rows with no value would fill the figure, so the rows before or after it are shown. */
const LONGEST_GAP = 25;

/** Gathers a report's figures as the rows pass, in constant memory. */
export class TrackCharts {
  readonly #coverage = new RunningMeans(50, 40);
  readonly #width = new RunningMeans(50, 40);
  /** The latest rows of the first series. */
  #steps: Step[] = [];
  #beforeGap: Step[] = [];
  #gap = 0;
  #shown: string | undefined;
  #row: number;

  /** `before` is the number of rows of earlier runs. */
  constructor(
    private readonly alpha: number,
    private readonly before: number,
  ) {
    this.#row = before;
  }

  add(id: string, value: number, lower: number, upper: number, outcome: Outcome): void {
    const row = ++this.#row;
    this.#coverage.add(outcome === "covered" ? 1 : outcome === "missed" ? 0 : NaN);
    this.#width.add(outcome === "no value" ? NaN : upper - lower);
    if (id !== (this.#shown ??= id)) return;
    this.#gap = outcome === "no value" ? this.#gap + 1 : 0;
    if (this.#gap > LONGEST_GAP) {
      this.#beforeGap = this.#stretch();
      this.#steps = [];
    } else if (this.#steps.push({ row, value, lower, upper, outcome }) >= 2 * STEPS_SHOWN) {
      this.#steps = this.#steps.slice(-STEPS_SHOWN);
    }
  }

  draw(name: string, by: string | undefined): Chart[] {
    const panels = [
      { title: "Coverage", points: this.#coverage.points(this.before), level: complement(this.alpha) },
      { title: "Mean finite width", points: this.#width.points(this.before), zero: true },
    ];
    const along = {
      spec: alongRows(panels, [this.before, this.#row]),
      caption:
        `Coverage and width in stretches of ${counted(this.#coverage.span, "row")}. The dashed line is the target, ` +
        "which binds the average of all the rows and not that of each stretch.",
    };
    return [this.#band(name, by), ...(panels[0].points.length > 1 ? [along] : [])];
  }

  #stretch(): Step[] {
    return this.#steps.length >= this.#beforeGap.length ? this.#steps.slice(-STEPS_SHOWN) : this.#beforeGap;
  }

  #band(name: string, by: string | undefined): Chart {
    const steps = this.#stretch();
    const domain = [steps[0].row - 1, steps.at(-1)!.row + 1];
    const axis = { tickMinStep: 1, tickCount: 6 };
    const x = { field: "row", type: "quantitative", title: "Row", scale: { domain, nice: false }, axis } as const;
    const y = { field: "y", type: "quantitative", title: chartText(name), scale: { zero: false } } as const;
    const band = steps.map(({ row, lower, upper }) =>
      Number.isFinite(lower) ? { row, y: lower, upper } : { row, y: null, upper: null },
    );
    const points = steps
      .filter(({ outcome }) => outcome === "covered" || outcome === "missed")
      .map(({ row, value, outcome }) => ({ row, y: value, outcome }));
    const gaps = steps.filter(({ outcome }) => outcome === "no value").map(({ row, outcome }) => ({ row, outcome }));
    const outcomes = ["covered", "missed", "no value"].slice(0, gaps.length > 0 ? 3 : 2);
    const kind = { field: "outcome", type: "nominal", title: null } as const;
    const looks = {
      color: { ...kind, scale: { domain: outcomes, range: [palette[0], palette[1], "#777"] } },
      shape: { ...kind, scale: { domain: outcomes, range: ["circle", "square", "triangle-up"] } },
    };
    const whose = by === undefined ? "" : ` of ${by} ${this.#shown}`;
    return {
      spec: {
        width: 630,
        height: 240,
        layer: [
          {
            data: { values: band },
            mark: { type: "area", color: "#bcd8ea", interpolate: "step" },
            encoding: { x, y, y2: { field: "upper" } },
          },
          { data: { values: points }, mark: { type: "point", size: 14 }, encoding: { x, y, ...looks } },
          { data: { values: gaps }, mark: { type: "point", size: 14 }, encoding: { x, y: { value: 236 }, ...looks } },
        ],
      },
      caption:
        `A recent stretch of ${counted(steps.length, "row")}${whose}. The band is each row's interval, fixed before its value was ` +
        `known.${gaps.length > 0 ? " Rows with no value are marked along the bottom." : ""}`,
    };
  }
}
