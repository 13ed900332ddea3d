import { randomHex } from "../ports/crypto.ts";
import { phrase } from "../rules/phrase.ts";
import { refuse } from "../rules/refusal.ts";
import { causeOf, inBatches, type Files } from "./files.ts";
import { JsonFile, type JsonFormat } from "./json-file.ts";

const NAME_ORDER = new Intl.Collator("en", { numeric: true });

export const newId = (): string => randomHex(6);

/** A folder with one file for each item. `refresh` finds what others have written there. */
export class JsonCollection<Item extends { id: string; name: string }> {
  /** What is shown of an item while its file has yet to be rewritten. */
  mask: (item: Item) => Item | null = (item) => item;

  readonly #files: Files;
  readonly #folder: string;
  readonly #format: JsonFormat<Item>;
  readonly #known = new Map<string, JsonFile<Item>>();

  constructor(files: Files, folder: string, format: JsonFormat<Item>) {
    this.#files = files;
    this.#folder = folder;
    this.#format = format;
  }

  /** One damaged file hides no other: it is among the files' troubles. */
  async refresh(): Promise<void> {
    try {
      const names = await this.#files.list(this.#folder);
      const ids = names.flatMap((name) => /^([\da-z]+)\.json$/i.exec(name)?.[1] ?? []);
      await inBatches([...new Set([...ids, ...this.#known.keys()])], (id) => this.#file(id).load());
      this.#files.report(this.#folder, null);
    } catch (error) {
      const values = { file: this.#files.nameOf(this.#folder), cause: causeOf(error) };
      this.#files.report(this.#folder, phrase("unreadable.cause", values));
    }
  }

  /** By name. A file that bears another's id is somebody's copy of it. */
  list(): Item[] {
    return [...this.#known]
      .flatMap(([id, { value }]) => (value?.id === id ? (this.mask(value) ?? []) : []))
      .sort((a, b) => NAME_ORDER.compare(a.name, b.name));
  }

  find(id: string): Item | undefined {
    const item = this.#known.get(id)?.value;
    return (item && this.mask(item)) ?? undefined;
  }

  get(id: string): Item {
    const problem = this.#known.get(id)?.problem;
    return this.find(id) ?? (problem ? refuse(problem) : this.#gone());
  }

  put(item: Item): Promise<void> {
    return this.#file(item.id).change(() => ({ ...item, format: this.#format.newest }));
  }

  change(id: string, how: (item: Item) => Item): Promise<void> {
    const format = this.#format.newest;
    return this.#file(id).change((item) => ({ ...how(item ?? this.#gone()), format }));
  }

  /** Edits every item, and removes those for which `edit` gives null. */
  async rewrite(edit: (item: Item) => Item | null): Promise<void> {
    for (const [id, { value }] of this.#known) {
      if (value?.id !== id) continue;
      const edited = edit(value);
      if (!edited) await this.remove(id);
      else if (edited !== value) await this.change(id, (item) => edit(item) ?? item);
    }
  }

  async remove(id: string): Promise<void> {
    const { path } = this.#file(id);
    await this.#files.discard(path);
    this.#known.delete(id);
  }

  #gone(): never {
    return refuse("not-found.item", { folder: this.#folder });
  }

  #file(id: string): JsonFile<Item> {
    const path = `${this.#folder}/${id}.json`;
    const file = this.#known.get(id) ?? new JsonFile(this.#files, path, this.#format);
    this.#known.set(id, file);
    return file;
  }
}
