import { DICE_THEMES, DIE_SHAPES, type Drawing } from "../protocol/battle-dice-art.ts";
import type { Theme } from "../rules/battle-dice/setup.ts";
import { range } from "../rules/lists.ts";
import { drawSteps, sizeThatFits } from "./page.ts";
import { BOLD_CENTRED, makePdf, MARGIN, say, write, type Paper, type Pdf } from "./pdf.ts";

const PLACES = ["front", "waiting", "out"];
const RULES = 7;

/** A poker-sized playing card, 63 by 88 mm, in points. */
const CARD = { width: 179, height: 250 };
const ATTACK_WIDTH = 2 * CARD.width + 112;
const GAP = 14;
const MASCOT = 78;
const GREY = "#555555";

function draw(pdf: Pdf, drawing: Drawing, theme: Theme, x: number, y: number, size: number): void {
  const { tint, accent } = DICE_THEMES[theme];
  const colours = { ink: "black", paper: "white", tint, accent };
  pdf
    .save()
    .translate(x, y)
    .scale(size / 100)
    .lineWidth(2.5)
    .lineJoin("round")
    .lineCap("round");
  for (const [paint, path] of drawing) {
    if (paint === "line") pdf.path(path).stroke("black");
    else pdf.path(path).fillAndStroke(colours[paint], "black");
  }
  pdf.restore();
}

/** Broken at spaces and hyphens only, as pdfkit would cut a word that is too wide. */
function drawTitle(pdf: Pdf, title: string, left: number, width: number): void {
  const pieces = title.replaceAll("-", "- ").split(" ");
  const height = (size: number) =>
    pdf.fontSize(size).heightOfString(title, { width, lineGap: -size / 5 });
  pdf.font("bold").fillColor("black");
  const fitsAcross = (piece: string) => pdf.widthOfString(`${piece} `) <= width;
  const size = sizeThatFits(27, (each) => height(each) <= MASCOT + 8 && pieces.every(fitsAcross));
  pdf.text(title, left, MARGIN + (MASCOT - height(size)) / 2 - 3, { width, lineGap: -size / 5 });
}

function drawRules(pdf: Pdf, theme: Theme, width: number): void {
  const { mascot, tint } = DICE_THEMES[theme];
  draw(pdf, mascot, theme, MARGIN, MARGIN, MASCOT);
  drawTitle(pdf, say(`name.theme.${theme}`), MARGIN + MASCOT + 10, width - MASCOT - 10);

  const [top, bottom] = [MARGIN + 96, pdf.page.height - MARGIN];
  const rules = range(1, RULES).map((rule) => say(`pdf.mats.rule.${rule}`, { theme }));
  drawSteps(pdf, rules, { left: MARGIN, top, width, height: bottom - 22 - top }, 10.5, tint);
  const small = { size: 9, colour: GREY, within: width };
  write(pdf, say("pdf.mats.shorter"), MARGIN, bottom - 17, small);
  write(pdf, say("pdf.mats.longer"), MARGIN, bottom - 4, small);
}

function drawAttack(pdf: Pdf, left: number, top: number): void {
  const middle = top + CARD.height / 2;
  const sign = { ...BOLD_CENTRED, size: 30 } as const;
  const label = { size: 13, align: "centre", colour: GREY } as const;
  [say("pdf.mats.first-card"), say("pdf.mats.second-card")].forEach((name, place) => {
    const x = left + place * (CARD.width + 28);
    pdf.roundedRect(x, top, CARD.width, CARD.height, 12).lineWidth(1.5).dash(7, { space: 5 });
    pdf.stroke("black").undash();
    write(pdf, name, x + CARD.width / 2, middle, label);
    write(pdf, place === 0 ? "×" : "=", x + CARD.width + 14, middle, sign);
  });
  const right = left + ATTACK_WIDTH;
  pdf.roundedRect(right - 56, middle - 28, 56, 56, 8).stroke("black");
  write(pdf, say("pdf.mats.attack"), right - 28, middle + 42, { ...label, within: 56 });
}

function drawFighters(pdf: Pdf, theme: Theme, left: number, top: number): void {
  const { fallen, tint, accent } = DICE_THEMES[theme];
  const width = (ATTACK_WIDTH - 2 * GAP) / 3;
  const height = pdf.page.height - MARGIN - top;
  const y = top + (height + 30) / 2;
  const centreOf = (place: number) => left + place * (width + GAP) + width / 2;
  PLACES.forEach((id, place) => {
    const name = say(`pdf.mats.place.${theme}.${id}`);
    const x = centreOf(place) - width / 2;
    pdf.save().roundedRect(x, top, width, height, 12).clip();
    pdf.rect(x, top, width, 30).fill(tint).restore();
    pdf.roundedRect(x, top, width, height, 12).lineWidth(1.5).stroke("black");
    write(pdf, name, centreOf(place), top + 15, { ...BOLD_CENTRED, size: 14, within: width - 12 });
  });

  const dieSpace: Drawing = [["paper", DIE_SHAPES[6].body]];
  const rays = Array.from({ length: 24 }, (_, point) => {
    const reach = point % 2 === 0 ? 66 : 52;
    const angle = (point * Math.PI) / 12;
    return [centreOf(0) + reach * Math.cos(angle), y + reach * Math.sin(angle)];
  });
  pdf
    .polygon(...rays)
    .lineWidth(2.5)
    .lineJoin("round")
    .stroke(accent);
  draw(pdf, dieSpace, theme, centreOf(0) - 35, y - 35, 70);
  for (const shift of [-66, 2]) draw(pdf, dieSpace, theme, centreOf(1) + shift, y - 32, 64);
  draw(pdf, fallen, theme, centreOf(2) - 50, y - 50, 100);
}

/** A mat for each of two players, to play Battle Dice with real dice and cards. */
export function matsPdf({ paper, theme }: { paper: Paper; theme: Theme }): Promise<Uint8Array> {
  const title = say("pdf.mats.title", { game: say(`name.theme.${theme}`) });
  return makePdf({ title, paper, landscape: true }, (pdf) => {
    for (const player of [1, 2]) {
      pdf.addPage();
      const left = pdf.page.width - MARGIN - ATTACK_WIDTH;
      drawRules(pdf, theme, left - MARGIN - 18);
      const name = say("pdf.mats.player", { player });
      const label = write(pdf, name, left, MARGIN + 12, { size: 16, font: "bold" });
      pdf.moveTo(left + label + 10, MARGIN + 20).lineTo(left + ATTACK_WIDTH, MARGIN + 20);
      pdf.lineWidth(0.75).stroke(GREY);
      drawAttack(pdf, left, MARGIN + 38);
      drawFighters(pdf, theme, left, MARGIN + 38 + CARD.height + 20);
    }
  });
}
