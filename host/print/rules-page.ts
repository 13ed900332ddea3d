import { range } from "../rules/lists.ts";
import { editionOf } from "../rules/tribulation/edition.ts";
import type { Variant } from "../rules/tribulation/sums.ts";
import { paragraph, startPage, variantName, variantRules, type Area } from "./page.ts";
import { say, write, type Pdf } from "./pdf.ts";

const STEPS = 6;
const INDENT = 18;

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

export function drawRules(pdf: Pdf, variant: Variant): void {
  const area = startPage(pdf, say("pdf.rules.title"), variantName(variant), null);
  let top = area.top - 10;
  const heading = (text: string) => {
    write(pdf, text, area.left, top + 18, { size: 14, font: "bold" });
    top += 31;
  };
  const body = (text: string, indent = 0) => {
    top = paragraph(pdf, text, { left: area.left + indent, top, width: area.width - indent }) + 4;
  };

  heading(say("pdf.rules.need.heading"));
  body(say("pdf.rules.need.text", { disks: editionOf(variant).disks.length }));
  heading(say("pdf.rules.number.heading"));
  body(say("pdf.rules.number.text", variantRules(variant)));
  top = drawExample(pdf, variant, area, top + 4) + 6;
  heading(say("pdf.rules.playing.heading"));
  for (const step of range(1, STEPS)) {
    paragraph(pdf, `${step}.`, { ...area, top });
    body(say(`pdf.rules.playing.${step}`), INDENT);
  }
  heading(say("pdf.rules.fair.heading"));
  body(say("pdf.rules.fair.text"));
  heading(say("pdf.rules.alone.heading"));
  body(say("pdf.rules.alone.text"));
}
