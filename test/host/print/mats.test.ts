import { expect, test } from "vitest";
import { matsPdf } from "../../../host/print/mats.ts";
import { readPdf } from "../../support/pdf-text.ts";

test.each([
  ["a4", "regular", 842, "Arena"],
  ["a4", "zombie", 842, "Graveyard"],
  ["letter", "regular", 792, "Arena"],
  ["letter", "zombie", 792, "Graveyard"],
])(
  "on %s, the %s mats are a page for each player, with the rules as text",
  async (paper, theme, width, place) => {
    const { pages, size } = await readPdf(await matsPdf({ paper, theme }));
    expect(pages).toHaveLength(2);
    pages.forEach((page, index) => {
      for (const words of [
        `Player ${index + 1}`,
        place,
        "The higher product wins",
        "side to win",
      ]) {
        expect(page.replaceAll("\n", " ")).toContain(words);
      }
    });
    expect(size[0]).toBe(width);
  },
);
