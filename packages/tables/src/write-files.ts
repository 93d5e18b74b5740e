import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { basename, dirname, join } from "node:path";
import { ConformalError } from "@cc/core";
import { fileError } from "./file-error.js";

/** A file's text, or a function that gives it piece by piece to `write`. */
export type FileContent = string | ((write: (text: string) => void) => void | Promise<void>);

export interface OutputFile {
  readonly path: string;
  readonly content: FileContent;
}

/**
 * Refuses outputs that cannot be written, or that would replace an input or each other under any name or link.
 * Call it before long work, so that the user hears at once. Returns where each output really lies.
 */
export function checkOutputs(paths: readonly string[], inputs: readonly string[] = []): string[] {
  const targets = new Set<string>();
  for (const path of paths) {
    const refuse = (problem: string): ConformalError =>
      new ConformalError("invalid-file", `Cannot write ${path}: ${problem}`);
    try {
      const existing = fs.statSync(path, { throwIfNoEntry: false, bigint: true });
      if (existing && !existing.isFile()) throw refuse("it is a folder or a device. Name a file.");
      if (existing && inputs.some((input) => isSameFile(input, existing))) {
        throw refuse("it is also an input, which would be lost. Choose another name.");
      }
      const target = existing ? fs.realpathSync(path) : join(fs.realpathSync(dirname(path)), basename(path));
      if (targets.has(target)) throw refuse("it is named for two outputs. Give each its own file.");
      fs.accessSync(dirname(target), fs.constants.W_OK);
      if (existing) fs.accessSync(target, fs.constants.W_OK);
      targets.add(target);
    } catch (error) {
      throw fileError(error, "write", path);
    }
  }
  return [...targets];
}

function isSameFile(path: string, file: fs.BigIntStats): boolean {
  const other = fs.existsSync(path) ? fs.statSync(path, { bigint: true }) : undefined;
  return other?.dev === file.dev && other.ino === file.ino;
}

const signals = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/**
 * Writes all the files whole, or none. Each is drafted beside its target, and the drafts take their names only once
 * all are complete. After an error or an interrupt, the old files are as they were and no draft is left. A caller who
 * answers signals itself, by bringing its content to an end, passes `interruptible: false`.
 *
 * @example await writeFiles([{ path: "report.html", content: html }], { inputs: ["symbols.csv"] })
 */
export async function writeFiles(
  outputs: readonly OutputFile[],
  { inputs = [], interruptible = true }: { readonly inputs?: readonly string[]; readonly interruptible?: boolean } = {},
): Promise<void> {
  const paths = outputs.map(({ path }) => path);
  const targets = checkOutputs(paths, inputs);
  const drafts = targets.map((target) => join(dirname(target), `.conformal-${randomUUID()}.tmp`));
  function cleanUp(): void {
    for (const draft of drafts) fs.rmSync(draft, { force: true });
    for (const signal of signals) process.off(signal, interrupt);
  }
  function interrupt(signal: NodeJS.Signals): void {
    cleanUp();
    if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
  }

  if (interruptible) for (const signal of signals) process.on(signal, interrupt);
  let index = 0;
  try {
    for (; index < outputs.length; index++) await writeDraft(drafts[index], targets[index], outputs[index].content);
    for (index = 0; index < outputs.length; index++) fs.renameSync(drafts[index], targets[index]);
  } catch (error) {
    throw fileError(error, "write", paths[index]);
  } finally {
    cleanUp();
  }
}

async function writeDraft(draft: string, target: string, content: FileContent): Promise<void> {
  const descriptor = fs.openSync(draft, "wx");
  function write(text: string): void {
    try {
      fs.writeFileSync(descriptor, text);
    } catch (error) {
      // Named here, since the caller may be in the middle of reading another file.
      throw fileError(error, "write", target);
    }
  }
  try {
    // A file that was private stays private.
    if (fs.existsSync(target)) fs.fchmodSync(descriptor, fs.statSync(target).mode & 0o777);
    if (typeof content === "string") write(content);
    else await content(write);
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}
