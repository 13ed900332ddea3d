// Every kind of file in the data folder. Backups, merges and the search for leftovers all go by it.
import { DELETED_IDS, DELETED_PATH } from "./deleted.ts";
import { planWithout, type Erasure } from "./erasure.ts";
import type { SharedFormat } from "./json-file.ts";
import { LESSON } from "./lesson-store.ts";
import { BESTS, NEXT_LESSONS, SAVED_LESSONS } from "./plan-formats.ts";
import { HER_CHOICES, HER_CHOICES_PATH } from "./preference-formats.ts";
import { QUESTION_SET } from "./question-sets.ts";
import { CLASS, COMPETITION } from "./school-formats.ts";

/** A document that merges fact by fact. */
export interface Facts<Value = object> {
  format: SharedFormat<Value>;
  /** What is left of it without some pupils, or without their class. */
  erased: (value: Value, erasure: Erasure) => Value | null;
}

export interface StoredDocument {
  /** `ID` stands for an id, and `DATED` for a lesson's or a game's. */
  path: string;
  /**
   * - `facts`: each fact as it was last edited.
   * - `play`: the copy with more play stands.
   * - `once`: it never changes, and is taken if it is missing.
   * - `new-home`: it is this computer's, and fills in what a home that has no class yet lacks.
   * - `never`: it is this computer's, and is in no backup.
   */
  merges: "facts" | "play" | "once" | "new-home" | "never";
  facts?: Facts;
}

const facts = <Value>(
  path: string,
  format: SharedFormat<Value>,
  erased: Facts<Value>["erased"] = (value) => value,
): StoredDocument => ({ path, merges: "facts", facts: { format, erased } as unknown as Facts });

const ofPlans = <Held>(held: Held, { pupils, scrub }: Erasure) => planWithout(held, pupils, scrub);

/** In the order in which they are merged: a game comes after the lesson that has its names. */
export const DOCUMENTS = {
  deleted: facts(DELETED_PATH, DELETED_IDS),
  class: facts("classes/ID.json", CLASS, (group, erasure) => erasure.ofClass(group)),
  competition: facts("competitions/ID.json", COMPETITION, (one, by) => by.ofCompetition(one)),
  set: facts("questions/ID.json", QUESTION_SET, (set, erasure) => erasure.ofSet(set)),
  lesson: facts("lessons/DATED.json", LESSON, (lesson, erasure) => erasure.ofLesson(lesson)),
  names: { path: "games/DATED.names.json", merges: "once" },
  game: { path: "games/DATED.journal", merges: "play" },
  nextLessons: facts("next-lessons.json", NEXT_LESSONS, ofPlans),
  savedLessons: facts("presets.json", SAVED_LESSONS, ofPlans),
  bests: facts("bests.json", BESTS),
  choices: facts(HER_CHOICES_PATH, HER_CHOICES),
  preferences: { path: "preferences.json", merges: "new-home" },
  buttons: { path: "buttons.json", merges: "new-home" },
  running: { path: "hall.json", merges: "never" },
  room: { path: "room.json", merges: "never" },
  key: { path: "key.json", merges: "never" },
  erasing: { path: "erasing.json", merges: "never" },
  index: { path: "lessons.json", merges: "never" },
  results: { path: "results-cache/ID.json", merges: "never" },
  backupDue: { path: "backup.json", merges: "never" },
} satisfies Record<string, StoredDocument>;

export type DocumentKind = keyof typeof DOCUMENTS;

export interface FoundDocument extends StoredDocument {
  kind: DocumentKind;
  /** Empty for a document of which there is only one. */
  id: string;
}

/** Ends the name of the copy of a game that had less play, where two had gone different ways. */
export const PARTED = ".parted";

export const KINDS = Object.keys(DOCUMENTS) as DocumentKind[];

/** `""` is the top. */
export const folderOf = (path: string) => path.slice(0, Math.max(0, path.lastIndexOf("/")));

export const FOLDERS = [...new Set(KINDS.map((kind) => folderOf(DOCUMENTS[kind].path)))];

export const within = (folder: string, name: string) => (folder ? `${folder}/${name}` : name);

/** A sync client names its copy after the original: `ID-LAPTOP.json`, `ID (conflicted copy).json`. */
const PATTERNS = KINDS.map((kind) => {
  const [stem = "", ...endings] = DOCUMENTS[kind].path.split(".");
  const start = stem
    .replace("DATED", "(?<id>\\d{17}-[\\da-f]{6})")
    .replace("ID", "(?<id>[\\da-f]{12})");
  const added = "(?<added>(?:[-_ (]|\\.sync-conflict)[^/]*)?";
  const pattern = new RegExp(`^${start}${added}\\.${endings.join("\\.")}$`);
  return { kind, pattern, prefix: stem.replace(/ID|DATED/, "") };
});
/** All but a few of the files, which every listing of the folder has to get through. */
const PLAYED = /^(games\/\d{17}-[\da-f]{6}\.journal|lessons\/\d{17}-[\da-f]{6}\.json)$/;

function lookUp(path: string): (FoundDocument & { isCopy: boolean }) | undefined {
  for (const { kind, pattern, prefix } of PATTERNS) {
    const groups = path.startsWith(prefix) && pattern.exec(path)?.groups;
    if (!groups) continue;
    const { id = "", added } = groups;
    const { path: form, merges, facts }: StoredDocument = DOCUMENTS[kind];
    const original = added === undefined ? path : form.replace(/ID|DATED/, id);
    return { path: original, merges, facts, kind, id, isCopy: added !== undefined };
  }
  return undefined;
}

/** Nothing for a file that is not one of ours, and so never for a path out of the folder. */
export function documentAt(path: string): FoundDocument | undefined {
  const found = lookUp(path);
  return found?.isCopy ? undefined : found;
}

/** A test of paths that is quick enough for a whole school's files, while a race is running. */
export function isOfKind(...kinds: DocumentKind[]): (path: string) => boolean {
  const wanted = PATTERNS.filter(({ kind }) => kinds.includes(kind));
  return (path) => wanted.some(({ pattern }) => pattern.test(path)) && !!documentAt(path);
}

/** The path of the teacher's work of which a file is a sync client's conflict copy. */
export function originalOf(path: string): string | undefined {
  const found = PLAYED.test(path) ? undefined : lookUp(path);
  return found?.isCopy && !["never", "new-home"].includes(found.merges) ? found.path : undefined;
}

/** Whether a file belongs in a backup. */
export const isWork = (path: string): boolean =>
  PLAYED.test(path) || (documentAt(path)?.merges ?? "never") !== "never";
