import type { ErrorCode, ErrorPlace } from "@cc/core";

/** Where a task's code is: a module that Node can import as it stands, and the name of one of its exports. */
export interface TaskCode {
  readonly module: URL;
  /** By default, the default export. */
  readonly name?: string;
}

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

/** What each thread is told once, when it starts. */
export interface ThreadData {
  readonly module: string;
  readonly name: string;
  readonly shared: unknown;
}

/** A thread's answer. A ConformalError travels in parts, since copying an error drops its class and its fields. */
export type Reply =
  | { readonly output: unknown }
  | { readonly refusal: { readonly code: ErrorCode; readonly problem: string; readonly place?: ErrorPlace } };
