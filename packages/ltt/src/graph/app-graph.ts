import { badOption, checkIndex, ConformalError, deriveSeed, isList, parseOptions, seedSchema } from "@cc/core";

/** One stage of a pipeline, with one hyperparameter. Use an object as the setting for several. */
export interface App<Sample, Outputs, Name extends keyof Outputs, Setting> {
  /** The values that its hyperparameter may take. */
  readonly settings: readonly Setting[];
  /** The apps whose outputs it reads. They must be listed before it. */
  readonly after?: readonly (keyof Outputs & string)[];
  /** It must follow from its arguments alone and change none of them, since candidates share its output. */
  run(setting: Setting, context: AppContext<Sample, Outputs>): Outputs[Name];
}

export interface AppContext<Sample, Outputs> {
  readonly sample: Sample;
  /** The outputs of the apps in `after`. */
  readonly inputs: Outputs;
  /** This app's own seed for this sample. It is the same for every candidate. */
  readonly seed: number;
}

interface Node<Sample, Outputs, Setting> extends App<Sample, Outputs, keyof Outputs, Setting> {
  readonly name: keyof Outputs & string;
  /** The step in a candidate's number from one of this app's settings to the next. */
  readonly stride: number;
  /** This app and all that feed it, however indirectly. */
  readonly upstream: ReadonlySet<number>;
}

/**
 * Apps that feed each other. A candidate is one setting for every app, and is judged by the final outputs alone:
 * guarantees for single apps do not add up to one for the whole. Candidates are numbered with the last app's setting
 * changing fastest, up to a million in all.
 *
 * @example
 * new AppGraph({
 *   sensor: { settings: [1, 2], run: (threshold, { sample }) => sample.power > threshold },
 *   radio: { after: ["sensor"], settings: [0.1, 0.5], run: (power, { inputs }) => (inputs.sensor ? power : 0) },
 * });
 */
export class AppGraph<Sample, Outputs extends object = Record<string, unknown>, Setting = number> {
  /** The number of combinations of settings. */
  readonly candidates: number;
  readonly #nodes: Node<Sample, Outputs, Setting>[] = [];

  constructor(apps: { readonly [Name in keyof Outputs]: App<Sample, Outputs, Name, Setting> }) {
    const entries = Object.entries(apps ?? {}) as [keyof Outputs & string, App<Sample, Outputs, never, Setting>][];
    if (entries.length === 0) throw badOption("apps", "must name at least one app.");
    for (const [name, app] of entries) {
      if (isList(app?.settings) && app.settings.length > 0 && typeof app.run === "function") continue;
      throw badOption(name, "must have a list of at least one setting, and a function run.");
    }
    this.candidates = entries.reduce((count, [, { settings }]) => count * settings.length, 1);
    if (this.candidates > 1e6) {
      const problem = `The settings make ${this.candidates} candidates, and the limit is 1000000. Use coarser grids.`;
      throw new ConformalError("limit-exceeded", problem);
    }
    let stride = this.candidates;
    for (const [name, app] of entries) {
      const after = [...(app.after ?? [])];
      const feeders = after.flatMap((other) => {
        const node = this.#nodes.find((earlier) => earlier.name === other);
        if (!node) throw badOption(`${name}.after`, `names ${other}, which is not an app listed before it.`);
        return [...node.upstream];
      });
      stride /= app.settings.length;
      const upstream = new Set([...feeders, this.#nodes.length]);
      this.#nodes.push({ name, after, settings: Array.from(app.settings), run: app.run.bind(app), stride, upstream });
    }
  }

  /** A candidate's setting for each app. */
  settingsOf(candidate: number): Record<keyof Outputs, Setting> {
    checkIndex(candidate, this.candidates, "candidate");
    const entries = this.#nodes.map((node) => [node.name, node.settings[choiceOf(node, candidate)]]);
    return Object.fromEntries(entries);
  }

  /**
   * A function from a candidate to all the apps' outputs on one sample. Each app runs once for each combination of
   * the settings that reach it, however many candidates share that.
   */
  on(sample: Sample, seed: number): (candidate: number) => Outputs {
    parseOptions(seedSchema, seed, "seed");
    const nodes = this.#nodes;
    const known = nodes.map(() => new Map<number, Outputs[keyof Outputs]>());
    return (candidate) => {
      checkIndex(candidate, this.candidates, "candidate");
      const outputs = {} as Outputs;
      nodes.forEach((node, index) => {
        let key = 0;
        for (const at of node.upstream) key += choiceOf(nodes[at], candidate) * nodes[at].stride;
        if (!known[index].has(key)) {
          const inputs = {} as Outputs;
          for (const name of node.after!) inputs[name] = outputs[name];
          const context = { sample, inputs, seed: deriveSeed(seed, index) };
          known[index].set(key, node.run(node.settings[choiceOf(node, candidate)], context));
        }
        outputs[node.name as keyof Outputs] = known[index].get(key)!;
      });
      return outputs;
    };
  }
}

function choiceOf({ stride, settings }: { stride: number; settings: readonly unknown[] }, candidate: number): number {
  return Math.floor(candidate / stride) % settings.length;
}
