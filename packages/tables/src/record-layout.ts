import { limits, pastLimit } from "./limits.js";
import type { Cell } from "./source.js";

interface Field {
  position?: number;
  children?: Map<string | number, Field>;
  readonly name: string;
}

/** Lays nested records out as flat rows: `{ p: [0.7, 0.3] }` has the columns `p.0` and `p.1`. */
export class RecordLayout {
  /** The columns met so far. */
  readonly names: string[] = [];
  readonly #root: Field = { name: "" };

  constructor(private readonly file: string) {}

  /** The outermost fields met so far, also those that held no value, such as an empty list. */
  get fields(): string[] {
    return Array.from(this.#root.children?.keys() ?? [], String);
  }

  /** Writes one field of a record into `cells`, and gives new columns their positions. */
  put(cells: Cell[], key: string, value: unknown): void {
    this.#put(cells, this.#root, key, value);
  }

  #put(cells: Cell[], parent: Field, key: string | number, value: unknown): void {
    const fields = (parent.children ??= new Map());
    let field: Field | undefined = fields.get(key);
    if (!field) {
      field = { name: parent === this.#root ? String(key) : `${parent.name}.${key}` };
      if (field.name.length > 1000)
        throw pastLimit(`A field's name in ${this.file}`, 1000, "characters", "Shorten it.");
      fields.set(key, field);
    }
    if (typeof value !== "object" || value === null) {
      // A list that is null in one row has its cells missing there, and is no column of its own.
      if (value == null && field.children) return;
      field.position ??= this.names.push(field.name) - 1;
      if (field.position >= limits.columns) throw pastLimit(this.file, limits.columns, "columns", "Save fewer.");
      cells[field.position] = value as Cell;
    } else if (Array.isArray(value) || ArrayBuffer.isView(value)) {
      const list = value as ArrayLike<unknown>;
      for (let index = 0; index < list.length; index++) this.#put(cells, field, index, list[index]);
    } else {
      for (const name in value) this.#put(cells, field, name, (value as Record<string, unknown>)[name]);
    }
  }
}
