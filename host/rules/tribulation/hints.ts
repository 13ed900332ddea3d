import { itemAt } from "../lists.ts";
import { phrase, type Phrase } from "../phrase.ts";
import { editionOf, type Edition } from "./edition.ts";
import { cellName, columnOf, rowOf, type Line } from "./grid.ts";
import { barredBy } from "./handicap.ts";
import { solve } from "./solver.ts";
import { contenders, handicapOf, playOf, type Hint, type State } from "./state.ts";

function direction(edition: Edition, line: Line): Phrase {
  const [one, other] = [itemAt(line, 0), itemAt(line, 1)];
  const row = rowOf(edition, other) + 1;
  const column = columnOf(edition, other);
  if (rowOf(edition, one) + 1 === row) return phrase("hint.in-row", { row });
  if (columnOf(edition, one) !== column) return phrase("hint.on-diagonal", { row });
  return phrase("hint.in-column", { column: edition.columns.charAt(column) });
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
  const product = { a, b, where: direction(edition, best.line) };
  const start = { ...product, digit: itemAt(grid, cell), cell: cellName(edition, cell) };
  return [
    { stage: 1, clue: phrase("hint.table", { table: Math.max(a, b) }), cells: [] },
    { stage: 2, clue: phrase("hint.product", product), cells: [] },
    { stage: 3, clue: phrase("hint.cell", start), cells: [cell] },
  ];
}

export function nextHint(state: State): Hint | null {
  return hintsFor(state)[playOf(state).hint?.stage ?? 0] ?? null;
}
