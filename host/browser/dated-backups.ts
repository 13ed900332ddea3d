import type { Clock } from "../ports/clock.ts";
import { refuse } from "../rules/refusal.ts";
import type { Run } from "../school/jobs.ts";
import { textOf } from "../store/bytes.ts";
import { copyOf, copyOfFolder, pathsOf, type Copy } from "../store/copy.ts";
import { DELETED_PATH } from "../store/deleted.ts";
import { documentAt, isWork } from "../store/documents.ts";
import { Erasure, ordersFor } from "../store/erasure.ts";
import { inBatches, type Files } from "../store/files.ts";
import { DAMAGED, parseStored } from "../store/json-file.ts";
import { CLASS } from "../store/school-formats.ts";

const FOLDER = "backups";
const OURS = /^tribulation-backup-\d{4}-\d\d-\d\d\.zip$/;
const KEPT = 5;

/** The backups in her folder: one from the start of each of the last days on which it was open. */
export class DatedBackups {
  readonly #files: Files;
  readonly #folder: Files;
  readonly #run: Run;
  readonly #clock: Clock;
  #madeOn = "";
  /** The record of deletions, as it was when the backups were last gone through. */
  #obeyed = "";

  constructor(files: Files, folder: Files, run: Run, clock: Clock) {
    [this.#files, this.#folder, this.#run, this.#clock] = [files, folder, run, clock];
  }

  async make(today: string): Promise<void> {
    if (today === this.#madeOn) return;
    const [work, path] = [
      await copyOfFolder(this.#files),
      `${FOLDER}/tribulation-backup-${today}.zip`,
    ];
    // An empty backup would pass for the newest when she came to restore one.
    if (pathsOf(work, "class", "set").length === 0) return;
    if (!(await this.#folder.stat(path))) await this.#folder.replace(path, await this.#zip(work));
    const others = (await this.#paths()).filter((other) => other !== path);
    for (const old of others.slice(0, 1 - KEPT)) await this.#folder.remove(old);
    [this.#madeOn, this.#obeyed] = [today, ""];
  }

  /** Takes deleted pupils and classes out of every backup, and out of what was set aside. */
  async obeyDeletions(): Promise<void> {
    const record = await this.#files.read(DELETED_PATH);
    if (!record || textOf(record) === this.#obeyed) return;
    let hasErased = false;
    for (const path of await this.#paths()) {
      const archive = await this.#folder.read(path);
      const copy = archive && (await this.#unzip(archive));
      const left = copy && (await this.#withoutDeleted(copy));
      if (left) await this.#folder.replace(path, await this.#zip(left));
      hasErased ||= !!left;
    }
    for (const path of hasErased ? (await copyOfFolder(this.#folder)).paths : []) {
      if (path.endsWith(DAMAGED) && isWork(path.slice(0, -DAMAGED.length)))
        await this.#folder.remove(path);
    }
    this.#obeyed = textOf(record);
  }

  /** What a new home would take from a copy, or null if that has none of the deleted people. */
  async #withoutDeleted(copy: Copy): Promise<Copy | null> {
    const { isDeleted } = this.#files;
    const read = async (path: string) => (await copy.read(path)) ?? refuse("not-a-backup.damaged");
    const classes = await inBatches(pathsOf(copy, "class"), async (path) =>
      parseStored(CLASS, textOf(await read(path))),
    );
    const groups = classes.flatMap((one) => (typeof one === "string" ? [] : one.value));
    const erasures = ordersFor(groups, isDeleted).map((order) => new Erasure(order, groups));
    if (erasures.length === 0) return null;
    const { incoming } = await import("../school/incoming.ts");
    const setting = {
      copy,
      isDeleted,
      erasures,
      isNewHome: true,
      clashing: [],
    };
    const left = new Map<string, Uint8Array>();
    for (const found of copy.paths.flatMap((path) => documentAt(path) ?? [])) {
      if (found.id && isDeleted(found.id)) continue;
      const change = await incoming(setting, found, null, await read(found.path));
      if (change && typeof change !== "string") left.set(change.path ?? found.path, change.bytes);
      await this.#clock.rest();
    }
    return copyOf(left);
  }

  /** Oldest first. */
  async #paths(): Promise<string[]> {
    const names = (await this.#folder.list(FOLDER)).filter((name) => OURS.test(name));
    return names.sort().map((name) => `${FOLDER}/${name}`);
  }

  /** Null for one that cannot be read, and so cannot be erased from either. */
  async #unzip(archive: Uint8Array): Promise<Copy | null> {
    const { openBackup } = await import("../school/backup.ts");
    try {
      const copy = await openBackup(archive, this.#run);
      await copy.checked;
      return copy;
    } catch {
      return null;
    }
  }

  #zip(copy: Copy): Promise<Uint8Array> {
    const read = async (path: string): Promise<[string, Uint8Array][]> => {
      const bytes = await copy.read(path);
      return bytes ? [[path, bytes]] : [];
    };
    const readAll = async (some: string[]) => (await inBatches(some, read)).flat();
    return this.#run("zipBackup", copy.paths.filter(isWork).sort(), readAll);
  }
}
