import { itemAt } from "../lists.ts";
import { phrase, type Phrase } from "../phrase.ts";
import { editionOf, type Edition } from "./edition.ts";
import { cellName, columnOf, rowOf, type Line } from "./grid.ts";
import { barredBy } from "./handicap.ts";
import { solve } from "./solver.ts";
import { contenders, handicapOf, playOf, type Hint, type State } from "./state.ts";
import { operand, type Variant } from "./sums.ts";

function direction(edition: Edition, line: Line): Phrase {
  const [one, other] = [itemAt(line, 0), itemAt(line, 1)];
  const row = rowOf(edition, other) + 1;
  const column = columnOf(edition, other);
  if (rowOf(edition, one) + 1 === row) return phrase("hint.in-row", { row });
  if (columnOf(edition, one) !== column) return phrase("hint.on-diagonal", { row });
  return phrase("hint.in-column", { column: edition.columns.charAt(column) });
}

/** "Think of the 7 times table" is no news in its own lesson, and no help with signs. */
function firstClue(variant: Variant, disk: number, a: number, b: number): Phrase {
  const table = [a, b].find((factor) => variant.focusTables?.includes(factor));
  if (table !== undefined) return phrase("hint.near", { table, disk });
  if (variant.edition === "negatives") return phrase("hint.start-from", { product: a * b + 0 });
  return phrase("hint.table", { table: Math.max(a, b) });
}

/** Every hint for the disk, gentlest first, all about a line that most seats may use. */
function hintsFor(state: State): Hint[] {
  const { grid, settings } = state.setup;
  const edition = editionOf(settings);
  const { disk } = playOf(state);
  const barred = (line: Line) =>
    contenders(state).filter((seat) => barredBy(edition, handicapOf(state, seat), grid, line))
      .length;
  const [best] = solve(grid, settings, disk)
    .map((solution) => ({ ...solution, barred: barred(solution.line) }))
    .toSorted((a, b) => a.barred - b.barred);
  if (!best) return [{ stage: 1, clue: phrase("hint.no-line", { disk }), cells: [] }];

  const [a, b] = itemAt(best.sum.products, 0);
  const cell = itemAt(best.line, 1);
  const written = (factor: number) => (factor < 0 ? operand(factor) : factor);
  const product = { a: written(a), b: written(b), where: direction(edition, best.line) };
  const start = { ...product, digit: itemAt(grid, cell), cell: cellName(edition, cell) };
  return [
    { stage: 1, clue: firstClue(settings, disk, a, b), cells: [] },
    { stage: 2, clue: phrase("hint.product", product), cells: [] },
    { stage: 3, clue: phrase("hint.cell", start), cells: [cell] },
  ];
}

export function nextHint(state: State): Hint | null {
  return hintsFor(state)[playOf(state).hint?.stage ?? 0] ?? null;
}
