import { expect, test } from "vitest";
import { confirm } from "../support/console.ts";
import { settled } from "../support/fast-clock.ts";
import { button, keepFocus, seen, turnDisk, useConsoles } from "../support/pages.ts";
import { quickGame } from "../support/show.ts";
import { GRID } from "../support/table.ts";

const openConsole = useConsoles();

test("only one dialog is ever open, and no key plays the game behind it", async () => {
  const { desk, teacher } = await openConsole({ mirrored: true });
  await keepFocus(desk);
  await quickGame(teacher, { grid: GRID, settings: { lowestDisk: 32, highestDisk: 32 } });
  await turnDisk(desk);
  // Tab leaves a dialog at either end, and the next key then lands on the page behind it.
  async function pressOutside(key) {
    await desk.keyboard.press("Shift+Tab");
    await desk.keyboard.press(key);
    await settled(desk);
    expect(await desk.locator("dialog[open]").count(), key).toBe(1);
  }

  const sheet = () => button(desk, "More…").click();
  const question = () => desk.keyboard.press("Shift+L");
  for (const open of [sheet, question]) {
    for (const key of ["Shift+L", "Shift+S", "Shift+K"]) {
      await open();
      await pressOutside(key);
      await desk.keyboard.press("Escape");
      await seen(desk, "dialog").toBe("");
      expect(teacher.parts.tribulation, `${open.name}, ${key}`).toMatchObject({
        paused: false,
        phase: { name: "race" },
      });
    }
  }

  await desk.keyboard.press("Shift+L");
  await confirm(desk, "Show it now");
  await seen(desk, ".answers").toContain("32");
});
