import axe from "axe-core";
import { expect, test } from "vitest";
import { changeLesson, confirm, goTo, ownScreen, start } from "../support/console.ts";
import { button, seen, useLaptops } from "../support/pages.ts";
import { runningHost } from "../support/show.ts";
import { startLesson } from "../support/start.ts";

const newLaptop = useLaptops();
const PHONE = { width: 375, height: 600 };
const NAMES = ["Ada Byron", "Ben Okafor", "Cy Featherstonehaugh-Cholmondeley", "ليلى حداد"];

/** In both themes. */
async function expectAccessible(page, name) {
  await page.evaluate(axe.source);
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    await page.locator(`html[data-theme="${colorScheme}"]`).waitFor({ state: "attached" });
    const { violations } = await page.evaluate(() => globalThis.axe.run());
    const faults = violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(" ")}`);
    expect.soft(faults, `${name}, ${colorScheme}`).toEqual([]);
  }
}

test("a lesson on phones: a wrong name, a dead phone, tables, Battle Dice and the next class", async () => {
  const host = await runningHost();
  const teacher = await host.connect();
  await ownScreen(teacher);
  // The address is remembered, so that the tick below stays on this computer.
  await teacher.request("room.open", { address: "127.0.0.1" });
  await teacher.request("room.close", {});
  const { classId } = await teacher.request("class.add", { name: "5b", names: NAMES });
  const desk = await (await newLaptop({ width: 1024, height: 768 })).open(host.teacherUrl);
  await changeLesson(desk, "Tablets", "No time limit");
  await goTo(desk, "Today");
  await desk.getByLabel("Let tablets join").check();
  const { code } = await teacher.until(({ invitation }) => invitation);
  const newPhone = async (hash = `#${code}`) =>
    (await newLaptop(PHONE)).open(`${host.origin}/play/${hash}`);
  const pick = (phone, name) => phone.getByRole("button", { name }).last().click();

  const ada = await newPhone("");
  await ada.getByLabel("Type the code").fill(code);
  await expectAccessible(ada, "code");
  await button(ada, "Next").click();
  await ada.getByText("Find your name").waitFor();
  await expectAccessible(ada, "names");
  await pick(ada, "Ben");
  await start(desk);
  await ada.locator("seat-screen").waitFor();
  await expectAccessible(ada, "seated");
  ada.once("dialog", (dialog) => dialog.accept());
  await button(ada, "Not you?").click();
  await pick(ada, "Ada");
  const dead = await newPhone();
  await pick(dead, "Ben");
  await dead.locator("seat-screen").waitFor();
  await dead.close();

  const ben = await newPhone();
  await ben.getByRole("textbox").fill("Benny");
  await button(ben, "Join").click();
  await goTo(desk, "Tablets");
  await desk.locator("player-list").getByRole("button", { name: "Benny" }).click();
  await desk.locator("player-editor").scrollIntoViewIfNeeded();
  await expectAccessible(desk, "players");
  await desk.getByLabel("Who is at this device?").selectOption({ label: "Ben Okafor" });
  await confirm(desk, "Yes, it is");
  await seen(desk, "player-list strong").toBe("Ada Byron | Ben Okafor");
  expect(teacher.parts.tribulationNotes.seats.slice(0, 2).map(({ name }) => name)).toEqual(
    NAMES.slice(0, 2),
  );

  const { games } = await startLesson(teacher, "tables", { classId, tableSize: 1 });
  await button(desk, "Pause all").click();
  await startLesson(teacher, "battle-dice", { classId, dice: { mode: "show" } });
  await seen(ada, ".message h1").toBe("Watch the big screen");
  await expectAccessible(ada, "watch");
  await goTo(desk, "Now playing");
  await desk.locator("dice-board").waitFor();
  await expectAccessible(desk, "show");
  const { name: team, pupils } = teacher.parts.speakers.seats[teacher.parts.dice.turn];
  for (const step of ["More…", "Change a speaker…", team, pupils[1].name]) await pick(desk, step);
  await seen(desk, "dice-board header p").toBe(`${pupils[1].name}: lead with two cards.`);
  await goTo(desk, "Tablets");
  await button(desk, "Resume all").scrollIntoViewIfNeeded();
  await expectAccessible(desk, "tables");
  await button(desk, "Resume all").click();
  for (const phone of [ada, ben]) await phone.locator("seat-screen").waitFor();
  await teacher.until(
    ({ room }) => String(room.players.map(({ place }) => place.game)) === String(games),
  );

  for (const { id: game } of teacher.parts.games.running)
    await teacher.request("game.end", { game });
  await startLesson(teacher, "battle-dice", { dice: { mode: "tablets", theme: "zombie" } });
  await ada.locator(".held .face").first().waitFor();
  await expectAccessible(ada, "hand");
  const projector = await (await newLaptop({ width: 1024, height: 768 })).open(host.origin);
  await projector.locator("dice-board").waitFor();
  await expectAccessible(projector, "match");

  await goTo(desk, "Tablets");
  await button(desk, "Empty the room for the next class").click();
  await confirm(desk, "Empty the room");
  await ada.getByLabel("Type the code").waitFor();
  await projector.locator("join-card .code").waitFor();
  await expectAccessible(projector, "invitation");
});
