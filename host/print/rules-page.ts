import { itemAt, range } from "../rules/lists.ts";
import { editionOf, signed } from "../rules/tribulation/grid.ts";
import { countingSums, lineLength } from "../rules/tribulation/sums.ts";
import { stepsOf, stepText } from "../rules/tribulation/working.ts";
import { tablesOf, type EditionName, type Variant } from "../rules/variant.ts";
import { heightOf, paragraph, rulesOf, sizeThatFits, startPage, variantName } from "./page.ts";
import { BOLD_CENTRED, say, write, type Pdf } from "./pdf.ts";
import type { Area } from "./page.ts";

const STEPS = 6;
const INDENT = 18;
const GAP = 4;
const HEADING_ROOM = 31;
const EXAMPLE_ROOM = 44;
/** The first heading needs no space above it. */
const RAISED = 10;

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
  return { digits, sums: shown.map(({ text }) => text) };
}

function drawExample(pdf: Pdf, variant: Variant, { left, width }: Area, top: number): void {
  const { digits, sums } = example(variant);
  const tile = 34;
  digits.forEach((digit, at) => {
    const x = left + at * tile;
    pdf.lineWidth(1.2).rect(x, top, tile, tile).stroke();
    write(pdf, signed(digit), x + tile / 2, top + tile / 2, { ...BOLD_CENTRED, size: 21 });
  });
  const start = digits.length * tile + 20;
  const across = (width - start) / sums.length;
  sums.forEach((sum, at) => {
    const x = left + start + at * across;
    stepsOf(sum).forEach((step, row, { length }) => {
      const y = top + ((row + 0.5) * tile) / length;
      write(pdf, stepText(step), x, y, {
        size: 26 / length + 1,
        font: "bold",
        within: across - 14,
      });
    });
  });
}

interface Block {
  heading?: string;
  text: string;
  step?: number;
  hasExample?: boolean;
}

function blocksOf(variant: Variant): Block[] {
  const { disks, size } = editionOf(variant);
  const need = tablesOf(variant).length > 0 ? "pdf.rules.need.own-disks" : "pdf.rules.need.text";
  const making = { rules: rulesOf(variant), inOrder: variant.inOrder === true };
  return [
    { heading: say("pdf.rules.need.heading"), text: say(need, { disks: disks.length }) },
    {
      heading: say("pdf.rules.number.heading"),
      text: say("pdf.rules.number.text", making),
      hasExample: true,
    },
    ...range(1, STEPS).map((step) => ({
      heading: step === 1 ? say("pdf.rules.playing.heading") : undefined,
      text: say(`pdf.rules.playing.${step}`),
      step,
    })),
    {
      heading: say("pdf.rules.fair.heading"),
      text: say("pdf.rules.fair.text", { side: size - 1 }),
    },
    { heading: say("pdf.rules.alone.heading"), text: say("pdf.rules.alone.text") },
  ];
}

/** One page in any language: longer rules get smaller letters. */
export function drawRules(pdf: Pdf, variant: Variant): void {
  const area = startPage(pdf, say("pdf.rules.title"), variantName(variant));
  const blocks = blocksOf(variant);
  const indentOf = ({ step }: Block) => (step ? INDENT : 0);
  const roomFor = (block: Block, size: number) =>
    (block.heading ? HEADING_ROOM : 0) +
    heightOf(pdf, block.text, area.width - indentOf(block), size) +
    GAP +
    (block.hasExample ? EXAMPLE_ROOM : 0);
  const total = (size: number) => blocks.reduce((sum, block) => sum + roomFor(block, size), 0);
  const size = sizeThatFits(12, (each) => total(each) <= area.height + RAISED);

  const { left, width } = area;
  let top = area.top - RAISED;
  for (const block of blocks) {
    if (block.heading) {
      write(pdf, block.heading, left, top + 18, { size: 14, font: "bold", within: width });
      top += HEADING_ROOM;
    }
    if (block.step) paragraph(pdf, `${block.step}.`, { left, top, width: INDENT }, size);
    const indent = indentOf(block);
    const column = { left: left + indent, top, width: width - indent };
    top = paragraph(pdf, block.text, column, size) + GAP;
    if (block.hasExample) {
      drawExample(pdf, variant, area, top + GAP);
      top += EXAMPLE_ROOM;
    }
  }
}
