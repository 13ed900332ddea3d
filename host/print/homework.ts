import { encode } from "uqr";
import { difficultyOf } from "../rules/facts.ts";
import { itemAt } from "../rules/lists.ts";
import { phrase } from "../rules/phrase.ts";
import { below, seededRandom } from "../rules/random.ts";
import { cellNames, editionOf, mathsName, signed } from "../rules/tribulation/grid.ts";
import { homeworkAnswers, homeworkFor } from "../rules/tribulation/homework.ts";
import { LEVELS, LONG_SHEET_COUNT, sheetCode } from "../rules/tribulation/sheet-code.ts";
import type { Level, SheetId } from "../rules/tribulation/sheet-code.ts";
import { solve, variantKey } from "../rules/tribulation/sums.ts";
import { briefWorking, workingUpToResult } from "../rules/tribulation/working.ts";
import { variantOf, type Variant } from "../rules/variant.ts";
import { drawGrid, paragraph, rulesOf, startPage, subtitleOf, type Area } from "./page.ts";
import { BOLD_CENTRED, makePdf, say, write, type Paper, type Pdf } from "./pdf.ts";

/** The levels of one choice of maths, which share a key. */
type PuzzleSet = ReturnType<typeof puzzleSet>;
type Puzzle = PuzzleSet["puzzles"][number];

const SIDE = 140;
/** Each of the three levels has a heading and eight disks. */
const ROWS = 3 * 9.5;
const COUNT_ROOM = 42;

function drawHomeworkKey(pdf: Pdf, { variant, puzzles }: PuzzleSet): void {
  const area = startPage(pdf, say("pdf.homework.key"), subtitleOf(variant));
  const { left, width } = area;
  const grids = new Map(puzzles.map((puzzle) => [puzzle.grid.join(), puzzle]));
  let x = left + 14;
  for (const { grid, variant: own } of grids.values()) {
    drawGrid(pdf, editionOf(own), grid, { x, y: area.top + 8, side: SIDE });
    x += SIDE + 26;
  }
  const beside = { left: x, top: area.top + 8, width: left + width - x };
  paragraph(pdf, say("pdf.homework.key-note"), { ...beside, height: SIDE });

  const step = (area.height - SIDE - 16) / ROWS;
  const columns = variant.four || variant.edition === "negatives" ? 2 : 3;
  const across = (width - 34 - COUNT_ROOM) / columns;
  let y = area.top + SIDE + 16;
  for (const puzzle of puzzles) {
    const { level, code, disks } = puzzle;
    y += step;
    write(pdf, say(`pdf.homework.level.${level}`, { code }), left, y, { size: 12, font: "bold" });
    for (const disk of disks) {
      y += step;
      const answers = homeworkAnswers(puzzle, disk);
      pdf.rect(left, y - step / 2, width, 0.3).fill("black");
      write(pdf, signed(disk), left + 22, y, { size: 11, font: "bold", align: "right" });
      answers.slice(0, columns).forEach(({ line, sum }, at) => {
        const cells = cellNames(editionOf(puzzle.variant), line).join(" ");
        const answer = `${cells}  ${briefWorking(sum)}`;
        write(pdf, answer, left + 34 + at * across, y, { size: 9, within: across - 8 });
      });
      const count = say("pdf.key.lines", { count: answers.length });
      write(pdf, count, left + width, y, { size: 8, align: "right", within: COUNT_ROOM });
    }
    y += step / 2;
  }
}

/** One child's page. */
export interface HomeworkSheet {
  variant: Variant;
  level: Level;
  name?: string;
  /** The name as a JPEG, where the font lacks its letters. */
  picture?: Uint8Array;
}

export interface HomeworkOrder {
  paper: Paper;
  seed: number;
  sheets: HomeworkSheet[];
  /** Where the school keeps the one-file edition; empty for no QR link. */
  address: string;
}

const NAME_ROOM = 44;
const GRID_SIDE = 266;
const QR_SIDE = 76;
const LONGEST_TYPED = 70;

