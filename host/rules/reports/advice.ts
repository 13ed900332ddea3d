import { itemAt } from "../lists.ts";
import { phrase, type Phrase } from "../phrase.ts";
import { TABLES } from "../variant.ts";
import { ENOUGH, shareMissed, type Evidence, type PupilEvidence } from "./evidence.ts";

/** Where to look first, when nothing is known: the tables that children find hardest. */
const HARDEST_FIRST = [7, 8, 6, 9, 12, 4, 3, 11, 5, 2, 10];
/** As many as sit round a table with the teacher. */
const MOST_TO_SEE = 6;

export interface Advice {
  /** `weak`: practise it. `unsure`: ask more of it. `new`: nothing is known of it. */
  kind: "weak" | "unsure" | "new";
  /** The table for the next lesson. */
  table: number;
  why: Phrase;
  /** The pupils with a weak table, those who miss most first, and how many more there are. */
  toSee: string[];
  more: number;
}

const on = ({ tables }: PupilEvidence, table: number) => itemAt(tables, TABLES.indexOf(table));

/** How a group stands on one table. */
export function classOn({ pupils }: Evidence, table: number) {
  const all = pupils.map((pupil) => on(pupil, table)).filter(({ asked }) => asked > 0);
  return {
    table,
    pupils: all.length,
    judged: all.filter(({ verdict }) => verdict !== "too-few").length,
    weak: all.filter(({ verdict }) => verdict === "weak").length,
    asked: all.reduce((sum, { asked }) => sum + asked, 0),
    missed: all.reduce((sum, { missed }) => sum + missed, 0),
  };
}

function nextTable(evidence: Evidence): Pick<Advice, "kind" | "table" | "why"> {
  const tables = HARDEST_FIRST.map((table) => classOn(evidence, table));
  const worst = itemAt(
    tables.toSorted((a, b) => b.weak - a.weak || shareMissed(b) - shareMissed(a)),
    0,
  );
  if (worst.weak > 0) {
    const { table, weak, judged, asked, missed } = worst;
    const why =
      evidence.pupils.length === 1
        ? phrase("advice.weak-alone", { table, missed, asked })
        : phrase("advice.weak", { table, weak, judged });
    return { kind: "weak", table, why };
  }
  // The table that is nearest to a verdict for most of the group.
  const [begun] = tables
    .filter(({ asked, judged }) => asked > 0 && judged * 2 < evidence.pupils.length)
    .sort((a, b) => b.asked - a.asked);
  if (begun) {
    const { table, asked, missed } = begun;
    const why = phrase("advice.unsure", { table, asked, right: asked - missed, enough: ENOUGH });
    return { kind: "unsure", table, why };
  }
  const { table } = itemAt(
    tables.toSorted((a, b) => a.asked - b.asked),
    0,
  );
  const why =
    evidence.answers > 0
      ? phrase("advice.move-on", { table })
      : phrase("advice.nothing", { table });
  return { kind: "new", table, why };
}

export function adviceOn(evidence: Evidence): Advice {
  const worst = (pupil: PupilEvidence) => shareMissed(on(pupil, itemAt(pupil.weak, 0)));
  const weak = evidence.pupils
    .filter((pupil) => pupil.weak.length > 0)
    .sort((a, b) => b.weak.length - a.weak.length || worst(b) - worst(a));
  return {
    ...nextTable(evidence),
    toSee: weak.slice(0, MOST_TO_SEE).map(({ id }) => id),
    more: Math.max(0, weak.length - MOST_TO_SEE),
  };
}
