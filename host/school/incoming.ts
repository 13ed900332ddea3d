// What each file of another copy does to ours. Nothing here writes.
import type { MergeReport } from "../protocol/index.ts";
import type { SchoolClass } from "../rules/classes/school-class.ts";
import { entrantId, type Competition } from "../rules/league/competition.ts";
import { isSame } from "../rules/lists.ts";
import { FORGOTTEN, type Heading } from "../rules/record.ts";
import { unlessRefused } from "../rules/refusal.ts";
import { playsThrough } from "../show/games.ts";
import { bytesOf, textOf } from "../store/bytes.ts";
import { differing, hasLater, mergedCells, NO_CELLS, type IsDeleted } from "../store/cells.ts";
import { idAfter, type Copy } from "../store/copy.ts";
import { ANY_ID } from "../store/deleted.ts";
import type { Facts, FoundDocument } from "../store/documents.ts";
import type { Erasure } from "../store/erasure.ts";
import { journalPath } from "../store/game-store.ts";
import { headingOf, parseJournal } from "../store/journal.ts";
import { parseStored, storedText, type Stamped } from "../store/json-file.ts";
import { lessonPath, overStandIn, type Lesson } from "../store/lesson-store.ts";
import { mergedJournal, type ReadJournal } from "../store/merge-journal.ts";
import { lessonAround, NAMES, withSides } from "../store/migrations/games.ts";
import { hersIn, PREFERENCES } from "../store/preference-formats.ts";

/** What holds for the whole of one merge. */
export interface Setting {
  copy: Copy;
  isDeleted: IsDeleted;
  /** Spares every file the search for a deleted id. */
  hasNoDeletions?: boolean;
  /** Of the deleted pupils and classes that either side still has the names of. */
  erasures: Erasure[];
  isNewHome: boolean;
  /** Anyone could have written the copy, so a game must play through. */
  isUntrusted?: boolean;
  /** Competitions whose two copies number different entrants alike. */
  clashing: string[];
}

export interface Change {
  bytes: Uint8Array;
  /** Where it goes, if not to its own path. It is then stored only if nothing is there. */
  path?: string;
  /** A game's copy that had other play, and less of it. */
  parted?: Uint8Array;
  /** Adds the change to what she is told. */
  tell?: (report: MergeReport) => void;
}

/** Null leaves ours as it is. */
type Outcome = Change | "damaged" | "left-out" | null;

/**
 * Until late joiners had ids, two computers could give one number to different children. Neither's
 * results can then be read by the other's numbers.
 */
export function isClashing(here: Stamped<Competition>, there: Stamped<Competition>): boolean {
  const [ours, theirs, stamped] = [
    here.value,
    there.value,
    new Map([...here.stamps, ...there.stamps]),
  ];
  const ids = theirs.entrants.map((_, at) => entrantId(theirs.entrants, at));
  return ours.entrants.some((one, at) => {
    const other = theirs.entrants[ids.indexOf(entrantId(ours.entrants, at))];
    if (!other || one.pupils.length === 0 || other.pupils.length === 0) return false;
    if (one.team === null) return !isSame(one.pupils, other.pupils);
    // A team may have been given other pupils, but that leaves a stamp.
    const isStamped = stamped.has(`entrant/${entrantId(ours.entrants, at)}`);
    return !isStamped && !one.pupils.some((pupil) => other.pupils.includes(pupil));
  });
}

function tellOf(
  { kind }: FoundDocument,
  value: object,
  added: string[],
  changed: string[],
  isNew: boolean,
) {
  const { name } = value as SchoolClass | Competition;
  return (report: MergeReport) => {
    if (kind === "nextLessons" || kind === "savedLessons") report.plans ||= changed.length > 0;
    if (kind === "choices") report.settings ||= changed.length > 0;
    if (kind === "competition" && changed.length > 0) report.competitions.push(name);
    if (kind === "set" && changed.length > 0) report.sets.push(name);
    if (kind !== "class") return;
    const pupils = added.flatMap((key) => /^pupil\/(.*)/.exec(key)?.[1] ?? []);
    const isOther = (key: string) => !/^(order|aliases)/.test(key);
    const changes = changed.filter((key) => isOther(key) && !pupils.some((id) => key.includes(id)));
    if (isNew || pupils.length + changes.length > 0) {
      report.classes.push({ name, isNew, pupils: pupils.length, changes: changes.length });
    }
  };
}

