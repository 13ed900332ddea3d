import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import type { z } from "zod";
import { refuse } from "../rules/refusal.ts";
import { causeOf, errorCode } from "./file-trouble.ts";

/** Replaces a file whole or not at all, even if the power fails. */
export function writeAtomically(path: string, content: string | Uint8Array): void {
  const draft = `${path}.${process.pid}.draft`;
  try {
    mkdirSync(dirname(path), { recursive: true });
    try {
      writeFileSync(draft, content, { flush: true, mode: 0o600 });
      renameSync(draft, path);
    } finally {
      rmSync(draft, { force: true });
    }
  } catch (error) {
    refuse(
      "not-saved",
      `${path} was not saved, because ${causeOf(error)}. Fix that and try again.`,
    );
  }
}

/** A small stored file. Its schema holds its `format` version. */
export class JsonFile<Value extends { format: number }> {
  readonly path: string;
  readonly #schema: z.ZodType<Value>;

  constructor(path: string, schema: z.ZodType<Value>) {
    this.path = path;
    this.#schema = schema;
  }

  /** Null if there is no such file. One that cannot be understood is refused, and left as it is. */
  read(): Value | null {
    try {
      return this.#schema.parse(JSON.parse(readFileSync(this.path, "utf8").trim()));
    } catch (error) {
      if (errorCode(error) === "ENOENT") return null;
      return refuse(
        "unreadable",
        `${this.path} is damaged, or from a newer Tribulation. Update Tribulation, or move the file away.`,
      );
    }
  }

  write(value: Value): void {
    writeAtomically(this.path, `${JSON.stringify(value)}\n`);
  }
}
