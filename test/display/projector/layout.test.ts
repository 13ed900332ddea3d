import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { launchBrowser } from "../../support/browser.ts";
import { builtProjector } from "../../support/built-projector.ts";
import { CLASS_VIEWS, LONG_NAMES, TWELVE_VIEWS, VIEWS } from "../../support/stage-views.ts";
import { seriousFaults } from "../../support/axe.ts";
import { strayText } from "../../support/stray-text.ts";

let browser;
beforeAll(async () => (browser = await launchBrowser()));
afterAll(() => browser.close());

const projector = (...look) => builtProjector(browser, ...look);

/** Runs in the page: the height of a digit's ink, not of its font, as a share of the screen's. */
function digitShare(digit) {
  const { fontWeight, fontSize, fontFamily } = getComputedStyle(digit);
  const pen = document.createElement("canvas").getContext("2d");
  pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
  const ink = pen.measureText("7");
  const height = ink.actualBoundingBoxAscent + ink.actualBoundingBoxDescent;
  return (height * digit.getScreenCTM().d) / innerHeight;
}

async function expectToFit(page, show, views, label) {
  const folder = process.env.SCREENSHOTS;
  for (const [name, view] of Object.entries(views)) {
    await show("tribulation", view);
    if (folder) await page.screenshot({ path: join(folder, `${label}-${name}.png`) });
    expect.soft(await page.locator(".stage").evaluate(strayText), name).toEqual([]);
    const names = await page.locator("[data-seat] bdi").allTextContents();
    expect(names.toSorted(), name).toEqual(view.seats.map((seat) => seat.name).toSorted());
    if (view.grid && view.phase.name !== "over") {
      const share = await page.locator(".digit").first().evaluate(digitShare);
      expect(share, name).toBeGreaterThanOrEqual(0.06);
    }
  }
}

test.each([
  [1024, 768, "dark"],
  [1280, 720, "dark"],
  [1920, 1080, "dark"],
  [1024, 768, "light"],
  [1280, 720, "light"],
  [1920, 1080, "light"],
])("every phase fits %i×%i in the %s theme, with six long names", async (width, height, theme) => {
  const { page, show } = await projector(width, height, theme);
  await expectToFit(page, show, VIEWS, `${width}-${theme}`);
  expect(LONG_NAMES.map(({ length }) => length)).toEqual(Array(6).fill(40));
  await page.close();
});

test.each([
  [1024, 768, "light"],
  [1280, 720, "dark"],
  [1920, 1080, "light"],
])("every phase fits %i×%i in the %s theme, with twelve", async (width, height, theme) => {
  const { page, show } = await projector(width, height, theme);
  await expectToFit(page, show, TWELVE_VIEWS, `twelve-${width}`);
  await page.close();
});

test.each([
  [1024, 768, "dark"],
  [1366, 768, "light"],
  [1920, 1080, "dark"],
])("the whole-class modes fit %i×%i in the %s theme", async (width, height, theme) => {
  const { page, show } = await projector(width, height, theme);
  await expectToFit(page, show, CLASS_VIEWS, `class-${width}`);
  await page.close();
});

test.each([
  [1024, 768],
  [1280, 720],
])(
  "at %i×%i a long speaker's name can be read from the back, among eight teams or twelve",
  async (width, height) => {
    const { page, show } = await projector(width, height, "light");
    const { race } = TWELVE_VIEWS;
    for (const count of [8, 12]) {
      const seats = race.seats.slice(0, count).map((seat, team) => ({
        ...seat,
        team,
        name: "Owls",
        status: "in",
        speaker: "Maximiliana-Josephine W.",
      }));
      await show("tribulation", { ...race, seats });
      if (process.env.SCREENSHOTS) {
        await page.screenshot({
          path: join(process.env.SCREENSHOTS, `speakers-${width}-${count}.png`),
        });
      }
      const sizes = await page
        .getByText("Maximiliana")
        .evaluateAll((all) => all.map((line) => parseFloat(getComputedStyle(line).fontSize)));
      expect(sizes).toHaveLength(count);
      expect(Math.min(...sizes)).toBeGreaterThanOrEqual(20);
    }
    await page.close();
  },
);

test("axe finds nothing serious in either theme", async () => {
  const { page, show } = await projector(1024, 768, "the system's");
  const { example, race, claim, wrong, tied, paused, hunted, standings, soloResult } = VIEWS;
  const { thinking, manyLines, fifty, record } = CLASS_VIEWS;
  const views = { example, race, claim, wrong, tied, paused, hunted, standings, soloResult };
  for (const [name, view] of Object.entries({ ...views, thinking, manyLines, fifty, record })) {
    await show("tribulation", view);
    expect.soft(await seriousFaults(page, name)).toEqual([]);
  }
  await page.close();
});
