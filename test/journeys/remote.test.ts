import { expect, test } from "vitest";
import { seriousFaults } from "../support/axe.ts";
import { MIXED } from "../support/brute-force.ts";
import { goTo } from "../support/console.ts";
import { button, cellNumber, linesFor, scores, seen, texts } from "../support/pages.ts";
import { useConsoles } from "../support/pages.ts";
import { pairedInBrowser } from "../support/remote.ts";
import { quickGame, raceIsLive } from "../support/show.ts";
import { swipe } from "../support/touch.ts";

const openConsole = useConsoles();

test("a buzzer game is run from her phone, which sleeps half-way, and is then unpaired", async () => {
  const { desk, teacher, phone, link, tap } = await pairedInBrowser(await openConsole());
  const settings = { diskCount: 4, lowestDisk: 20, highestDisk: 32 };
  const game = await quickGame(teacher, { seats: [{}, {}], grid: MIXED, settings });
  async function buzz(team) {
    const race = await raceIsLive(teacher);
    await teacher.request("input.press", { team });
    const isDue = ({ occasion, blank }) =>
      occasion.includes(` ${race.window} claim`) && blank.ready;
    await teacher.until(({ quizmaster }) => isDue(quizmaster));
    return race;
  }

  await tap("Turn the disk");
  const lines = linesFor(await buzz(0));
  await seen(phone, "h1").toBe("Red");
  await expect.poll(() => texts(phone, ".list li")).toHaveLength(lines.length);
  expect(await texts(phone, ".list b")).toContain(`${lines[0][0]}–${lines[0][2]}`);
  expect(await seriousFaults(phone, "her phone")).toEqual([]);
  await swipe(phone, lines[0].map(cellNumber));
  await scores(desk).toEqual([1, 0]);

  await tap("Turn the disk");
  await buzz(0);
  await tap("Wrong");
  await buzz(1);
  await seen(phone, "h1").toBe("Blue");
  await button(phone, "Right").tap({ trial: true });

  // The phone still shows Blue's claim, while Red has the floor for the next disk.
  link.is = "behind";
  await teacher.request("quizmaster.move", { move: "forward" });
  await teacher.request("tribulation.turn", { game });
  await buzz(0);
  await tap("Right");
  await seen(phone, ".alarm").toBe("The lesson had moved on, so that tap did nothing.");
  await scores(desk).toEqual([1, 1]);

  link.is = "down";
  await Promise.all(link.sockets.map((socket) => socket.close()));
  await phone.getByText("Finding the show").waitFor();
  expect(await phone.getByRole("button").count()).toBe(0);
  link.is = "good";
  await phone.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await seen(phone, "h1").toBe("Red");
  await tap("Right");
  await scores(desk).toEqual([2, 1]);

  await tap("Turn the disk");
  await seen(phone, "h1").toMatch(/^Make/);
  await tap("Give Red the floor");
  await tap("Right");
  await tap("Final standings");
  await seen(desk, ".banner .title").toBe("Red");
  expect(teacher.parts.tribulation.seats.map(({ score }) => score)).toEqual([3, 1]);

  await goTo(desk, "Settings");
  await button(desk, "Phone").click();
  await button(desk, "Unpair").click();
  await seen(phone, "h1").toBe("This phone is not paired.");
});
