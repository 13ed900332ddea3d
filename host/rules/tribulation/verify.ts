import { itemAt } from "../lists.ts";
import { listOf, phrase, type Phrase } from "../phrase.ts";
import { refuse } from "../refusal.ts";
import { editionOf, type Edition } from "./edition.ts";
import { readEntry, type Reading } from "./entry.ts";
import { digitsOf, sameLine } from "./grid.ts";
import { barredBy } from "./handicap.ts";
import { handicapOf, playOf, type Entry, type Fact, type State } from "./state.ts";
import { sumsOf, type Sum } from "./sums.ts";

export type Judgement = Extract<Fact, { type: "shown" } | { why: Phrase }>;

/** Variants make many values from one line; the class can take in only a few. */
const MOST_VALUES_TOLD = 6;

const nearest = (sums: Sum[], disk: number) =>
  sums
    .filter((sum, index) => sums.findIndex(({ value }) => value === sum.value) === index)
    .toSorted((a, b) => Math.abs(a.value - disk) - Math.abs(b.value - disk));

function whatItMakes(edition: Edition, digits: number[], sums: Sum[], disk: number): Phrase {
  const positive = nearest(sums, disk).filter(({ value }) => value >= edition.lowestDisk);
  const inPlay = positive.filter(({ value }) => value <= edition.highestDisk);
  const told = inPlay.length > 0 && positive.length > MOST_VALUES_TOLD ? inPlay : positive;
  const values = told.slice(0, MOST_VALUES_TOLD).map(({ value }) => value);
  return phrase("miss.line", {
    digits,
    made: listOf(
      "or",
      values.toSorted((a, b) => a - b),
    ),
    more: values.length < positive.length,
    disk,
  });
}

function judge(state: State, seat: number, { line, said }: Reading): Judgement {
  const { grid, settings } = state.setup;
  const edition = editionOf(settings);
  const { disk } = playOf(state);
  const digits = digitsOf(grid, line);
  const sums = said ?? sumsOf(digits, settings);
  const sum = sums.find(({ value }) => value === disk);
  const miss = { type: "missed", seat, cells: line } as const;
  if (!sum) {
    const closest = nearest(sums, disk).slice(0, 2);
    const worked = closest.map(({ text, value }) => `${text} = ${String(value).replace("-", "−")}`);
    return {
      ...miss,
      fault: "sum",
      sum: said && itemAt(closest, 0).text,
      why: said ? phrase("miss.sum", { worked, disk }) : whatItMakes(edition, digits, sums, disk),
    };
  }

  const handicap = handicapOf(state, seat);
  const { corner, bannedDigit } = handicap;
  const bar = barredBy(edition, handicap, grid, line);
  if (bar) {
    const made = { sum: sum.text, disk };
    const why =
      bar === "corner"
        ? phrase("miss.corner", {
            ...made,
            corner: phrase(`miss.corner.${corner}`),
            side: edition.size - 1,
          })
        : phrase("miss.banned-digit", { ...made, digit: Number(bannedDigit) });
    return { ...miss, fault: "handicap", sum: sum.text, why };
  }
  const complete = itemAt(state.seats, seat).lines.length + 1 >= handicap.lines;
  return { type: "shown", seat, cells: line, sum: sum.text, complete };
}

/** Judges a claim under its seat's rules. An entry that fits several lines gets the best of them. */
export function verify(state: State, seat: number, entry: Entry): Judgement {
  const { lines } = itemAt(state.seats, seat);
  const judgements = readEntry(state.setup.grid, state.setup.settings, entry)
    .filter(({ line }) => !lines.some(({ cells }) => sameLine(cells, line)))
    .map((reading) => judge(state, seat, reading));
  return (
    judgements.find(({ type }) => type === "shown") ?? judgements[0] ?? refuse("same-line.counted")
  );
}