/**
 * Years of lessons come in at once, and nearly all are whole and have nothing to be erased. As with
 * a journal, the rest of one is checked when it is opened.
 */
function isPlainLesson({ isDeleted, hasNoDeletions, erasures }: Setting, id: string, text: string) {
  if (!hasNoDeletions && (erasures.length > 0 || text.match(ANY_ID)?.some(isDeleted))) return false;
  try {
    return (JSON.parse(text) as Lesson).id === id;
  } catch {
    return false;
  }
}

function ofFacts(
  setting: Setting,
  found: FoundDocument,
  { format, erased }: Facts,
  ourBytes: Uint8Array | null,
  theirBytes: Uint8Array,
): Outcome {
  const { isDeleted, erasures, clashing } = setting;
  const text = textOf(theirBytes);
  if (found.kind === "lesson" && !ourBytes && isPlainLesson(setting, found.id, text))
    return { bytes: theirBytes };
  const given = parseStored(format, text);
  const stored = ourBytes && parseStored(format, textOf(ourBytes));
  if (typeof given === "string") return "damaged";
  const { id = "", classId } = given.value as { id?: string; classId?: string | null };
  if (id !== found.id) return "damaged";
  if (stored === "newer" || clashing.includes(id)) return "left-out";
  if (classId && isDeleted(classId)) return null;

  const flat = ({ value, stamps }: Stamped<object>) => ({
    cells: format.cells.flatten(value),
    stamps,
  });
  const left = erasures.reduce((sofar, erasure) => erased(sofar, erasure) ?? sofar, given.value);
  const isNew = !stored || stored === "damaged";
  const ours = isNew ? NO_CELLS : flat(stored);
  const theirs = new Map(format.cells.flatten(left));
  // Erasing is no edit of theirs. Where we have the same fact, it was erased here by what held then.
  for (const key of differing(flat(given).cells, theirs)) {
    const isSameFact = ours.cells.has(key) && ours.stamps.get(key) === given.stamps.get(key);
    if (isSameFact) theirs.set(key, ours.cells.get(key));
  }
  const copies = [stored, { value: left, stamps: given.stamps }] as Stamped<Lesson>[];
  const { cells, stamps } =
    (found.kind === "lesson" && !isNew && overStandIn(copies, isDeleted)) ||
    mergedCells(ours, { cells: theirs, stamps: given.stamps }, isDeleted);
  const value = format.schema.parse(format.cells.build(cells));
  const merged = format.cells.flatten(value);
  const changed = differing(ours.cells, merged);
  if (!isNew && changed.length === 0 && !hasLater(stamps, ours.stamps, isDeleted)) return null;
  const isWhole =
    isNew &&
    differing(flat(given).cells, merged).length + differing(given.stamps, stamps).length === 0;
  const added = changed.filter((key) => !ours.cells.has(key));
  // She is told of what is erased by name, and not as so many changes.
  const told = changed.filter((key) => !key.split("/").some(isDeleted));
  return {
    bytes: isWhole ? theirBytes : bytesOf(storedText({ value, stamps })),
    tell: tellOf(found, value, added, told, isNew),
  };
}

function withoutDeleted({ isDeleted, hasNoDeletions }: Setting, journal: Uint8Array): Uint8Array {
  if (hasNoDeletions) return journal;
  const text = textOf(journal);
  const left = text.replace(/"([\da-f]{12})"/g, (all, id: string) =>
    isDeleted(id) ? `"${FORGOTTEN}"` : all,
  );
  return left === text ? journal : bytesOf(left);
}

/** Undefined if it is of a newer format. */
function journalIn(setting: Setting, stored: Uint8Array): ReadJournal | null | undefined {
  const bytes = withoutDeleted(setting, stored);
  const contents = unlessRefused(() => parseJournal(bytes));
  return contents && { ...contents, bytes };
}

/** Whether its lesson or its class has been deleted. */
function isGone({ isDeleted }: Setting, id: string, heading: Heading): boolean {
  const { lessonId, classId } = withSides(id, { heading, entries: [] }).heading;
  return [lessonId, classId].some((one) => one && isDeleted(one));
}

