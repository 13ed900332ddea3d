import type { z } from "zod";
import { bytesOf, textOf } from "../store/bytes.ts";
import type { Files } from "../store/files.ts";

/** A file that only saves work. One that cannot be read or written is done without, in silence. */
export class CacheFile<Held extends unknown[]> {
  readonly path: string;
  /** It has been found or written, and so may hold what is being deleted. */
  isStored = false;

  readonly #files: Files;
  readonly #format: number;
  readonly #schema: z.ZodType<Held>;
  #isNewer = false;

  constructor(files: Files, path: string, format: number, schema: z.ZodType<Held>) {
    [this.#files, this.path, this.#format, this.#schema] = [files, path, format, schema];
  }

  async load(): Promise<Held | undefined> {
    try {
      const bytes = await this.#files.inTurn(this.path, () => this.#files.read(this.path));
      if (!bytes) return undefined;
      this.isStored = true;
      const { format, held } = JSON.parse(textOf(bytes)) as { format: number; held: unknown };
      this.#isNewer = format > this.#format;
      return format === this.#format ? this.#schema.parse(held) : undefined;
    } catch {
      return undefined;
    }
  }

  /** `now` is called when the file's turn comes. */
  async save(now: () => Held): Promise<void> {
    if (this.#isNewer) return;
    this.isStored = true;
    const write = () => {
      const held = now();
      const text = `${JSON.stringify({ format: this.#format, held })}\n`;
      return held.length > 0
        ? this.#files.replace(this.path, bytesOf(text))
        : this.#files.remove(this.path);
    };
    await this.#files.save(this.path, write).catch(() => undefined);
  }

  /** Unlike the rest, it is refused if it fails. */
  async discard(): Promise<void> {
    if (!this.#isNewer) await this.#files.discard(this.path);
  }
}
