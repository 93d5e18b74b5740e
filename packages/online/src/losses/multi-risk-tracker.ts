import { checkList, parseOptions, type Saved, type Vector } from "@cc/core";
import * as z from "zod";
import { checkLength, checkLoss, checkTarget, resumable } from "../checks.js";
import type { TrackerGuarantee } from "../guarantees.js";
import type { Tally } from "../tally.js";
import { savedTrackerFields, Tracker, trackerFields, type Issued, type RiskReport } from "../tracker.js";
import { Lane, laneSchema } from "./lane.js";
import { stretchSchema, type RiskTrackerOptions } from "./risk-tracker.js";
import { STRETCHES, type Stretch } from "./stretch.js";
import { paceFields, planWalk, rangeFields, type PaceOptions } from "./walk.js";

export interface MultiRiskTrackerOptions extends Omit<RiskTrackerOptions, keyof PaceOptions | "emptyThreshold"> {
  /** Each risk's target and step, in the order in which its loss is reported. */
  readonly risks: readonly PaceOptions[];
}

const optionsSchema = z
  .strictObject({
    risks: z.array(z.strictObject(paceFields)).min(1, "must list at least one risk"),
    ...rangeFields,
    stretch: stretchSchema,
    ...trackerFields,
  })
  .omit({ emptyThreshold: true });
const savedFields = { ...savedTrackerFields, lanes: z.array(laneSchema) };

/**
 * Holds several risks with one threshold. Each risk has a tracker of its own and the largest threshold is issued, so
 * each gets `RiskTracker`'s upper bound, and some may end well under their target. An outcome is a list with one loss
 * for each risk. `risk`, `alpha` and `guarantee` speak of the risk that stands worst; `risks` has them all.
 * O(risks) a round.
 *
 * @example new MultiRiskTracker({ risks: [{ alpha: 0.1, step: 0.05 }, { alpha: 0.01, step: 0.2 }] }).update([1, 0])
 */
export class MultiRiskTracker extends Tracker<void, Vector> {
  readonly #lanes: readonly Lane[];
  readonly #stretch: Stretch;

  /** `saved` is for `load`. */
  constructor(options: MultiRiskTrackerOptions, saved?: z.output<z.ZodObject<typeof savedFields>>) {
    const checked = parseOptions(optionsSchema, options);
    super(checked, saved);
    if (saved) checkLength(saved.lanes, checked.risks.length, "lanes");
    this.#stretch = STRETCHES[checked.stretch];
    this.#lanes = checked.risks.map((risk, index) => {
      checkTarget(risk, `risks.${index}.alpha`);
      return new Lane(planWalk({ ...checked, ...risk }, this.#stretch), checked.safeThreshold, saved?.lanes[index]);
    });
  }

  /** How each risk stands, in the order of the options. */
  get risks(): RiskReport[] {
    return this.#lanes.map((lane) => lane.report(this.mostOpen));
  }

  toJSON(): Saved {
    return this.save(multiRiskTrackerLoader, { lanes: this.#lanes });
  }

  protected get tally(): Tally {
    return this.#worst().tally;
  }

  protected issue(): Issued {
    let highest = -Infinity;
    for (const lane of this.#lanes) highest = Math.max(highest, lane.walk.state.position);
    return { threshold: this.#stretch.threshold(highest) };
  }

  protected learn({ threshold }: Issued, losses: Vector): void {
    checkList(losses, "loss");
    checkLength(losses, this.#lanes.length, "loss");
    this.#lanes.forEach((lane, index) => checkLoss(losses[index], lane.walk.plan.bound, index));
    this.#lanes.forEach((lane, index) => lane.learn(threshold, losses[index], 1));
  }

  protected prove(): TrackerGuarantee {
    return this.#worst().prove(this.mostOpen);
  }

  /** A risk that is out of reach, or else the one that has used most of its target. */
  #worst(): Lane {
    const used = ({ tally }: Lane): number => (tally.unreachable ? Infinity : tally.risk / tally.target.alpha);
    return this.#lanes.reduce((worst, lane) => (used(lane) > used(worst) ? lane : worst));
  }
}

export const multiRiskTrackerLoader = resumable(
  "multi-risk-tracker",
  savedFields,
  (saved): MultiRiskTracker => new MultiRiskTracker(saved.options, saved),
);
