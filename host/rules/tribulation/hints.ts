import { itemAt } from "../lists.ts";
import { editionOf, type Edition } from "./edition.ts";
import { cellName, columnOf, digitsOf, rowOf, type Line } from "./grid.ts";
import { barredBy } from "./handicap.ts";
import { solve } from "./solver.ts";
import { contenders, handicapOf, playOf, type Hint, type State } from "./state.ts";

function direction(edition: Edition, line: Line): string {
  const [one, other] = [itemAt(line, 0), itemAt(line, 1)];
  if (rowOf(edition, one) === rowOf(edition, other)) return `in row ${rowOf(edition, one) + 1}`;
  if (columnOf(edition, one) === columnOf(edition, other))
    return `in column ${cellName(edition, one).charAt(0)}`;
  return `on a diagonal that crosses row ${rowOf(edition, other) + 1}`;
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
  if (!best) return [{ stage: 1, text: `Are you sure that any line makes ${disk}?`, cells: [] }];

  const [a, b] = itemAt(best.sum.products, 0);
  const cell = itemAt(best.line, 1);
  const where = direction(edition, best.line);
  const start = `Use the ${digitsOf(grid, [cell]).join()} at ${cellName(edition, cell)}`;
  return [
    { stage: 1, text: `Think of the ${Math.max(a, b)} times table.`, cells: [] },
    { stage: 2, text: `Look for ${a}×${b}, ${where}.`, cells: [] },
    { stage: 3, text: `${start}: ${a}×${b}, ${where}.`, cells: [cell] },
  ];
}

export function nextHint(state: State): Hint | null {
  return hintsFor(state)[playOf(state).hint?.stage ?? 0] ?? null;
}
