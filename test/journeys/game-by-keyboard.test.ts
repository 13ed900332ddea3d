import { expect, test } from "vitest";
import { seriousFaults } from "../support/axe.ts";
import {
  button,
  keepFocus,
  phase,
  scores,
  seen,
  typeClaim,
  useConsoles,
} from "../support/pages.ts";
import { quickGame } from "../support/show.ts";
import { GRID } from "../support/table.ts";

const openConsole = useConsoles();

/** Tabs until the control has the focus, which fails if Tab never gets there. */
async function tabTo(desk, control) {
  await control.waitFor();
  const hasFocus = () => control.evaluate((one) => one.matches(":focus-visible"));
  for (let tabs = 0; !(await hasFocus()); tabs++) {
    expect(tabs, `Tab reaches ${control}`).toBeLessThan(40);
    await desk.keyboard.press("Tab");
  }
}

async function work(desk, name) {
  await tabTo(desk, button(desk, name).first());
  await desk.keyboard.press("Enter");
}

test("every mode can be run by keyboard, and axe finds nothing serious in either theme", async () => {
  const { desk, teacher } = await openConsole({ mirrored: true });
  await keepFocus(desk);
  const faults = [];
  const look = async (name) => faults.push(...(await seriousFaults(desk, name)));
  const start = (mode, seats) =>
    quickGame(teacher, { grid: GRID, seats, settings: { mode, lowestDisk: 32, highestDisk: 34 } });

  await start("whiteboards", [{}, {}]);
  await work(desk, "Choose a disk…");
  await look("choosing a disk");
  await work(desk, "32");
  await phase(desk, "race");
  await desk.keyboard.press("Space");
  await phase(desk, "show");
  await typeClaim(desk, "a1c1");
  await seen(desk, ".found-count").toContain("Found 1 of 3");
  await work(desk, "Blue had a right line");
  await scores(desk).toEqual([0, 1]);
  await look("Show me!");
  await work(desk, "End…");
  await work(desk, "End now");
  await phase(desk, "recap");
  await look("the recap");

  await start("chart", []);
  await work(desk, "Start the clock");
  await work(desk, "Disk 32");
  await tabTo(desk, desk.getByRole("application"));
  for (const key of "Up Up Up Up Left Enter Left Left Enter".split(" ")) {
    await desk.keyboard.press(key === "Enter" ? key : `Arrow${key}`);
  }
  await seen(desk, ".spot.covered").toBe("32");
  await look("Chart");

  await start("buzzer", [{}, {}, {}]);
  await work(desk, "Turn the disk");
  await work(desk, "Give Green the floor");
  await phase(desk, "claim");
  await look("a claim");
  await work(desk, "More…");
  await work(desk, "Points…");
  await work(desk, "Add a point for Red");
  await scores(desk).toEqual([1, 0, 0]);
  await look("points");
  await desk.keyboard.press("Escape");
  await desk.keyboard.press("Shift+W");
  await work(desk, "Answers");
  await work(desk, "Show it now");
  await desk.locator(".answers").waitFor();
  await look("the console's layout");
  expect(faults).toEqual([]);
});
