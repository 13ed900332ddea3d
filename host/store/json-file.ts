import { z } from "zod";
import { phrase, type Phrase } from "../rules/phrase.ts";
import { refuse } from "../rules/refusal.ts";
import { bytesOf, textOf } from "./bytes.ts";
import { hasLater, NO_CELLS, stampsAfter, type Flattening, type Stamps } from "./cells.ts";
import { causeOf, type Files } from "./files.ts";

export const DAMAGED = ".damaged";

export interface JsonFormat<Value> {
  /** Takes every format up to `newest`, and gives today's shape. */
  schema: z.ZodType<Value>;
  newest: number;
  /** A file that can be done without is copied aside when it is damaged, and begun again. */
  whenDamaged: "begin-again" | "leave";
  /** For a file that merges with other copies of itself. Each write stamps the cells that differ. */
  cells?: Flattening<Value>;
}

export type SharedFormat<Value> = Required<JsonFormat<Value>>;

export interface Stamped<Value> {
  value: Value;
  stamps: Stamps;
}

const stampsSchema = z.object({ stamps: z.record(z.string(), z.int().min(0)).default({}) });

export function parseStored<Value>(
  { schema, newest }: JsonFormat<Value>,
  text: string,
): Stamped<Value> | "newer" | "damaged" {
  let data: { format?: unknown } | null = null;
  try {
    data = JSON.parse(text.trim()) as { format?: unknown } | null;
  } catch {
    // The schema refuses what is not JSON.
  }
  const [parsed, stamped] = [schema.safeParse(data), stampsSchema.safeParse(data)];
  if (!parsed.success || !stamped.success)
    return Number(data?.format) > newest ? "newer" : "damaged";
  return { value: parsed.data, stamps: new Map(Object.entries(stamped.data.stamps)) };
}

export const storedText = ({ value, stamps }: Stamped<object>): string =>
  `${JSON.stringify(stamps.size > 0 ? { ...value, stamps: Object.fromEntries(stamps) } : value)}\n`;

type Edit<Value> = (value: Value | null) => Value;

/** A small stored file. It is read again before each write, as something else may have changed it. */
export class JsonFile<Value extends object> {
  readonly path: string;
  /** As last read, with the edits that are still to be stored. Null if there is no such file. */
  value: Value | null = null;
  /** Why the file cannot be used. It is then left as it is. */
  problem: Phrase | null = null;

  readonly #files: Files;
  readonly #format: JsonFormat<Value>;
  #stored: Stamped<Value> | null = null;
  #text: string | null = null;
  #edits: Edit<Value>[] = [];

  constructor(files: Files, path: string, format: JsonFormat<Value>) {
    this.#files = files;
    this.path = path;
    this.#format = format;
  }

  /** Why what is kept in it would not outlast a restart. */
  get trouble(): Phrase | null {
    const [file, cause] = [this.#files.nameOf(this.path), this.#files.failure(this.path)];
    return this.problem ?? (cause && phrase("not-saved.file", { file, cause }));
  }

  /** Never fails: a file that cannot be used gives null, and has a `problem`. */
  async load(): Promise<Value | null> {
    await this.#files
      .inTurn(this.path, () => this.#read())
      .catch((error: unknown) => {
        const file = this.#files.nameOf(this.path);
        this.#note(phrase("unreadable.cause", { file, cause: causeOf(error) }));
      });
    return this.value;
  }

  /** What the file will hold, once its edits are stored. */
  get bytes(): Uint8Array | null {
    return this.value && bytesOf(storedText(this.#stamped(this.value)));
  }

  /** Stores an edit, or refuses it. */
  change(edit: Edit<Value>): Promise<void> {
    return this.#files.save(this.path, async () => {
      await this.#read();
      if (this.problem) refuse(this.problem);
      await this.#write(edit(this.value));
    });
  }

  /** Makes an edit at once, and stores it as soon as it can be. */
  keep(edit: Edit<Value>): Promise<void> {
    this.#edits.push(edit);
    this.value = edit(this.value);
    return this.saveAgain();
  }

  /** Puts the file back if it has gone. */
  saveAgain(): Promise<void> {
    return this.#files.keep(this.path, async () => {
      await this.#read(this.#stored);
      if (!this.problem && this.value) await this.#write(this.value);
    });
  }

  /** Gives up on a file that cannot be used, and keeps a copy of it. */
  beginAgain(): Promise<void> {
    return this.#files.save(this.path, async () => {
      const bytes = this.problem && (await this.#files.read(this.path));
      if (bytes) await this.#setAside(bytes);
      await this.#read();
    });
  }

  async #read(ifGone: Stamped<Value> | null = null): Promise<void> {
    const bytes = await this.#files.read(this.path);
    const text = bytes && textOf(bytes);
    if (!bytes) this.#take(ifGone, null);
    else if (text !== this.#text || this.problem) await this.#parse(bytes, text ?? "");
  }

  async #parse(bytes: Uint8Array, text: string): Promise<void> {
    const [found, before] = [parseStored(this.#format, text), this.#stored];
    if (typeof found === "string") {
      this.#take(null, null, phrase("unreadable.file", { file: this.#files.nameOf(this.path) }));
      if (found === "damaged" && this.#format.whenDamaged === "begin-again")
        await this.#setAside(bytes);
      return;
    }
    if (before && hasLater(before.stamps, found.stamps, this.#files.isDeleted)) {
      this.#files.displace(this.path, bytesOf(storedText(before)));
    }
    this.#take(found, text);
  }

  async #setAside(bytes: Uint8Array): Promise<void> {
    await this.#files.replace(this.path + DAMAGED, bytes);
    await this.#files.remove(this.path);
    this.#take(null, null);
    reportCopy(this.#files, this.path + DAMAGED);
  }

  async #write(value: Value): Promise<void> {
    const stamped = this.#stamped(value);
    const [text, count] = [storedText(stamped), this.#edits.length];
    if (text !== this.#text) await this.#files.replace(this.path, bytesOf(text));
    this.#edits.splice(0, count);
    this.#take(stamped, text);
  }

  #stamped(value: Value): Stamped<Value> {
    const [{ cells }, stored] = [this.#format, this.#stored];
    if (!cells) return { value, stamps: new Map() };
    const before = stored
      ? { cells: cells.flatten(stored.value), stamps: stored.stamps }
      : NO_CELLS;
    const { date, isDeleted } = this.#files;
    return { value, stamps: stampsAfter(before, cells.flatten(value), +date(), isDeleted) };
  }

  #take(stored: Stamped<Value> | null, text: string | null, problem: Phrase | null = null): void {
    [this.#stored, this.#text] = [stored, text];
    this.value = this.#edits.reduce<Value | null>(
      (value, edit) => edit(value),
      stored?.value ?? null,
    );
    this.#note(problem);
  }

  #note(problem: Phrase | null): void {
    this.problem = problem;
    this.#files.report(this.path, problem);
  }
}

/** Tells the teacher of the copy that was kept of a damaged file. */
export function reportCopy(files: Files, path: string): void {
  const original = path.slice(0, -DAMAGED.length);
  const what = original.startsWith("lessons/")
    ? "names"
    : (/(journal|names|presets|bests)(\.json)?$/.exec(original)?.[1] ?? "other");
  const [file, copy] = [files.nameOf(original), files.nameOf(path)];
  files.report(path, phrase("trouble.copy", { what, file, copy }));
}
