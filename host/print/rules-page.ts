import { itemAt, range } from "../rules/lists.ts";
import { editionOf } from "../rules/tribulation/edition.ts";
import { signed } from "../rules/tribulation/grid.ts";
import { countingSums, lineLength } from "../rules/tribulation/sums.ts";
import { tablesOf, type EditionName, type Variant } from "../rules/variant.ts";
import { paragraph, rulesOf, startPage, variantName, type Area } from "./page.ts";
import { say, write, type Pdf } from "./pdf.ts";

const STEPS = 6;
const INDENT = 18;

const EXAMPLES: Record<EditionName, number[]> = {
  classic: [5, 7, 3, 2],
  junior: [4, 3, 2, 1],
  twelve: [11, 7, 3, 2],
  negatives: [-3, 2, 4, 1],
};

/** A line, and three of its sums that make different disks: the last with brackets, if allowed. */
function example(variant: Variant): { digits: number[]; sums: string[] } {
  const [table] = tablesOf(variant);
  const tiles = table ? [table === 4 ? 5 : 4, table, table === 3 ? 2 : 3] : undefined;
  const digits = (tiles ?? EXAMPLES[variant.edition ?? "classic"]).slice(0, lineLength(variant));
  const { disks } = editionOf(variant);
  const made = countingSums(digits, variant).filter(
    ({ value }, at, all) =>
      disks.includes(value) && all.findIndex((other) => other.value === value) === at,
  );
  const shown = [...made.slice(0, 2), itemAt(made, made.length - 1)];
  return { digits, sums: shown.map(({ text, value }) => `${text} = ${signed(value)}`) };
}

function drawExample(pdf: Pdf, variant: Variant, { left, width }: Area, top: number): number {
  const { digits, sums } = example(variant);
  const tile = 34;
  digits.forEach((digit, at) => {
    const x = left + at * tile;
    pdf.lineWidth(1.2).rect(x, top, tile, tile).stroke();
    write(pdf, signed(digit), x + tile / 2, top + tile / 2, {
      size: 21,
      font: "bold",
      align: "centre",
    });
  });
  const start = digits.length * tile + 20;
  const across = (width - start) / sums.length;
  sums.forEach((sum, at) => {
    const x = left + start + at * across;
    write(pdf, sum, x, top + tile / 2, { size: 14, font: "bold", within: across - 14 });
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
  const { disks, size } = editionOf(variant);
  const need = tablesOf(variant).length > 0 ? "pdf.rules.need.own-disks" : "pdf.rules.need.text";
  body(say(need, { disks: disks.length }));
  heading(say("pdf.rules.number.heading"));
  body(
    say("pdf.rules.number.text", { rules: rulesOf(variant), inOrder: variant.inOrder === true }),
  );
  top = drawExample(pdf, variant, area, top + 4) + 6;
  heading(say("pdf.rules.playing.heading"));
  for (const step of range(1, STEPS)) {
    paragraph(pdf, `${step}.`, { ...area, top });
    body(say(`pdf.rules.playing.${step}`), INDENT);
  }
  heading(say("pdf.rules.fair.heading"));
  body(say("pdf.rules.fair.text", { side: size - 1 }));
  heading(say("pdf.rules.alone.heading"));
  body(say("pdf.rules.alone.text"));
}
