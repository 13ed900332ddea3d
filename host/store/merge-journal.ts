// Two copies of one game. Play cannot be interleaved, so one copy's stands; but each child's marks
// in a round of quick facts are a fact of their own.
import { isSame } from "../rules/lists.ts";
import { quickFacts } from "../rules/quick-facts/rules.ts";
import { isOver, type Fact, type Setup } from "../rules/quick-facts/state.ts";
import { sidesAfter, type JournalLines } from "../rules/record.ts";
import { bytesOf, textOf } from "./bytes.ts";
import { cellsOf, differing, mergedCells, nextStamp } from "./cells.ts";
import { journalLine, type JournalContents } from "./journal.ts";
import { withSides } from "./migrations/games.ts";

export type ReadJournal = JournalContents & { bytes: Uint8Array };

/** Merely opening a game pauses it. */
const NOT_PLAY = ["paused", "resumed", "marked"];

const playIn = ({ entries }: JournalLines): string[] =>
  entries
    .filter(({ facts }) => facts.some((fact) => !NOT_PLAY.includes((fact as Fact).type)))
    .map(({ t, facts }) => JSON.stringify([t, facts]));

/** Less who was playing, which an erasure rewrites. */
const stepsIn = ({ entries }: JournalLines) => entries.map(({ t, facts }) => [t, facts]);

const begins = (all: unknown[], start: unknown[]) => isSame(all.slice(0, start.length), start);

/** Each child's marks, by her id, and when they were last changed. */
function markingOf(journal: JournalLines) {
  const { heading, entries } = journal as JournalLines<Setup, Fact>;
  let state = quickFacts.begin(heading.setup);
  let stamps: number[] = [];
  for (const { t, facts } of entries) {
    for (const fact of facts) {
      const before = state.front.marks;
      state = quickFacts.evolve(state, fact, t);
      const { at = 0, stamps: given } = fact.type === "marked" ? fact : {};
      stamps = (state.front.marks ?? []).map((missed, seat) => {
        // A slip that was passed over at the first marking gives way to one that was looked at.
        const isKept = before ? isSame(missed, before[seat]) : !missed?.length;
        return given?.[seat] ?? (isKept ? (stamps[seat] ?? 0) : nextStamp(at, stamps[seat]));
      });
    }
  }
  const sides = sidesAfter(withSides("", journal));
  const pupils = state.runs.map((_, seat) => sides[seat]?.pupils[0] || `seat ${seat}`);
  return {
    pupils,
    isOver: isOver(state),
    cells: cellsOf(pupils.map((pupil, seat) => [pupil, state.front.marks?.[seat]])),
    stamps: new Map(pupils.flatMap((pupil, seat) => (stamps[seat] ? [[pupil, stamps[seat]]] : []))),
  };
}

function withMarksOf(standing: ReadJournal, other: ReadJournal): Uint8Array {
  const [ours, theirs] = [markingOf(standing), markingOf(other)];
  const { cells, stamps } = mergedCells(ours, theirs, (pupil) => !ours.pupils.includes(pupil));
  const changes = [...differing(cells, ours.cells), ...differing(stamps, ours.stamps)];
  if (!ours.isOver || changes.length === 0) return standing.bytes;
  const marked = {
    type: "marked",
    marks: ours.pupils.map((pupil) => cells.get(pupil) ?? null),
    stamps: ours.pupils.map((pupil) => stamps.get(pupil) ?? 0),
  };
  const line = journalLine({ t: standing.entries.at(-1)?.t ?? 0, facts: [marked], over: true });
  return bytesOf(textOf(standing.bytes.subarray(0, standing.wholeBytes)) + line);
}

/** Gives the journal that stands and, if each had play that the other lacked, the one that does not. */
export function mergedJournal(
  ours: ReadJournal,
  theirs: ReadJournal,
): { bytes: Uint8Array; parted?: Uint8Array } {
  const [here, there] = [stepsIn(ours), stepsIn(theirs)];
  if (begins(there, here) && (there.length > here.length || (ours.damaged && !theirs.damaged))) {
    return theirs;
  }
  if (begins(here, there)) return ours;
  const [ourPlay, theirPlay] = [playIn(ours), playIn(theirs)];
  // Between two of one length any choice will do, as long as every computer makes the same.
  const lead = theirPlay.length - ourPlay.length || Number(theirPlay.join() > ourPlay.join());
  const [standing, other] = lead > 0 ? [theirs, ours] : [ours, theirs];
  return {
    bytes: standing.heading.kind === "quick-facts" ? withMarksOf(standing, other) : standing.bytes,
    parted: begins(playIn(standing), playIn(other)) ? undefined : other.bytes,
  };
}
