import type { Chart } from "@cc/report";
import { counted } from "../data/wording.js";
import type { Demand } from "../select/demands.js";
import { alongRows } from "../stream/along-rows.js";
import { RunningMeans } from "../stream/running-means.js";
import { measureOf, type Alarm, type Watch } from "./watch.js";

const MOST_MARKS = 200;

/** Gathers a report's figures as the rows pass, in constant memory. */
export class MonitorCharts {
  readonly #losses: RunningMeans[];
  readonly #evidence: RunningMeans[];
  #row: number;

  /** `before` is the number of rows of earlier runs. */
  constructor(
    private readonly demands: readonly Demand[],
    private readonly before: number,
  ) {
    this.#losses = demands.map(() => new RunningMeans(25, 100));
    this.#evidence = demands.map(() => new RunningMeans(1, 600));
    this.#row = before;
  }

  add(losses: Float64Array, watches: readonly Watch[]): void {
    this.#row++;
    for (let at = 0; at < watches.length; at++) {
      const { alarm, logEvidence, logLimit } = watches[at].monitor;
      this.#losses[at].add(losses[at]);
      this.#evidence[at].add(alarm ? 1 : Math.max(0, logEvidence / logLimit));
    }
  }

  draw(alarms: readonly Alarm[], by: string | undefined): Chart[] {
    return this.demands.map((demand, at) => {
      const points = this.#losses[at]
        .points(this.before)
        .map(({ row, value }) => ({ row, value: value === null ? null : measureOf(demand, value) }));
      const title = demand.isMean ? `Mean of ${demand.column}` : "Share of violations";
      const measured = { title, points, level: demand.target, zero: !demand.isMean };
      const evidence = { title: "Evidence", points: this.#evidence[at].points(this.before), level: 1, zero: true };
      const own = alarms.filter(({ requirement, row }) => requirement === demand.text && row > this.before);
      const marks = own.slice(0, MOST_MARKS).map(({ row }) => row);
      const sentences = [
        `${demand.text} in stretches of ${counted(this.#losses[at].span, "row")}${by ? `, over every ${by}` : ""}.`,
        "The dashed line is what is allowed.",
        by
          ? ""
          : "Below is the logarithm of the bets' gain, as a share of what raises the alarm; it stays at 1 while one stands.",
        marks.length > 0 ? "Each vertical line is an alarm." : "",
      ];
      return {
        spec: alongRows(by ? [measured] : [measured, evidence], [this.before, this.#row], marks),
        caption: sentences.filter(Boolean).join(" "),
      };
    });
  }
}
