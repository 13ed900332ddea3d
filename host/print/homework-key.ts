import { editionOf } from "../rules/tribulation/edition.ts";
import { cellNames, signed, type Grid } from "../rules/tribulation/grid.ts";
import type { Level } from "../rules/tribulation/sheet-code.ts";
import { solve } from "../rules/tribulation/sums.ts";
import type { Variant } from "../rules/variant.ts";
import { drawGrid } from "./grid-drawing.ts";
import { paragraph, startPage, subtitleOf } from "./page.ts";
import { say, write, type Pdf } from "./pdf.ts";

export interface Puzzle {
  level: Level;
  code: string;
  disks: number[];
}

/** The levels that share one grid. */
export interface PuzzleSet {
  variant: Variant;
  grid: Grid;
  puzzles: Puzzle[];
}

const SIDE = 140;
/** Each of the three levels has a heading and eight disks. */
const ROWS = 3 * 9.5;
const COUNT_ROOM = 42;

export function drawHomeworkKey(pdf: Pdf, { variant, grid, puzzles }: PuzzleSet): void {
  const edition = editionOf(variant);
  const area = startPage(pdf, say("pdf.homework.key"), subtitleOf(variant), null);
  const { left, width } = area;
  drawGrid(pdf, edition, grid, { x: left + 14, y: area.top + 8, side: SIDE });
  const beside = { left: left + SIDE + 44, top: area.top + 8, width: width - SIDE - 44 };
  paragraph(pdf, say("pdf.homework.key-note"), { ...beside, height: SIDE });

  const step = (area.height - SIDE - 16) / ROWS;
  const columns = variant.four || variant.edition === "negatives" ? 3 : 4;
  const across = (width - 34 - COUNT_ROOM) / columns;
  let y = area.top + SIDE + 16;
  for (const { level, code, disks } of puzzles) {
    y += step;
    write(pdf, say(`pdf.homework.level.${level}`, { code }), left, y, { size: 12, font: "bold" });
    for (const disk of disks) {
      y += step;
      const solutions = solve(grid, variant, disk);
      pdf.rect(left, y - step / 2, width, 0.3).fill("black");
      write(pdf, signed(disk), left + 22, y, { size: 11, font: "bold", align: "right" });
      solutions.slice(0, columns).forEach(({ line, sum }, at) => {
        const answer = `${cellNames(edition, line).join(" ")}   ${sum.text}`;
        write(pdf, answer, left + 34 + at * across, y, { size: 9, within: across - 8 });
      });
      const count = say("pdf.key.lines", { count: solutions.length });
      write(pdf, count, left + width, y, { size: 8, align: "right", within: COUNT_ROOM });
    }
    y += step / 2;
  }
}