/** A match that cannot be placed in our draw still counts for the children who played it. */
const outOf = (journal: Uint8Array, competition: string): Uint8Array =>
  bytesOf(textOf(journal).replaceAll(`"${competition}-`, `"${idAfter(competition)}-`));

function ofGame(
  setting: Setting,
  id: string,
  ourBytes: Uint8Array | null,
  theirBytes: Uint8Array,
): Outcome {
  const [ours, heading] = [ourBytes && journalIn(setting, ourBytes), headingOf(theirBytes)];
  if (!heading) return "damaged";
  if (ours === undefined) return "left-out";
  if (isGone(setting, id, heading)) return null;
  if (!ours) {
    const whole = withoutDeleted(setting, theirBytes);
    if (setting.isUntrusted && !playsThrough(id, whole)) return "damaged";
    return { bytes: setting.clashing.reduce(outOf, whole), tell: ({ games }) => games.added++ };
  }
  const theirs = journalIn(setting, theirBytes);
  if (!theirs) return "damaged";
  const { bytes, parted } = mergedJournal(ours, theirs);
  const isChanged = bytes !== ours.bytes;
  if (!isChanged && !parted) return null;
  // A game that plays must not give way to one that does not.
  const plays = (one: Uint8Array) => playsThrough(id, one);
  if (isChanged && !plays(bytes) && (setting.isUntrusted || plays(ours.bytes))) return "damaged";
  const tell = ({ games }: MergeReport) => games[parted ? "parted" : "changed"]++;
  return { bytes, parted, tell };
}

/** An earlier format's file of names. One that has a deleted name gives way to a lesson's file. */
async function ofNames(setting: Setting, id: string, bytes: Uint8Array): Promise<Outcome> {
  const [names, journal] = [
    parseStored(NAMES, textOf(bytes)),
    await setting.copy.read(journalPath(id)),
  ];
  if (typeof names === "string") return "damaged";
  const heading = journal && headingOf(journal);
  if (heading && isGone(setting, id, heading)) return null;
  const { erasures } = setting;
  if (!erasures.some(({ mayBeIn }) => mayBeIn(textOf(bytes)))) return { bytes };
  const lines = journal && parseJournal(journal);
  if (!lines) return null;
  const lesson = lessonAround(id, withSides(id, lines), names.value);
  const value = erasures.reduce((left, erasure) => erasure.ofLesson(left), lesson);
  return { path: lessonPath(id), bytes: bytesOf(storedText({ value, stamps: new Map() })) };
}

const tellOfSettings = (report: MergeReport) => void (report.settings = true);

/** Fills in what has not been chosen here. Who sees the screen is never taken: it guards the answers. */
function ofPreferences(
  { isNewHome }: Setting,
  ourBytes: Uint8Array | null,
  theirBytes: Uint8Array,
): Outcome {
  const ours = ourBytes && parseStored(PREFERENCES, textOf(ourBytes));
  const theirs = parseStored(PREFERENCES, textOf(theirBytes));
  if (typeof ours === "string" || typeof theirs === "string") return null;
  const own = ours?.value.chosen ?? {};
  const offered = isNewHome ? theirs.value.chosen : hersIn(theirs.value.chosen);
  const lacking = Object.entries(offered).filter(([key]) => key !== "mirrored" && !(key in own));
  if (lacking.length === 0) return null;
  const value = { format: 1, chosen: { ...own, ...Object.fromEntries(lacking) } };
  return { bytes: bytesOf(storedText({ value, stamps: new Map() })), tell: tellOfSettings };
}

export async function incoming(
  setting: Setting,
  found: FoundDocument,
  ours: Uint8Array | null,
  theirs: Uint8Array,
): Promise<Outcome> {
  const { merges, facts, id } = found;
  try {
    if (facts) return ofFacts(setting, found, facts, ours, theirs);
    if (merges === "play") return ofGame(setting, id, ours, theirs);
    if (merges === "once") {
      const isSound = ours && parseStored(NAMES, textOf(ours)) !== "damaged";
      return isSound ? null : await ofNames(setting, id, theirs);
    }
  } catch {
    // A file that has been tampered with can fail in any way.
    return "damaged";
  }
  if (found.kind === "preferences") return ofPreferences(setting, ours, theirs);
  return setting.isNewHome && !ours ? { bytes: theirs, tell: tellOfSettings } : null;
}