function puzzleSet(rules: Variant, number: number) {
  const variant = variantOf(rules);
  // Pupils who work with negative numbers are past a sheet of easy facts.
  const id: SheetId = {
    ...variant,
    number,
    ...(variant.edition !== "negatives" && { revised: true }),
  };
  const puzzle = (level: Level) => ({
    level,
    code: sheetCode({ ...id, level }),
    ...homeworkFor(id, level),
  });
  return { variant, puzzles: LEVELS.map(puzzle) };
}

function drawName(pdf: Pdf, { name, picture }: HomeworkSheet, { left, top, width }: Area): void {
  const start = left + write(pdf, say("pdf.homework.name"), left, top + 12, { size: 12 }) + 8;
  const room = left + width - start;
  pdf.rect(start, top + 22, room, 0.6).fill("black");
  if (picture) {
    // pdfkit takes any bytes, though its types ask for Node's.
    pdf.image(picture as never, start + 6, top - 7, { fit: [room - 6, 28] });
  } else if (name) write(pdf, name, start + 6, top + 11, { size: 16, within: room - 6 });
}

/** A disk that no level asks for, worked out on this very grid. */
function example({ grid, variant, stones }: Puzzle, { puzzles }: PuzzleSet): string {
  const edition = editionOf(variant);
  const asked = puzzles.flatMap((other) => (other.grid.join() === grid.join() ? other.disks : []));
  const free = edition.disks.flatMap((disk) =>
    asked.includes(disk) ? [] : solve(grid, variant, disk).slice(0, 1),
  );
  // Times 1 teaches nothing.
  const [easiest] = free
    .filter(({ sum }) => !sum.multiplied.includes(1))
    .toSorted(
      (a, b) => difficultyOf(itemAt(a.sum.products, 0)) - difficultyOf(itemAt(b.sum.products, 0)),
    );
  const shown = stones.length > 0 ? easiest : free[Math.floor(free.length * 0.6)];
  if (!shown) return "";
  const cells = cellNames(edition, shown.line).join("\u00a0");
  return say("pdf.homework.example", {
    cells,
    sum: workingUpToResult(shown.sum.text),
    disk: shown.sum.value,
  });
}

