import { itemAt } from "../lists.ts";
import { listOf, phrase, type Phrase } from "../phrase.ts";
import { refuse } from "../refusal.ts";
import { tablesOf, type Variant } from "../variant.ts";
import { editionOf, type Edition } from "./edition.ts";
import { readEntry, type Reading } from "./entry.ts";
import { digitsOf, sameLine, signed, type Grid } from "./grid.ts";
import { barredBy } from "./handicap.ts";
import { handicapOf, playOf, type Entry, type Fact, type State } from "./state.ts";
import { countingSums, ruleBrokenBy, sumsOf, type Sum } from "./sums.ts";

export type Judgement = Extract<Fact, { type: "shown" } | { why: Phrase }>;

/** Variants make many values from one line; the class can take in only a few. */
const MOST_VALUES_TOLD = 6;

const nearest = (sums: Sum[], disk: number) =>
  sums
    .filter((sum, index) => sums.findIndex(({ value }) => value === sum.value) === index)
    .toSorted((a, b) => Math.abs(a.value - disk) - Math.abs(b.value - disk));

function whatItMakes(edition: Edition, digits: number[], sums: Sum[], disk: number): Phrase {
  const { lowestDisk } = edition;
  const worthTelling = nearest(sums, disk).filter(
    ({ value }) => lowestDisk < 0 || value >= lowestDisk,
  );
  const inPlay = worthTelling.filter(
    ({ value }) => value >= lowestDisk && value <= edition.highestDisk,
  );
  const told = inPlay.length > 0 && worthTelling.length > MOST_VALUES_TOLD ? inPlay : worthTelling;
  const values = told.slice(0, MOST_VALUES_TOLD).map(({ value }) => value);
  return phrase("miss.line", {
    digits,
    made: listOf(
      "or",
      values.toSorted((a, b) => a - b),
    ),
    more: values.length < worthTelling.length,
    disk,
  });
}

export type LineRuling =
  { fault: null; sum: string } | { fault: "sum" | "rule"; sum: string | null; why: Phrase };

/** Whether a line makes the disk, whoever shows it. */
export function judgeLine(
  grid: Grid,
  variant: Variant,
  disk: number,
  { line, said }: Reading,
): LineRuling {
  const digits = digitsOf(grid, line);
  const sums = said ?? sumsOf(digits, variant);
  const making = sums.filter(({ value }) => value === disk);
  const breaking = (rule: ReturnType<typeof ruleBrokenBy>) =>
    making.find((sum) => ruleBrokenBy(sum, digits, variant) === rule)?.text;

  const [right, unordered, tableless] = [breaking(null), breaking("order"), breaking("table")];
  if (right) return { fault: null, sum: right };
  if (unordered) {
    const why = phrase("miss.order", { sum: unordered, disk, middle: itemAt(digits, 1) });
    return { fault: "rule", sum: unordered, why };
  }
  if (tableless) {
    const tables = listOf("or", tablesOf(variant));
    return {
      fault: "rule",
      sum: tableless,
      why: phrase("miss.table", { sum: tableless, disk, tables }),
    };
  }
  if (!said) {
    const counting = countingSums(digits, variant);
    const told = counting.some(({ value }) => value > 0) ? counting : sums;
    return { fault: "sum", sum: null, why: whatItMakes(editionOf(variant), digits, told, disk) };
  }
  const closest = nearest(said, disk).slice(0, 2);
  const worked = closest.map(({ text, value }) => `${text} = ${signed(value)}`);
  return { fault: "sum", sum: itemAt(closest, 0).text, why: phrase("miss.sum", { worked, disk }) };
}

function judge(state: State, seat: number, reading: Reading): Judgement {
  const { grid, settings } = state.setup;
  const edition = editionOf(settings);
  const { disk } = playOf(state);
  const { line } = reading;
  const ruling = judgeLine(grid, settings, disk, reading);
  const miss = { type: "missed", seat, cells: line } as const;
  if (ruling.fault !== null) return { ...miss, ...ruling };
  const { sum } = ruling;

  const handicap = handicapOf(state, seat);
  const { corner, bannedDigit } = handicap;
  const bar = barredBy(edition, handicap, grid, line);
  if (bar) {
    const made = { sum, disk };
    const why =
      bar === "corner"
        ? phrase("miss.corner", {
            ...made,
            corner: phrase(`miss.corner.${corner}`),
            side: edition.size - 1,
          })
        : phrase("miss.banned-digit", { ...made, digit: Number(bannedDigit) });
    return { ...miss, fault: "handicap", sum, why };
  }
  const complete = itemAt(state.seats, seat).lines.length + 1 >= handicap.lines;
  return { type: "shown", seat, cells: line, sum, complete };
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
