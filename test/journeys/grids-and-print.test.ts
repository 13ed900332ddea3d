import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { digits, MIXED } from "../support/brute-force.ts";
import { buzzerLesson, start as pressStart } from "../support/console.ts";
import { EDITIONS, useConsoles } from "../support/pages.ts";
import { readPdf } from "../support/pdf-text.ts";

const ROWS = MIXED.join("").replaceAll(/.{7}/g, "$&\n");

describe.each(EDITIONS)("%s", (edition) => {
  const openHost = useConsoles(edition);

  async function openConsole() {
    const { host, desk: page } = await openHost();
    const press = (name) => page.getByRole("button", { name, exact: true }).click();
    const projector = await host.connect("projector");
    return {
      page,
      press,
      chooseGrid: async (source) => {
        await buzzerLesson(page);
        await page.locator("details:has(grid-chooser) summary").click();
        await page.getByLabel(source).check();
      },
      says: (words) =>
        expect
          .poll(() => page.locator("grid-chooser .entry > [role=status]").textContent())
          .toContain(words),
      start: async () => {
        await pressStart(page);
        return projector.until(({ tribulation }) => tribulation?.grid);
      },
      download: async (name) => {
        const [file] = await Promise.all([page.waitForEvent("download"), press(name)]);
        return {
          name: file.suggestedFilename(),
          ...(await readPdf(readFileSync(await file.path()))),
        };
      },
    };
  }

  it("plays on a typed grid, after naming a slip and the disk that is out of reach", async () => {
    const { page, press, chooseGrid, says, start, download } = await openConsole();
    await chooseGrid("My own grid");
    const box = page.getByLabel("Type or paste");
    await box.fill(ROWS.replace("5645", "5x45"));
    await says('Cell B3, on line 3, holds "x"');
    await box.clear();
    await box.pressSequentially(ROWS);
    await says("Out of reach: 49");
    await page.locator("game-setup summary", { hasText: /variant/i }).click();
    await page
      .locator("game-setup")
      .getByLabel(/Brackets/)
      .check();
    await says("Every disk can be made");
    expect(await start()).toEqual(MIXED);

    await press("Print");
    expect((await download("Download the sheet")).pages).toEqual([
      expect.stringMatching(/wrong side[^]*5 7 3 1 7 8 1/),
    ]);
  });

  it("loads a spreadsheet's file, and forgets it for a fresh grid", async () => {
    const { page, press, chooseGrid, says, start } = await openConsole();
    const load = async (buffer) => {
      const [picker] = await Promise.all([
        page.waitForEvent("filechooser"),
        press("Load text or CSV…"),
      ]);
      await picker.setFiles({ name: "grid.csv", mimeType: "text/csv", buffer });
    };
    await chooseGrid("My own grid");
    await load(Buffer.alloc(2_000_000, "1"));
    await says("too long to be a grid");
    await load(Buffer.from(`\ufeffTable 3\r\n${ROWS.replaceAll(/\d/g, "$&\t")}`, "utf16le"));
    await says("Out of reach: 49");
    expect(digits(await page.getByLabel("Type or paste").inputValue())).toEqual(MIXED);
    await page.getByLabel("A fresh grid").check();
    expect(await start()).not.toEqual(MIXED);
  });

  it("prints a pack, and brings one of its sheets up by its code", async () => {
    const { page, press, chooseGrid, says, start, download } = await openConsole();
    await press("Print");
    const panel = page.locator("print-panel");
    await panel.getByLabel("Paper").selectOption("Letter");
    await panel.getByLabel("Grids", { exact: true }).fill("2");
    await panel.getByLabel("Four numbers").check();
    const { name, pages, size } = await download("Download the pack");
    expect([name, pages.length, size]).toEqual(["tribulation-pack.pdf", 7, [612, 792]]);
    await panel.getByLabel("Theme").selectOption("Zombie");
    expect((await download("Download the mats")).pages[0]).toMatch(/zombie/i);
    expect((await download("Download the cards")).pages[0]).toContain("Make micro:bit buzzers");

    const [code] = /^\w{3}-\w{3}$/m.exec(pages[2]);
    const printed = [...pages[2].matchAll(/^\d((?: \d){7})$/gm)].flatMap(([, row]) => digits(row));
    await chooseGrid("A printed sheet");
    await page.getByLabel("Sheet code").fill(code.replace("H", "C"));
    await says("There is a slip in that code");
    await page.getByLabel("Sheet code").fill(code.toLowerCase());
    await says("printed for lines of four");
    expect(await start()).toEqual(printed);
  });
});