function drawLink(pdf: Pdf, link: string, { left, top, width }: Omit<Area, "height">): void {
  const { data, size } = encode(link, { ecc: "M", border: 0 });
  // A long address needs a larger code, or its squares would be too small to copy.
  const side = Math.max(QR_SIDE, size * 1.6);
  const step = side / size;
  const y = top - side;
  for (const [down, row] of data.entries()) {
    row.forEach((dark, at) => dark && pdf.rect(left + at * step, y + down * step, step, step));
  }
  pdf.fill("black");
  const beside = { left: left + side + 12, top: y - 2, width: width - side - 12 };
  const end = paragraph(pdf, say("pdf.homework.scan"), { ...beside, height: side * 0.6 }, 10);
  // For a child with no camera, where it is short enough to be typed. The page asks for the code.
  const page = link.replace(/=[^=]*$/, "").replace(/^https:\/\//, "");
  if (page.length <= LONGEST_TYPED) paragraph(pdf, page, { ...beside, top: end + 3 }, 7);
  pdf.link(left, y, side, side, link);
}

/** A row of headings, and under it a row for each table. */
function drawTables(pdf: Pdf, { tables, times }: Puzzle["printed"] & {}, area: Area): void {
  const rows = [
    ["×", ...times],
    ...tables.map((table) => [table, ...times.map((by) => table * by)]),
  ];
  const [across, down] = [area.width / (times.length + 1), area.height / rows.length];
  rows.forEach((row, at) =>
    row.forEach((entry, column) => {
      const [x, y] = [area.left + column * across, area.top + at * down];
      const isHeading = at === 0 || column === 0;
      pdf
        .lineWidth(0.5)
        .rect(x, y, across, down)
        .fillAndStroke(isHeading ? "#e4e4e4" : "white", "black");
      const lettering = { size: down * 0.6, align: "centre", within: across - 3 } as const;
      write(pdf, String(entry), x + across / 2, y + down / 2, {
        ...lettering,
        font: isHeading ? "bold" : "regular",
      });
    }),
  );
}

function drawWorking(
  pdf: Pdf,
  { disks, stones }: Puzzle,
  { left, top, width, height }: Area,
): void {
  const gap = 10;
  const [across, down] = [(width + gap) / 2, (height + gap) / (disks.length / 2)];
  disks.forEach((disk, at) => {
    const [x, y] = [left + (at % 2) * across, top + Math.floor(at / 2) * down];
    const [right, middle] = [x + across - gap, y + (down - gap) / 2];
    pdf
      .lineWidth(0.6)
      .roundedRect(x, y, across - gap, down - gap, 8)
      .stroke();
    const rounding = stones.includes(disk) ? 6 : 23;
    pdf
      .lineWidth(1.5)
      .roundedRect(x + 8, middle - 23, 46, 46, rounding)
      .stroke();
    write(pdf, signed(disk), x + 31, middle, { ...BOLD_CENTRED, size: 19 });
    const lines = { cells: middle - 6, sum: y + down - gap - 8 };
    for (const [label, lineAt] of Object.entries(lines)) {
      write(pdf, say(`pdf.homework.label.${label}`), x + 63, lineAt - 5, { size: 8, within: 48 });
      pdf.rect(x + 63, lineAt, right - x - 73, 0.4).fill("black");
    }
  });
}

function drawPage(pdf: Pdf, sheet: HomeworkSheet, set: PuzzleSet, puzzle: Puzzle, address: string) {
  const { grid, variant, printed } = puzzle;
  const subtitle = say(phrase("pdf.sheet.subtitle", { variant: mathsName(set.variant) }));
  const area = startPage(pdf, say("pdf.homework.title"), subtitle, puzzle.code, "homework");
  drawName(pdf, sheet, area);

  const square = { x: area.left + 18, y: area.top + NAME_ROOM + 18, side: GRID_SIDE };
  const height = printed ? Math.min(100, 24 * (printed.tables.length + 1)) : 0;
  const foot = square.y + square.side;
  drawGrid(pdf, editionOf(variant), grid, {
    ...square,
    side: GRID_SIDE - (printed ? height + 12 : 0),
  });
  if (printed) {
    drawTables(pdf, printed, {
      left: area.left,
      top: foot - height,
      width: GRID_SIDE + 18,
      height,
    });
  }
  const left = square.x + square.side + 20;
  const beside = { left, top: square.y - 3, width: area.left + area.width - left };
  const how = { rules: rulesOf(variant), example: example(puzzle, set) };
  const text = say(puzzle.stones.length > 0 ? "pdf.homework.how-stones" : "pdf.homework.how", how);
  paragraph(pdf, text, { ...beside, height: GRID_SIDE - (address ? 112 : 0) }, 12);
  if (address) {
    const link = `${address.replace(/#.*/, "")}#homework=${puzzle.code}`;
    drawLink(pdf, link, { ...beside, top: foot });
  }
  const top = foot + 18;
  drawWorking(pdf, puzzle, { ...area, top, height: area.top + area.height - top });
}

/** A page for each child, and then a key for each grid, so that the keys are easy to keep back. */
export function homeworkPdf({ paper, seed, sheets, address }: HomeworkOrder): Promise<Uint8Array> {
  const number = below(seededRandom(seed, 3), LONG_SHEET_COUNT);
  const sets = new Map<string, PuzzleSet>();
  const printed = new Set<Puzzle>();
  return makePdf({ title: say("pdf.homework.file"), paper }, (pdf) => {
    for (const sheet of sheets) {
      const key = variantKey(sheet.variant);
      const set = sets.get(key) ?? puzzleSet(sheet.variant, number);
      sets.set(key, set);
      for (const puzzle of set.puzzles.filter(({ level }) => level === sheet.level)) {
        drawPage(pdf, sheet, set, puzzle, address);
        printed.add(puzzle);
      }
    }
    for (const set of sets.values()) {
      drawHomeworkKey(pdf, { ...set, puzzles: set.puzzles.filter((each) => printed.has(each)) });
    }
  });
}
