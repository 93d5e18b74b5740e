import { once } from "node:events";

const BATCH = 65_536;

/** Gathers lines and writes them in batches. None waits longer than until the input pauses. */
export class RowOutput {
  #text = "";
  #scheduled: NodeJS.Immediate | undefined;

  /** A failure to write between rows goes to `fail`. */
  constructor(
    private readonly write: (text: string) => void,
    private readonly fail: (error: unknown) => void,
  ) {}

  add(line: string): void {
    this.#text += line;
    if (this.#text.length >= BATCH) this.flush();
    else this.#scheduled ??= setImmediate(() => this.flush());
  }

  flush(): void {
    const text = this.#text;
    clearImmediate(this.#scheduled);
    this.#scheduled = undefined;
    this.#text = "";
    try {
      if (text !== "") this.write(text);
    } catch (error) {
      this.fail(error);
    }
  }
}

/** Waits until the reader of standard output has caught up, or has gone. */
export async function drained(signal: AbortSignal): Promise<void> {
  if (process.stdout.writableNeedDrain) await once(process.stdout, "drain", { signal }).catch(() => {});
}
