/** Where a task's code is: a module that Node can import as it stands, and the name of one of its exports. */
export interface TaskCode {
  readonly module: URL;
  /** By default, the default export. */
  readonly name?: string;
}

/**
 * A program in any language, started by `sh` once for each task. It reads one JSON object on standard input, the
 * fields of the task's input and `seed`, and prints its result as JSON. No part of a task enters the command's text.
 */
export interface CommandCode {
  readonly command: string;
}

/** What does a task. */
export type Code = TaskCode | CommandCode;

/** One piece of work. Its result must follow from these two alone, so that it can run anywhere and in any order. */
export interface Task<Input = unknown> {
  /** Plain JSON. */
  readonly input: Input;
  readonly seed: number;
}

/** The export that does a task. Its result is copied between threads, so it is data: typed arrays but no classes. */
export type TaskFunction<Input, Output, Shared = undefined> = (
  input: Input,
  context: { readonly seed: number; readonly shared: Shared },
) => Output | Promise<Output>;
