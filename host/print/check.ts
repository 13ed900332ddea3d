// A practice check on paper: slips to cut out and, where the questions are known, their key.
import { range } from "../rules/lists.ts";
import { CHECK } from "../rules/facts.ts";
import type { Question } from "../rules/quick-facts/state.ts";
import { paragraph, startPage } from "./page.ts";
import { makePdf, MARGIN, say, write, type Paper, type Pdf } from "./pdf.ts";

export interface CheckOrder {
  paper: Paper;
  /** The board chooses its own as the round begins, so the console prints only slips. */
  questions?: Question[];
}

const SLIPS = 3;
/** The answers run across in fives, as on the marking sheet. */
const ACROSS = 5;
const GREY = "#555555";

const placeOf = (at: number) => [at % ACROSS, Math.floor(at / ACROSS)] as const;

function drawSlip(pdf: Pdf, top: number, height: number): void {
  const width = pdf.page.width - 2 * MARGIN;
  const [across, down] = [width / ACROSS, (height - 56) / (CHECK.count / ACROSS)];
  const heading = { size: 14, font: "bold", within: width / 3 } as const;
  write(pdf, say("name.round.check"), MARGIN, top + 18, heading);
  const nameAt = MARGIN + width * 0.4;
  const name = write(pdf, say("pdf.homework.name"), nameAt, top + 18, { size: 12 });
  pdf.rect(nameAt + name + 8, top + 25, width * 0.6 - name - 8, 0.75).fill(GREY);
  for (const at of range(0, CHECK.count - 1)) {
    const [column, row] = placeOf(at);
    const [x, y] = [MARGIN + column * across, top + 38 + row * down];
    write(pdf, String(at + 1), x + 20, y + down / 2 - 3, { size: 12, align: "right" });
    pdf
      .roundedRect(x + 26, y, across - 32, down - 6, 4)
      .lineWidth(0.75)
      .stroke("black");
  }
}

function drawSlips(pdf: Pdf): void {
  pdf.addPage();
  const height = (pdf.page.height - 2 * MARGIN) / SLIPS;
  for (const top of range(0, SLIPS - 1).map((slip) => MARGIN + slip * height)) {
    drawSlip(pdf, top, height);
    if (top === MARGIN) continue;
    pdf.moveTo(MARGIN, top - 8).lineTo(pdf.page.width - MARGIN, top - 8);
    pdf.dash(5, { space: 4 }).stroke(GREY).undash();
  }
}

function drawKey(pdf: Pdf, questions: Question[]): void {
  const area = startPage(pdf, say("name.round.check"), say("pdf.check.key"));
  const top = paragraph(pdf, say("pdf.check.how"), area) + 30;
  const across = area.width / ACROSS;
  questions.forEach(([a, b], at) => {
    const [column, row] = placeOf(at);
    const [x, y] = [area.left + column * across, top + row * 72];
    write(pdf, String(at + 1), x, y, { size: 10, colour: GREY });
    write(pdf, `${a} × ${b} = ${a * b}`, x, y + 20, {
      size: 14,
      font: "bold",
      within: across - 12,
    });
  });
}

export function checkPdf({ paper, questions }: CheckOrder): Promise<Uint8Array> {
  return makePdf({ title: say("name.round.check"), paper }, (pdf) => {
    drawSlips(pdf);
    if (questions) drawKey(pdf, questions);
  });
}
