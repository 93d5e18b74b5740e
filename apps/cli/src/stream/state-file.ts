import { existsSync, readFileSync } from "node:fs";
import { ConformalError, defineLoader, load } from "@cc/core";
import { fileError, foldName } from "@cc/tables";
import * as z from "zod";
import { flagOf } from "../data/places.js";
import type { StreamFlags } from "./options.js";
import { inputSchema, type SeenInput } from "./seen-inputs.js";

/** The flags that give a state its meaning, by name. */
export type Settings = Readonly<Record<string, string | number | readonly string[] | undefined>>;

/** The file of --state: what a command has learned, under which settings, and from which inputs. */
export class StateFile {
  readonly path: string | undefined;
  readonly inputs: readonly SeenInput[] = [];
  readonly #kind: string;
  readonly #settings: Record<string, string>;
  readonly #progress: unknown;
  /** What this run last knew the file to hold. */
  #known: (string | undefined)[] = [];

  /** Reads the file if it exists, and refuses one that was saved under other settings. */
  constructor(command: string, { state, alpha, by, where, na }: StreamFlags, own: Settings) {
    const settings = { ...own, alpha, by: by && foldName(by), where: where?.toSorted(), na: na?.toSorted() };
    const given = Object.entries(settings).filter(([, value]) => value !== undefined && String(value) !== "");
    this.path = state;
    this.#kind = `${command}-state`;
    this.#settings = Object.fromEntries(given.map(([name, value]) => [name, [value].flat().join(" ")]));
    const text = this.#read();
    this.#known = [text];
    if (text === undefined) return;
    const schema = z.object({
      settings: z.record(z.string(), z.string()),
      inputs: z.array(inputSchema),
      progress: z.looseObject({}),
    });
    const loader = defineLoader({ kind: this.#kind, version: 1, schema, restore: (saved) => saved });
    const saved = this.#naming(() => load(text, [loader]));
    this.#checkSettings(saved.settings);
    this.inputs = saved.inputs;
    this.#progress = saved.progress;
  }

  get resumed(): boolean {
    return this.#progress !== undefined;
  }

  /** Builds the command's own part from the saved one, if there is one. */
  restore<Schema extends z.ZodType, Result>(
    schema: Schema,
    restore: (saved: z.output<Schema>) => Result,
  ): Result | undefined {
    if (!this.resumed) return undefined;
    const loader = defineLoader({ kind: this.#kind, version: 1, schema, restore });
    return this.#naming(() => loader.restore(this.#progress, 1));
  }

  /** The file's next text. It is refused if another run has saved meanwhile, whose rows would be forgotten. */
  text(progress: object, inputs: readonly SeenInput[]): string {
    const current = this.#read();
    if (!this.#known.includes(current)) {
      const problem = `${this.path} was changed while this run used it, and is left as it is. Give each run its own --state.`;
      throw new ConformalError("invalid-state", problem);
    }
    const state = { settings: this.#settings, inputs, progress };
    const text = `${JSON.stringify({ kind: this.#kind, version: 1, state })}\n`;
    this.#known = [current, text];
    return text;
  }

  #read(): string | undefined {
    if (this.path === undefined || !existsSync(this.path)) return undefined;
    try {
      return readFileSync(this.path, "utf8");
    } catch (error) {
      throw fileError(error, "read", this.path);
    }
  }

  #checkSettings(saved: Record<string, string>): void {
    const name = Object.keys({ ...saved, ...this.#settings }).find((key) => saved[key] !== this.#settings[key]);
    if (name === undefined) return;
    const show = (value?: string): string => (value === undefined ? `no ${flagOf(name)}` : `${flagOf(name)} ${value}`);
    const problem = `${this.path} was saved with ${show(saved[name])}, but this run has ${show(this.#settings[name])}.`;
    throw new ConformalError("invalid-state", `${problem} Use the same settings, or start another --state file.`);
  }

  #naming<Result>(action: () => Result): Result {
    try {
      return action();
    } catch (error) {
      if (!(error instanceof ConformalError)) throw error;
      throw new ConformalError("invalid-state", `--state ${this.path} cannot be resumed. ${error.message}`);
    }
  }
}
