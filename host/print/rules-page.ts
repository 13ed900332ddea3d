import { itemAt } from "../rules/lists.ts";
import type { Variant } from "../rules/tribulation/sums.ts";
import { paragraph, startPage, variantName, type Area } from "./page.ts";
import { write, type Pdf } from "./pdf.ts";

/** How a line makes a number, in one or two sentences. */
export function sumRule({ four, brackets }: Variant): string {
  if (four) {
    const plain =
      "Put the four digits into two pairs, multiply each pair, then add or subtract the two answers.";
    return brackets ? `${plain} Or add or subtract within each pair, then multiply.` : plain;
  }
  const plain = "Multiply any two of the digits, then add or subtract the third.";
  return brackets ? `${plain} Or add or subtract two of them, then multiply by the third.` : plain;
}

export function lineRule({ four }: Variant): string {
  return `Find ${four ? "four" : "three"} digits next to each other in a row, a column or a diagonal.`;
}

function example({ four, brackets }: Variant): { digits: number[]; sums: string[] } {
  if (four) {
    const last = brackets ? "(6+2)×(7−3) = 32" : "7×3−6×2 = 9";
    return { digits: [6, 7, 2, 3], sums: ["6×7+2×3 = 48", "6×7−2×3 = 36", last] };
  }
  const last = brackets ? "5×(7−3) = 20" : "5×3+7 = 22";
  return { digits: [5, 7, 3], sums: ["5×7−3 = 32", "5×7+3 = 38", last] };
}

function drawExample(pdf: Pdf, variant: Variant, { left, width }: Area, top: number): number {
  const { digits, sums } = example(variant);
  const tile = 34;
  digits.forEach((digit, at) => {
    const x = left + at * tile;
    pdf.lineWidth(1.2).rect(x, top, tile, tile).stroke();
    write(pdf, String(digit), x + tile / 2, top + tile / 2, {
      size: 21,
      font: "bold",
      align: "centre",
    });
  });
  const start = digits.length * tile + 20;
  sums.forEach((sum, at) => {
    const x = left + start + (at * (width - start)) / sums.length;
    write(pdf, sum, x, top + tile / 2, { size: 14, font: "bold" });
  });
  return top + tile;
}

function sections(variant: Variant): [heading: string, ...paragraphs: string[]][] {
  return [
    [
      "What you need",
      "One to six players or teams, one grid where everybody can see it, and the 50 disks, mixed and face down. With no disks, take the numbers in order from a shuffled table.",
    ],
    [
      "Making a number",
      `${lineRule(variant)} The line may not bend or jump. ${sumRule(variant)} Their order in the line does not matter. This line makes all of these, and more:`,
    ],
    [
      "Playing",
      "1.  Choose who starts. That player turns a disk over, so that everybody sees it at once.",
      "2.  Everybody hunts for a line that makes its number. There are no turns.",
      "3.  Found one? Call out, point to it straight away, and say the sum. If you are right, keep the disk and turn the next one.",
      "4.  If you are wrong or slow, sit out for 15 seconds, or until the others are out too.",
      "5.  If two players call at the same moment, or you all agree that there is no line, nobody gets the disk. Put it aside.",
      "6.  When the disks run out, whoever has the most wins. The grid never changes, so it pays to remember what you have seen.",
    ],
    [
      "Making it fair",
      "Give a strong player a handicap, or several: to see the grid upside down, to show two lines for each disk, to keep inside one 6×6 corner, or never to use one digit. If a handicap leaves no way to make a disk, it is lifted for that disk.",
    ],
    [
      "On your own",
      "Work through a shuffled table against the clock. Count the numbers that you make, and next time try to beat your score, then your time.",
    ],
  ];
}

export function drawRules(pdf: Pdf, variant: Variant): void {
  const area = startPage(pdf, "How to play Tribulation", variantName(variant), null);
  let top = area.top;
  for (const [heading, ...paragraphs] of sections(variant)) {
    write(pdf, heading, area.left, top + 8, { size: 14, font: "bold" });
    top += 21;
    for (const text of paragraphs) {
      const parts = text.split("  ");
      const indent = parts.length > 1 ? 18 : 0;
      if (indent) paragraph(pdf, itemAt(parts, 0), { ...area, top });
      const body = { left: area.left + indent, top, width: area.width - indent };
      top = paragraph(pdf, itemAt(parts, parts.length - 1), body) + 4;
    }
    if (heading === "Making a number") top = drawExample(pdf, variant, area, top + 4) + 6;
    top += 10;
  }
}
