import { randomBytes } from "node:crypto";
import { existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import type { Billing } from "../rules/record.ts";
import { Refusal, refuse, unlessRefused } from "../rules/refusal.ts";
import { endsFinished, journalLine, readJournal, type JournalContents } from "./journal.ts";
import { JsonFile, writeAtomically } from "./json-file.ts";
import { scrub } from "./scrub.ts";

const namesSchema = z.object({
  format: z.literal(1),
  title: z.string(),
  seats: z.array(z.string()),
  pupils: z.record(z.string(), z.string()),
});

/** Everything about a game that could name a person. */
export type Names = Omit<z.infer<typeof namesSchema>, "format">;

/** Stands in a journal where a deleted pupil's id was, so that the others keep their turns. */
export const FORGOTTEN = "";

/** The stored games: for each, a journal, and a file of names beside it. */
export class GameStore {
  readonly #folder: string;

  constructor(dataFolder: string) {
    this.#folder = join(dataFolder, "games");
  }

  /** Ids sort by age. */
  newId(startedAt: string): string {
    return `${startedAt.replace(/\D/g, "")}-${randomBytes(3).toString("hex")}`;
  }

  journalPath(id: string): string {
    return join(this.#folder, `${id}.journal`);
  }

  /** Oldest first. */
  ids(): string[] {
    const files = existsSync(this.#folder) ? readdirSync(this.#folder) : [];
    return files.flatMap((file) => /^([\w-]+)\.journal$/.exec(file)?.[1] ?? []).toSorted();
  }

  /** `stamp` changes whenever the journal does. */
  lastChange(id: string): { stamp: string; at: number } {
    const stats = statSync(this.journalPath(id), { throwIfNoEntry: false });
    return { stamp: `${stats?.size}:${stats?.mtimeMs}`, at: stats?.mtimeMs ?? 0 };
  }

  isFinished(id: string): boolean {
    return this.reading(id, () => endsFinished(this.journalPath(id)));
  }

  read(id: string): JournalContents {
    const path = this.journalPath(id);
    const contents = existsSync(path) ? this.reading(id, () => readJournal(path)) : null;
    return contents ?? refuse("no-such-game", "That game is not among the saved ones.");
  }

  /** Turns any failure to make sense of one game into a refusal, so that it stops no other. */
  reading<Result>(id: string, work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      if (error instanceof Refusal) throw error;
      return refuse(
        "unreadable",
        `${this.journalPath(id)} is damaged, or may not be read. Restore a backup, or delete the game.`,
      );
    }
  }

  /** A game whose names are lost still opens: its scores are in the journal. */
  names(id: string): Names {
    return unlessRefused(() => this.#namesFile(id).read()) ?? { title: "", seats: [], pupils: {} };
  }

  writeNames(id: string, { title, seats, pupils }: Names): void {
    this.#namesFile(id).write({ format: 1, title, seats, pupils });
  }

  delete(id: string): void {
    for (const path of [this.journalPath(id), this.#damagedPath(id), this.#namesFile(id).path]) {
      rmSync(path, { force: true });
    }
  }

  /** Erases pupils from a game that is not open. */
  forget(id: string, pupils: ReadonlySet<string>): void {
    const contents = unlessRefused(() => this.read(id));
    const lines = contents ? [contents.heading, ...contents.entries] : [];
    const seats = lines.findLast((line) => line.billing)?.billing?.pupils;
    if (seats?.flat().some((pupil) => pupils.has(pupil)) === false) return;
    this.#forgetNames(id, pupils, seats ?? []);
    if (!contents) return;

    const without = (billing: Billing): Billing => ({
      ...billing,
      pupils: billing.pupils.map((seat) => seat.map((one) => (pupils.has(one) ? FORGOTTEN : one))),
    });
    const rewritten = lines.map((line) =>
      journalLine(line.billing ? { ...line, billing: without(line.billing) } : line),
    );
    writeAtomically(this.journalPath(id), rewritten.join(""));
    rmSync(this.#damagedPath(id), { force: true });
  }

  #forgetNames(id: string, pupils: ReadonlySet<string>, seats: Billing["pupils"]): void {
    const names = this.names(id);
    const theirs = (seat: number) =>
      seats[seat]?.length === 1 && pupils.has(seats[seat][0] ?? FORGOTTEN);
    const gone = [
      ...[...pupils].flatMap((pupil) => names.pupils[pupil] || []),
      ...names.seats.filter((name, seat) => name && theirs(seat)),
    ];
    const isAnother = (seat: number) => seats[seat]?.length === 1 && !theirs(seat);
    const others = Object.entries(names.pupils).filter(([pupil]) => !pupils.has(pupil));
    const kept = [
      ...others.map(([, name]) => name),
      ...names.seats.filter((_, seat) => isAnother(seat)),
    ];
    this.writeNames(id, {
      title: scrub(names.title, gone, kept),
      seats: names.seats.map((name, seat) => (isAnother(seat) ? name : scrub(name, gone, kept))),
      pupils: Object.fromEntries(others),
    });
  }

  #damagedPath(id: string): string {
    return `${this.journalPath(id)}.damaged`;
  }

  #namesFile(id: string) {
    return new JsonFile(join(this.#folder, `${id}.names.json`), namesSchema);
  }
}
