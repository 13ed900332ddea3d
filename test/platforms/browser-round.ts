import { expect } from "vitest";
import { openRoom, rightClaim } from "../support/room.ts";
import { quickGame, raceIsLive, runningHost } from "../support/show.ts";
import { ENTER } from "./browsers.ts";

/** All that these rounds know of the pages' markup. */
export const ON_PAGE = {
  phase: (name) => `[data-phase="${name}"]`,
  cell: (number) => `[data-cell="${number}"]`,
  score: ".score",
  digit: ".digit",
  typeButton: "form ~ button[tabindex]",
  nameField: "form input",
  teamButton: "form button",
  buzzer: 'button[aria-label="Buzzer: BUZZ"]',
  playerHeadline: "h1",
};

const cellName = (cell) => "abcdefg"[cell % 7] + (Math.floor(cell / 7) + 1);

/** One disk is won with the console's keys, and the next on a player's page. */
export async function playInBrowser(open) {
  const host = await runningHost();
  const teacher = await host.connect();
  const player = await open((await openRoom(teacher)).url);
  await player.click(ON_PAGE.nameField);
  await player.type("ada");
  await player.click(ON_PAGE.teamButton, "Blue");
  await teacher.until(({ room }) => room.players[0]?.name === "ada");

  await quickGame(teacher);
  const projector = await open(host.origin);
  const desk = await open(host.teacherUrl);
  async function turnDisk() {
    await desk.see(ON_PAGE.phase("ready"));
    await desk.type(" ");
    await raceIsLive(teacher);
    const { cells } = rightClaim(teacher);
    return [cells[0], cells.at(-1)];
  }
  async function expectScores(scores) {
    for (const page of [projector, desk]) {
      await expect.poll(async () => (await page.texts(ON_PAGE.score)).map(Number)).toEqual(scores);
    }
  }

  const typed = await turnDisk();
  await desk.type("z");
  await desk.click(ON_PAGE.typeButton);
  await desk.type(typed.map(cellName).join("") + ENTER);
  await expectScores([0, 0, 1]);

  const pointed = await turnDisk();
  const digits = await projector.texts(ON_PAGE.digit);
  expect(digits.map(Number)).toEqual(teacher.parts.tribulation.grid);
  await player.click(ON_PAGE.buzzer);
  await projector.see(ON_PAGE.phase("claim"));
  await player.see(ON_PAGE.playerHeadline, "Show your line");
  for (const end of pointed) await player.click(ON_PAGE.cell(end));
  await expectScores([0, 1, 1]);

  for (const page of [player, projector, desk]) expect(await page.errors()).toEqual([]);
}
