import { encode } from "uqr";
import { phrase } from "../rules/phrase.ts";
import { below, seededRandom } from "../rules/random.ts";
import { cellNames, editionOf, mathsName, signed } from "../rules/tribulation/grid.ts";
import { runToEnd } from "../rules/tribulation/generator.ts";
import { homeworkDisks } from "../rules/tribulation/homework.ts";
import { LEVELS, LONG_SHEET_COUNT, sheetCode, sheetGrid } from "../rules/tribulation/sheet-code.ts";
import type { Level } from "../rules/tribulation/sheet-code.ts";
import { solve, variantKey } from "../rules/tribulation/sums.ts";
import { variantOf, type Variant } from "../rules/variant.ts";
import { drawGrid, paragraph, rulesOf, startPage, subtitleOf, type Area } from "./page.ts";
import { BOLD_CENTRED, makePdf, say, write, type Paper, type Pdf } from "./pdf.ts";

/** The levels that share one grid. */
type PuzzleSet = ReturnType<typeof puzzleSet>;
type Puzzle = PuzzleSet["puzzles"][number];

const SIDE = 140;
/** Each of the three levels has a heading and eight disks. */
const ROWS = 3 * 9.5;
const COUNT_ROOM = 42;

function drawHomeworkKey(pdf: Pdf, { variant, grid, puzzles }: PuzzleSet): void {
  const edition = editionOf(variant);
  const area = startPage(pdf, say("pdf.homework.key"), subtitleOf(variant));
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
  const grid = runToEnd(sheetGrid({ ...variant, number }));
  const puzzle = (level: Level) => ({
    level,
    code: sheetCode({ ...variant, number, level }),
    disks: homeworkDisks(grid, { ...variant, number }, level),
  });
  return { variant, grid, puzzles: LEVELS.map(puzzle) };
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
function example({ grid, variant, puzzles }: PuzzleSet): string {
  const edition = editionOf(variant);
  const asked = puzzles.flatMap(({ disks }) => disks);
  const free = edition.disks.filter(
    (disk) => !asked.includes(disk) && solve(grid, variant, disk)[0],
  );
  const disk = free[Math.floor(free.length * 0.6)];
  const shown = disk === undefined ? undefined : solve(grid, variant, disk)[0];
  if (!shown) return "";
  const cells = cellNames(edition, shown.line).join("\u00a0");
  return say("pdf.homework.example", { cells, sum: shown.sum.text, disk: shown.sum.value });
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

function drawWorking(pdf: Pdf, disks: number[], { left, top, width, height }: Area): void {
  const gap = 10;
  const [across, down] = [(width + gap) / 2, (height + gap) / (disks.length / 2)];
  disks.forEach((disk, at) => {
    const [x, y] = [left + (at % 2) * across, top + Math.floor(at / 2) * down];
    const [right, middle] = [x + across - gap, y + (down - gap) / 2];
    pdf
      .lineWidth(0.6)
      .roundedRect(x, y, across - gap, down - gap, 8)
      .stroke();
    pdf
      .lineWidth(1.5)
      .circle(x + 31, middle, 23)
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
  const { grid, variant } = set;
  const subtitle = say(phrase("pdf.sheet.subtitle", { variant: mathsName(variant) }));
  const area = startPage(pdf, say("pdf.homework.title"), subtitle, puzzle.code, "homework");
  drawName(pdf, sheet, area);

  const square = { x: area.left + 18, y: area.top + NAME_ROOM + 18, side: GRID_SIDE };
  drawGrid(pdf, editionOf(variant), grid, square);
  const left = square.x + square.side + 20;
  const beside = { left, top: square.y - 3, width: area.left + area.width - left };
  const text = say("pdf.homework.how", { rules: rulesOf(variant), example: example(set) });
  const foot = square.y + square.side;
  paragraph(pdf, text, { ...beside, height: GRID_SIDE - (address ? 112 : 0) }, 12);
  if (address) {
    const link = `${address.replace(/#.*/, "")}#homework=${puzzle.code}`;
    drawLink(pdf, link, { ...beside, top: foot });
  }
  const top = foot + 18;
  drawWorking(pdf, puzzle.disks, { ...area, top, height: area.top + area.height - top });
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
