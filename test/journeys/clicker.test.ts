import { describe, expect, test } from "vitest";
import { below, seededRandom } from "../../host/rules/random.ts";
import { settled } from "../support/fast-clock.ts";
import { button, buzz, ends, linesFor, liveRace, phase, scores, seen } from "../support/pages.ts";
import { EDITIONS, turnDisk, typeClaim, useConsoles } from "../support/pages.ts";
import { quickGame } from "../support/show.ts";

/** Runs in either page: whether it has heard that this move now does that. */
function offers([move, code]) {
  const { parts } = document.querySelector("teacher-console, projector-page").connection;
  return parts.quizmaster[move]?.ready && parts.quizmaster[move].label.code === code;
}

function clickerOn(page) {
  const click = async (key, move, code) => {
    await page.waitForFunction(offers, [move, `playing.${code}`]);
    await page.keyboard.press(key);
  };
  return {
    forward: (to, key = "PageDown") => click(key, "forward", to),
    back: () => click("PageUp", "back", "undo"),
    wrong: (key) => click(key, "blank", "wrong"),
  };
}

/** Lists the keys that the browser is kept from acting on. */
const noteStopped = (page) =>
  page.evaluate(() => {
    window.stopped = [];
    addEventListener("keydown", ({ key, defaultPrevented }) => {
      if (defaultPrevented) stopped.push(key);
    });
  });

describe.each(EDITIONS)("%s", (edition) => {
  const openConsole = useConsoles(edition);

  test("a clicker runs a whole buzzer game, whenever its blank and play are pressed", async () => {
    const { desk, teacher } = await openConsole({ mirrored: true });
    const settings = { diskCount: 3, countdownSeconds: 0, claimSeconds: null };
    const lesson = { activity: "buzzer", teamCount: 3, settings };
    await teacher.request("lesson.set", { classId: null, lesson });
    await seen(desk, ".lesson").toContain("Buzzers");
    await noteStopped(desk);
    const random = seededRandom(22);
    const pressed = new Set();
    async function fidget() {
      for (let left = 1 + below(random, 3); left > 0; left--) {
        const key = ["b", ".", "F5", "Escape"][below(random, 4)];
        pressed.add(key);
        await desk.keyboard.press(key);
      }
    }
    const clicker = clickerOn(desk);
    async function race(team) {
      await fidget();
      await liveRace(desk);
      await fidget();
      await buzz(desk, team);
    }
    async function goOn(to, key?) {
      await phase(desk, "ready");
      await fidget();
      await clicker.forward(to, key);
    }

    await fidget();
    await desk.keyboard.press("ArrowRight");
    await goOn("turn");
    await race(0);
    await clicker.forward("right");
    await scores(desk).toEqual([1, 0, 0]);

    await goOn("turn", "ArrowRight");
    await race(0);
    await clicker.wrong("b");
    await race(1);
    await clicker.wrong(".");
    await race(2);
    await clicker.forward("right", "ArrowRight");
    await scores(desk).toEqual([1, 0, 1]);

    await goOn("turn");
    await race(1);
    await clicker.forward("right");
    await scores(desk).toEqual([1, 1, 1]);
    await desk.waitForFunction(offers, ["forward", "playing.standings"]);
    await clicker.back();
    await scores(desk).toEqual([1, 0, 1]);
    await clicker.wrong(".");
    await race(2);
    await clicker.forward("right");
    await goOn("standings");
    await phase(desk, "over");
    await fidget();
    await settled(desk);

    const { tribulation } = await teacher.until(
      (parts) => parts.tribulation.phase.name === "over" && parts,
    );
    expect(tribulation.seats.map(({ score }) => score)).toEqual([1, 0, 2]);
    expect(pressed.size).toBe(4);
    expect(await desk.evaluate(() => stopped), "the page is not reloaded").toContain("F5");
  });

  test("B begins a claim if a digit follows, and a slow typist loses nothing by it", async () => {
    const { desk, teacher } = await openConsole();
    await quickGame(teacher);
    const field = desk.getByLabel("The claim", { exact: true });
    const race = await turnDisk(desk);
    await buzz(desk, 0);
    await desk.waitForFunction(offers, ["blank", "playing.wrong"]);
    // In one visit to the page, so that the digit is in time. The layouts are Russian and French.
    await desk.evaluate(() => {
      for (const [key, code] of [
        ["и", "KeyB"],
        ["p", "KeyP"],
        ['"', "Digit3"],
      ]) {
        document.body.dispatchEvent(
          new KeyboardEvent("keydown", { key, code, bubbles: true, cancelable: true }),
        );
      }
      return new Promise((resolve) => setTimeout(resolve, 1100));
    });
    expect(await field.inputValue()).toBe("b3");
    await desk.keyboard.press("Escape");
    await typeClaim(desk, ends(linesFor(race)[0]));
    await scores(desk).toEqual([1, 0, 0]);

    await phase(desk, "ready");
    await desk.keyboard.press("b");
    await expect.poll(() => field.inputValue()).toBe("");
    await desk.keyboard.type("3b5");
    expect(await field.inputValue()).toBe("b3b5");
  });

  test("the projector's window takes the teams' keys, the clicker and the reveal key", async () => {
    const { desk, teacher } = await openConsole();
    const opening = desk.waitForEvent("popup");
    await button(desk, "Open the projector's window").click();
    const projector = await opening;
    await quickGame(teacher);
    await phase(projector, "ready");
    await projector.mouse.click(300, 300);
    await noteStopped(projector);
    const clicker = clickerOn(projector);

    await projector.keyboard.press("F5");
    await projector.keyboard.press("Space");
    await liveRace(projector);
    await buzz(projector, 1);
    await clicker.wrong("b");
    await liveRace(projector);
    await buzz(projector, 2);
    await clicker.forward("right");
    await scores(desk).toEqual([0, 0, 1]);
    expect(await projector.evaluate(() => stopped)).toContain("F5");

    // A headless browser gives every page the focus, so each is told that it has lost it.
    await clicker.forward("turn");
    await liveRace(projector);
    for (const page of [desk, projector]) {
      await page.evaluate(
        () => ((document.hasFocus = () => false), dispatchEvent(new Event("blur"))),
      );
    }
    await phase(projector, "paused");
    await desk.getByText("Keys work only while").waitFor();
  });
});
