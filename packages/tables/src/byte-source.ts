import { createReadStream } from "node:fs";
import { addAbortSignal, type Readable } from "node:stream";

/** How the reading of a stream is held back or ended. */
export interface Pacing {
  /** Ends the reading, even while it waits for input. A row that is incomplete then is dropped. */
  readonly signal?: AbortSignal;
  /** Is awaited before more bytes are read, so that a slow writer holds the reader back. */
  pace?(): Promise<void> | void;
}

/** The bytes of a file or a stream, no faster than `pace` allows. A file is opened when the first are asked for. */
export async function* pacedBytes(source: string | Readable, pacing: Pacing): AsyncGenerator<Buffer> {
  const stream = typeof source === "string" ? createReadStream(source) : source;
  for await (const bytes of pacing.signal ? addAbortSignal(pacing.signal, stream) : stream) {
    yield bytes;
    await pacing.pace?.();
  }
}

const MOST_GATHERED = 65_536;

/**
 * Waits for the first line with text after `skipped` lines, since the format and the separator are told from it and a
 * pipe may deliver it in pieces. Returns that line, and all the bytes from the start.
 */
export async function withFirstLine(
  source: AsyncGenerator<Buffer>,
  skipped: number,
): Promise<{ line: string; bytes: AsyncGenerator<Buffer> }> {
  let start = Buffer.alloc(0);
  let line = "";
  for (let complete = false; !complete && start.length < MOST_GATHERED;) {
    const next = await source.next();
    if (next.done) break;
    start = Buffer.concat([start, next.value]);
    const lines = String(start)
      .split(/\r\n?|\n/)
      .slice(skipped);
    const first = lines.findIndex((text) => text.trim() !== "");
    line = lines[first]?.trim() ?? "";
    complete = first >= 0 && first < lines.length - 1;
  }
  async function* bytes(): AsyncGenerator<Buffer> {
    try {
      yield start;
      yield* source;
    } finally {
      await source.return(undefined);
    }
  }
  return { line, bytes: bytes() };
}
