import { deserialize, serialize } from "node:v8";
import type { Reply } from "../lane.js";

/** A worker's answer. Null hands the task back untried, as when the worker is shutting down. */
export type Answer = Reply | null;

/** An answer as text. Threads copy values the same way, whereas JSON would change infinities and typed arrays. */
export function encode(answer: Answer): string {
  return serialize(answer).toString("base64");
}

/** The answer that `encode` was given. */
export function decode(text: string): Answer {
  return deserialize(Buffer.from(text, "base64"));
}
