// Cards that children build the buzzers from: one for micro:bits, and two for an Arduino.
import { range } from "../rules/lists.ts";
import { drawBoard } from "./board-drawings.ts";
import { drawSteps, paragraph, startPage, type Area } from "./page.ts";
import { BOLD_CENTRED, makePdf, say, write, type Paper, type Pdf } from "./pdf.ts";

/** Each card, and how many steps it has. */
const CARDS = [
  ["microbit", 6],
  ["first", 5],
  ["kit", 5],
] as const;

/** As the firmware has them: a name, its button's pin and its lamp's. */
const PLACES = [
  ["name.team.red", "2", "9"],
  ["name.team.blue", "3", "10"],
  ["name.team.green", "4", "11"],
  ["name.team.yellow", "5", "12"],
  ["name.team.purple", "6", "13"],
  ["name.team.orange", "7", "A0"],
  ["pdf.build.teacher", "8", ""],
] as const;

const TINT = "#e3edf5";
const BOX = { height: 100, gap: 10, inset: 8 };
const ROW = 15;

function drawBoxes(pdf: Pdf, card: string, { left, top, width }: Area): number {
  const { height, gap, inset } = BOX;
  const across = (width - 2 * gap) / 3;
  ["parts", "tools", "jobs"].forEach((box, at) => {
    const inside = { left: left + at * (across + gap) + inset, width: across - 2 * inset };
    pdf.roundedRect(inside.left - inset, top, across, height, 6).fill(TINT);
    write(pdf, say(`pdf.build.${box}`), inside.left, top + 11, { size: 11, font: "bold" });
    const room = { ...inside, top: top + 19, height: height - 22 };
    paragraph(pdf, say(`pdf.build.${card}.${box}`), room, 11);
  });
  return top + height + gap;
}

function drawPins(pdf: Pdf, { left, width }: Area, top: number): number {
  const across = width / (PLACES.length + 1);
  const columns = [
    ["", say("pdf.build.button"), say("pdf.build.lamp")],
    ...PLACES.map(([name, ...pins]) => [say(name), ...pins]),
  ];
  pdf.rect(left, top, width, ROW).fill(TINT);
  columns.forEach((cells, column) =>
    cells.forEach((text, row) => {
      const [x, y] = [left + column * across, top + row * ROW];
      pdf.rect(x, y, across, ROW).lineWidth(0.5).stroke("black");
      write(pdf, text, x + across / 2, y + ROW / 2, {
        ...BOLD_CENTRED,
        size: 9,
        within: across - 4,
      });
    }),
  );
  return top + 3 * ROW;
}

export function buildCardsPdf({ paper }: { paper: Paper }): Promise<Uint8Array> {
  return makePdf({ title: say("pdf.build.title"), paper }, (pdf) => {
    for (const [card, count] of CARDS) {
      const area = startPage(pdf, say(`pdf.build.${card}.title`), say(`pdf.build.${card}.time`));
      const drawn = drawBoard(
        pdf,
        card,
        area.left,
        drawBoxes(pdf, card, { ...area, top: area.top - 8 }),
      );
      const top = (card === "kit" ? drawPins(pdf, area, drawn) : drawn) + 12;
      const steps = range(1, count).map((step) => say(`pdf.build.${card}.${step}`));
      drawSteps(pdf, steps, { ...area, top, height: area.top + area.height - top }, 14, TINT);
    }
  });
}
