import { StorageError } from "../ports/storage.ts";
import type { Entry, Heading, JournalLines } from "../rules/record.ts";
import { refuse } from "../rules/refusal.ts";
import { bytesOf, textOf } from "./bytes.ts";
import type { Files } from "./files.ts";
import { DAMAGED, reportCopy } from "./json-file.ts";
import { withPhrases } from "./migrations/journal-words.ts";

/** Earlier formats are read through `migrations/`. */
export const JOURNAL_FORMAT = 3;

export interface JournalContents extends JournalLines {
  /** Where the last whole line ends. */
  wholeBytes: number;
  /** Whole lines follow one that cannot be read, which a cut alone does not explain. */
  damaged: boolean;
}

const NEWLINE = 0x0a;

function parseLine(text = ""): Partial<Heading & Entry> | null {
  try {
    return JSON.parse(text.trim()) as Partial<Heading & Entry> | null;
  } catch {
    return null;
  }
}

/** Reads as far as the last whole entry. Null if not even the heading is whole. */
export function parseJournal(bytes: Uint8Array): JournalContents | null {
  const [first, ...lines] = textOf(bytes).split("\n").slice(0, -1);
  const heading = parseLine(first);
  if (typeof heading?.format !== "number") return null;
  if (heading.format > JOURNAL_FORMAT) refuse("newer-format.game");
  const entries: Entry[] = [];
  let wholeBytes = bytes.indexOf(NEWLINE) + 1;
  for (const line of lines) {
    const entry = parseLine(line);
    if (typeof entry?.t !== "number" || !Array.isArray(entry.facts)) break;
    entries.push({ ...entry, t: entry.t, facts: entry.facts.map(withPhrases) });
    wholeBytes = bytes.indexOf(NEWLINE, wholeBytes) + 1;
  }

  return {
    heading: heading as Heading,
    entries,
    wholeBytes,
    damaged: entries.length < lines.length,
  };
}

/** With its newline, or all of a file that has none. */
export const firstLineOf = (bytes: Uint8Array): Uint8Array =>
  bytes.subarray(0, bytes.indexOf(NEWLINE) + 1 || bytes.length);

export const headingOf = (bytes: Uint8Array): Heading | undefined =>
  parseJournal(firstLineOf(bytes))?.heading;

/** The end of a file is enough to tell, so thousands of games can be listed at the start. */
export const ENDING_BYTES = 32;
export const endsFinished = (ending: Uint8Array): boolean =>
  /,"over":true}\r?\n$/.test(textOf(ending));

export const journalLine = (line: Heading | Entry): string => `${JSON.stringify(line)}\n`;

/** An older release must refuse a journal once it has lines of today's. */
const raised = (text: string) => text.replace(/"format":\d+/, `"format":${JOURNAL_FORMAT}`);

/**
 * One open game's journal. All of it stays in memory, so it can be written again whole when the
 * file has been cut, replaced or moved.
 */
export class Journal {
  readonly path: string;
  readonly #files: Files;

  /** Reading this makes a flat copy of all of it, so an ordinary step only adds to it. */
  #text: string;
  /** What has been added since the last write. */
  #added = "";
  /** Counts the changes that were not additions. */
  #edits = 0;
  /** What the file is believed to hold. */
  #stored: { text: string; bytes: number; edits: number };
  #flush = false;
  #isRaised = false;

  /** `stored` is the file up to its last whole line. */
  constructor(files: Files, path: string, stored: Uint8Array) {
    this.#files = files;
    this.path = path;

    this.#text = textOf(stored);
    this.#stored = { text: this.#text, bytes: stored.length, edits: 0 };
  }

  get bytes(): Uint8Array {
    return bytesOf(this.#text);
  }

  /**
   * What is shown of the step waits for a `flush`, which survives a power cut, for a `write`, which
   * survives a crash, or for `nothing`.
   */
  append(line: Heading | Entry, waitFor: "flush" | "write" | "nothing" = "flush"): void {
    if (!this.#isRaised) this.#edit(raised);
    this.#isRaised = true;
    const added = journalLine(line);
    this.#text += added;
    this.#added += added;
    this.#flush ||= waitFor === "flush";
    const keep = () => void this.#files.keep(this.path, () => this.#write());
    if (waitFor === "nothing") queueMicrotask(keep);
    else keep();
  }

  /** Changes what is already written, as erasing a pupil must. */
  rewrite(edit: (text: string) => string): void {
    if (this.#edit(edit)) void this.#files.keep(this.path, () => this.#write());
  }

  #edit(edit: (text: string) => string): boolean {
    const edited = edit(this.#text);
    if (edited === this.#text) return false;
    this.#text = edited;
    this.#edits++;
    return true;
  }

  async #write(): Promise<void> {
    const [text, added, edits, flush] = [this.#text, this.#added, this.#edits, this.#flush];
    const isEdited = edits !== this.#stored.edits;
    if (!added && !isEdited) return;
    this.#flush = false;
    let size = this.#stored.bytes;
    try {
      if (size === 0 || isEdited) throw new StorageError("changed");
      const bytes = bytesOf(added);
      await this.#files.append(this.path, bytes, { size, flush });
      size += bytes.length;
    } catch (error) {
      this.#flush ||= flush;
      if (!(error instanceof StorageError) || error.why !== "changed") throw error;
      size = await this.#writeWhole(text);
    }
    this.#added = this.#added.slice(added.length);
    this.#stored = { text, bytes: size, edits };
  }

  /** Gives the file's new size. */
  async #writeWhole(text: string): Promise<number> {
    const bytes = bytesOf(text);
    const found = await this.#files.read(this.path);
    const theirs = found && raised(textOf(found.subarray(0, found.lastIndexOf(NEWLINE) + 1)));
    const isOurs = [text, this.#stored.text].some((ours) => raised(ours).startsWith(theirs ?? ""));
    if (found && !isOurs) {
      await this.#files.replace(this.path + DAMAGED, found);
      reportCopy(this.#files, this.path + DAMAGED);
    }
    await this.#files.replace(this.path, bytes);
    // It may have more play. Any other copy is not worth a merge, which pauses the game.
    const isLonger = theirs && theirs.split("\n").length > text.split("\n").length;
    if (found && isLonger) this.#files.displace(this.path, found);
    if (!found && this.#stored.bytes > 0) this.#files.emit("vanished");
    return bytes.length;
  }
}
