import { extractText, getDocumentProxy } from "unpdf";
import { expect, test } from "vitest";
import { matsPdf } from "../../../host/print/mats.ts";

test.each([
  ["a4", "regular", 842, "Arena"],
  ["a4", "zombie", 842, "Graveyard"],
  ["letter", "regular", 792, "Arena"],
  ["letter", "zombie", 792, "Graveyard"],
])(
  "on %s, the %s mats are a page for each player, with the rules as text",
  async (paper, theme, width, place) => {
    const pdf = await getDocumentProxy(new Uint8Array(await matsPdf({ paper, theme })));
    const { text } = await extractText(pdf);
    expect(text).toHaveLength(2);
    text.forEach((page, index) => {
      for (const words of [
        `Player ${index + 1}`,
        place,
        "The higher product wins",
        "side to win",
      ]) {
        expect(page.replaceAll("\n", " ")).toContain(words);
      }
    });
    expect((await pdf.getPage(1)).view[2]).toBeCloseTo(width, 0);
  },
);
