import { describe, expect, test } from "vitest";
import { button, buzz, ends, linesFor, phase, seen, texts } from "../support/pages.ts";
import { turnDisk, typeClaim, EDITIONS, useConsoles } from "../support/pages.ts";
import { quickGame } from "../support/show.ts";
import { LONG_NAMES } from "../support/stage-views.ts";
import { strayText } from "../support/stray-text.ts";

describe.each(EDITIONS)("%s", (edition) => {
  const openConsole = useConsoles(edition);

  test("a show, from the set-up to the standings, fits and needs nothing from outside", async () => {
    const [origins, complaints] = [new Set(), []];
    const prepare = ({ context }) => {
      context.on("request", (request) => origins.add(new URL(request.url()).origin));
      context.on("console", (said) => said.type() === "error" && complaints.push(said.text()));
      // A browser with a screen grants this unasked.
      return context.grantPermissions(["screen-wake-lock"]);
    };
    const { host, desk, teacher } = await openConsole({ prepare });
    const [projector] = await Promise.all([
      desk.waitForEvent("popup"),
      button(desk, "Open the projector's window").click(),
    ]);
    await projector.setViewportSize({ width: 1280, height: 720 });
    await phase(projector, "lobby");
    for (const tab of await desk
      .getByRole("navigation", { name: "Console" })
      .getByRole("button")
      .all())
      await tab.click();

    const seats = LONG_NAMES.map((name) => ({ name }));
    await quickGame(teacher, { seats, settings: { diskCount: 1 } });
    await phase(projector, "ready");
    await projector.keyboard.press("a");
    await seen(projector, "[role=alert]").toContain("To type, click the console");
    const race = await turnDisk(desk);
    await buzz(desk, 5);
    await typeClaim(desk, ends(linesFor(race)[0]));
    await seen(projector, ".banner [role=status]").toContain(`Disk to ${LONG_NAMES[5]}!`);
    await button(desk, "Final standings").dblclick({ delay: 150 });
    await phase(projector, "over");

    expect((await texts(projector, ".podium .name")).toSorted()).toEqual(LONG_NAMES.toSorted());
    await expect.poll(() => projector.locator(".stage").evaluate(strayText)).toEqual([]);
    expect([[...origins], complaints]).toEqual([[new URL(host.projectorUrl).origin], []]);
  });

  test("the podium rises under confetti, unless less motion is asked for", async () => {
    const { host, laptop, teacher } = await openConsole();
    const projector = await laptop.open(host.projectorUrl);
    const game = await quickGame(teacher, {
      seats: [{ rival: { paceSeconds: 1, slipRate: 0 } }, {}],
    });
    await teacher.request("tribulation.turn", { game });
    await teacher.until(({ tribulation }) => tribulation.seats[0].score === 1);
    await teacher.request("game.end", { game });
    await phase(projector, "over");

    const animations = () =>
      projector
        .locator(".stage *")
        .evaluateAll((all) => [
          ...new Set(all.map((part) => getComputedStyle(part).animationName)),
        ]);
    expect(await animations()).toEqual(["none"]);
    await projector.emulateMedia({ reducedMotion: "no-preference" });
    expect(await animations()).toEqual(["none", "rise", "fall"]);
  });
});
