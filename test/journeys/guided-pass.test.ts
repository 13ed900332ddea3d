import { describe, expect, test } from "vitest";
import { buzzerLesson, goTo, openBuzzers, start } from "../support/console.ts";
import { pretendGamepads } from "../support/gamepads.ts";
import {
  button,
  cellNumber,
  EDITIONS,
  linesFor,
  liveRace,
  phase,
  scores,
  seen,
  useConsoles,
} from "../support/pages.ts";

const MAKEY_MAKEY = [
  "w",
  "a",
  "s",
  "d",
  "f",
  "g",
  "ArrowUp",
  "ArrowDown",
  "ArrowLeft",
  "ArrowRight",
];
const BUZZ = "Logitech Buzz(tm) Controller V1 (Vendor: 054c Product: 0002)";

const asked = (desk, table) => seen(desk, ".call").toBe(`Table ${table}, press your buzzer`);
const tile = (desk, name) => desk.getByRole("listitem", { name, exact: true });
const hasFloor = (desk, seat) =>
  desk.locator(`[data-phase="claim"] [data-seat="${seat}"].lit`).waitFor();
const only = (seat, count) => Array.from({ length: count }, (_, each) => Number(each === seat));

async function pointAt(desk, race) {
  const [line] = linesFor(race);
  for (const end of [line[0], line.at(-1)]) {
    await desk.locator(`[data-cell="${cellNumber(end)}"]`).click();
  }
}

/** Starts the lesson with no countdown or answer clock, and turns the first disk with `turn`. */
async function play(desk, teacher, turn) {
  const lesson = teacher.parts.plans.noClass;
  const settings = { ...lesson.settings, countdownSeconds: 0, claimSeconds: null, practice: false };
  await teacher.request("lesson.set", { classId: null, lesson: { ...lesson, settings } });
  await start(desk);
  await phase(desk, "ready");
  await turn();
  return liveRace(desk);
}

describe.each(EDITIONS)("%s", (edition) => {
  const openConsole = useConsoles(edition);

  test("ten tables and the teacher share a Makey Makey, and claims are pointed at", async () => {
    const { desk, teacher } = await openConsole();
    await buzzerLesson(desk, "10 teams");
    await seen(desk, "buzzers-panel h2").toContain("4 teams have no button");
    await button(desk, "Give every team its buzzer").click();
    for (const [seat, key] of MAKEY_MAKEY.entries()) {
      await asked(desk, seat + 1);
      if (seat === 1) {
        await desk.keyboard.press("w");
        await seen(desk, ".aside").toBe("That one belongs to Red already.");
      }
      await desk.keyboard.press(key);
    }
    await seen(desk, ".call").toBe("Now press your own button");
    await desk.keyboard.press("Space");
    await desk.getByText("you point at the line instead").waitFor();
    await tile(desk, "Silver").getByText("Right arrow").waitFor();

    const race = await play(desk, teacher, () => desk.keyboard.press("Space"));
    // With Shift, S would be a command of the teacher's. A Russian layout calls it another letter.
    await desk.evaluate(() => {
      const key = { key: "Ы", code: "KeyS", shiftKey: true, bubbles: true, cancelable: true };
      for (const type of ["keydown", "keyup"])
        document.body.dispatchEvent(new KeyboardEvent(type, key));
    });
    await hasFloor(desk, 2);
    for (const key of [...MAKEY_MAKEY, "Shift+W", "Shift+S"]) await desk.keyboard.press(key);
    expect(await desk.locator("[data-claim]").isVisible()).toBe(false);
    await pointAt(desk, race);
    await scores(desk).toEqual(only(2, 10));

    await desk.keyboard.press("Space");
    await liveRace(desk);
    await desk.keyboard.press("ArrowLeft");
    await hasFloor(desk, 8);
  });

  test("eight tables have two sets of Buzz controllers, and one set is unplugged", async () => {
    const prepare = ({ context }) => context.addInitScript(pretendGamepads);
    const { desk, teacher } = await openConsole({ prepare });
    const press = async (set, ...buttons) => {
      for (const held of [buttons, []]) {
        await desk.evaluate((given) => gamepads.hold(...given), [set, held]);
      }
    };
    await desk.evaluate((id) => [1, 2].forEach(() => gamepads.plugIn(id, 20)), BUZZ);
    await buzzerLesson(desk, "8 teams");
    await button(desk, "Give every team its buzzer").click();
    // The second set is on the first four tables.
    for (const seat of [0, 1, 2, 3, 4, 5, 6, 7]) {
      await asked(desk, seat + 1);
      if (seat === 1) {
        await press(1, 3);
        await seen(desk, ".aside").toBe("That one belongs to Red already.");
      }
      await press(seat < 4 ? 1 : 0, 5 * (seat % 4));
    }
    await button(desk, "Keep the one I have").click();
    await desk.getByText("Connected: Buzz set 1 and Buzz set 2.").waitFor();
    await tile(desk, "Teal").getByText("Buzz set 1, handset 4").waitFor();

    const race = await play(desk, teacher, () => desk.keyboard.press("Space"));
    await press(0, 15);
    await hasFloor(desk, 7);
    await pointAt(desk, race);
    await scores(desk).toEqual(only(7, 8));

    await desk.keyboard.press("Space");
    await liveRace(desk);
    await desk.evaluate(() => gamepads.unplug(0));
    await desk
      .getByText(/controller for Purple, Orange, Pink and Teal has been unplugged/)
      .waitFor();
    const { id: game } = await teacher.until(
      ({ tribulation }) => tribulation.paused && tribulation,
    );
    await teacher.request("game.resume", { game });
    await liveRace(desk);
    await press(1, 5);
    await hasFloor(desk, 1);
  });

  test("she is told when she gives away a team's only key", async () => {
    const { desk } = await openConsole();
    await openBuzzers(desk);
    await tile(desk, "Red").getByRole("button", { name: "Give it a button" }).click();
    await desk.getByText("Press the button for Red now").waitFor();
    await desk.keyboard.press("p");
    await desk.getByText("That was the only key that Blue had, so it cannot buzz.").waitFor();
    await tile(desk, "Blue").getByText("No button").waitFor();
    await buzzerLesson(desk);
    await goTo(desk, "Today");
    await seen(desk, "today-screen buzzer-status button").toContain("Blue has no button");
  });
});
