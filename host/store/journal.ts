import { closeSync, constants, fdatasyncSync, fstatSync, fsyncSync, ftruncateSync } from "node:fs";
import { copyFileSync, mkdirSync, openSync, readFileSync, readSync, writeSync } from "node:fs";
import { dirname } from "node:path";
import type { Billing, GameKind } from "../rules/record.ts";
import { refuse } from "../rules/refusal.ts";
import { causeOf } from "./file-trouble.ts";

export const JOURNAL_FORMAT = 1;

/** A journal's first line. */
export interface Heading<Setup = unknown> {
  format: number;
  kind: GameKind;
  startedAt: string;
  billing: Billing;
  setup: Setup;
}

/** Every later line: one step, whole or not at all. */
export interface Entry<Fact = unknown> {
  /** The game's clock, in milliseconds. */
  t: number;
  facts: Fact[];
  /** Replaces the heading's, when a seat has been added. */
  billing?: Billing;
  /** Last in the line, so that the end of the file says whether the game is finished. */
  over?: true;
}

export interface JournalContents {
  heading: Heading;
  entries: Entry[];
  /** Where the last whole line ends. */
  wholeBytes: number;
  /** Whole lines follow one that cannot be read, which a cut alone does not explain. */
  damaged: boolean;
}

const NEWLINE = 0x0a;
const FINISHED_ENDING = /,"over":true}\r?\n$/;

function parseLine(text: string): Partial<Heading & Entry> | null {
  try {
    return JSON.parse(text.trim()) as Partial<Heading & Entry> | null;
  } catch {
    return null;
  }
}

/** Reads as far as the last whole entry. Null if not even the heading is whole. */
export function readJournal(path: string): JournalContents | null {
  const bytes = readFileSync(path);
  let end = bytes.indexOf(NEWLINE);
  const heading = end < 0 ? null : parseLine(bytes.toString("utf8", 0, end));
  if (typeof heading?.format !== "number") return null;
  if (heading.format > JOURNAL_FORMAT) {
    refuse("newer-format", "This game was saved by a newer Tribulation. Update to open it.");
  }
  const entries: Entry[] = [];
  for (;;) {
    const wholeBytes = end + 1;
    end = bytes.indexOf(NEWLINE, wholeBytes);
    const entry = end < 0 ? null : parseLine(bytes.toString("utf8", wholeBytes, end));
    if (typeof entry?.t !== "number" || !Array.isArray(entry.facts)) {
      return { heading: heading as Heading, entries, wholeBytes, damaged: end >= 0 };
    }
    entries.push(entry as Entry);
  }
}

/** Reads only the end of the file, so that thousands of games can be listed at the start. */
export function endsFinished(path: string): boolean {
  const handle = openSync(path, "r");
  try {
    const ending = Buffer.alloc(32);
    const from = Math.max(0, fstatSync(handle).size - ending.length);
    const length = readSync(handle, ending, 0, ending.length, from);
    return FINISHED_ENDING.test(ending.toString("utf8", 0, length));
  } finally {
    closeSync(handle);
  }
}

export const journalLine = (line: Heading | Entry): string => `${JSON.stringify(line)}\n`;

/** Makes a new file's name survive a power cut. Windows cannot open a folder, and needs no help. */
function flushFolder(folder: string): void {
  if (process.platform === "win32") return;
  const handle = openSync(folder, "r");
  try {
    fsyncSync(handle);
  } catch {
    // Some network drives refuse; the file's own bytes are flushed all the same.
  } finally {
    closeSync(handle);
  }
}

/**
 * Appends to one game's journal. Writing never throws: lines that could not be written are kept,
 * and go out in order with the next that can.
 */
export class Journal {
  /** Why the last write failed, or null while everything is on disk. */
  trouble: string | null = null;

  readonly #path: string;
  #handle: number | null = null;
  #wholeBytes: number;
  #damaged: boolean;
  #unwritten = "";

  constructor(path: string, existing?: JournalContents) {
    this.#path = path;
    this.#wholeBytes = existing?.wholeBytes ?? 0;
    this.#damaged = existing?.damaged ?? false;
  }

  /** Without `flush` the line survives a crash, but perhaps not a power cut. */
  append(line: Heading | Entry, flush = true): void {
    this.#unwritten += journalLine(line);
    this.write(flush);
  }

  write(flush = true): void {
    if (this.#unwritten === "") return;
    try {
      const handle = (this.#handle ??= this.#open());
      const bytes = Buffer.from(this.#unwritten);
      for (let done = 0; done < bytes.length;) {
        done += writeSync(handle, bytes, done, bytes.length - done, this.#wholeBytes + done);
      }
      if (flush) fdatasyncSync(handle);
      if (this.#wholeBytes === 0) flushFolder(dirname(this.#path));
      this.#wholeBytes += bytes.length;
      this.#unwritten = "";
      this.trouble = null;
    } catch (error) {
      this.trouble = causeOf(error);
      this.close();
    }
  }

  close(): void {
    const handle = this.#handle;
    this.#handle = null;
    try {
      if (handle !== null) closeSync(handle);
    } catch {
      // A drive that has been pulled out fails here too, and the next write says so.
    }
  }

  #open(): number {
    mkdirSync(dirname(this.#path), { recursive: true });
    if (this.#damaged) copyFileSync(this.#path, `${this.#path}.damaged`);
    this.#damaged = false;
    const create = this.#wholeBytes === 0 ? constants.O_CREAT : 0;
    this.#handle = openSync(this.#path, constants.O_WRONLY | create, 0o600);
    ftruncateSync(this.#handle, this.#wholeBytes);
    return this.#handle;
  }
}
