// A family at one touch screen. Nothing in a game is done but by real touches.
import { describe, expect, test } from "vitest";
import { TIMES } from "../../host/protocol/index.ts";
import { cellOn, fingersOn, middleOf } from "../support/fingers.ts";
import { button, cellNumber, EDITIONS, linesFor, phase, seen } from "../support/pages.ts";
import { tap } from "../support/touch.ts";
import { scores, texts, useConsoles, wrongLine } from "../support/pages.ts";

describe.each(EDITIONS)("%s", (edition) => {
  const openConsole = useConsoles(edition);

  test.each([
    [4, 1024, 768],
    [4, 768, 1024],
    [2, 375, 667],
  ])("%i players finish a game on a screen of %i×%i", async (count, width, height) => {
    const { desk, teacher } = await openConsole({
      viewport: { width, height },
      touch: true,
      mirrored: null,
    });
    // The widest tie window and no clock, so that a busy computer cannot change a ruling.
    await teacher.request("preferences.set", { ties: { tieWindowMs: 500, tieRule: "remove" } });
    const lesson = { playerCount: count, settings: { diskCount: 3, claimSeconds: null } };
    await teacher.request("lesson.set", { classId: null, lesson });
    await desk
      .locator("table-offer .player")
      .nth(count - 1)
      .waitFor();
    await tap(desk, "Play");
    await phase(desk, "ready");

    const last = count - 1;
    const pad = (seat) => desk.locator(`[data-seat="${seat}"]`);
    const places = await Promise.all([0, 1, last].map((seat) => middleOf(pad(seat))));
    const [red, blue, far] = places;
    const fingers = await fingersOn(desk);
    const hit = (id, place) => Promise.all([fingers.down(id, place, Date.now()), fingers.up(id)]);
    const statuses = new Set();
    teacher.listen(() => statuses.add(teacher.parts.tribulation?.seats[0].status));
    async function liveRace() {
      await phase(desk, "race");
      await desk.waitForTimeout(TIMES.falseStart + 20);
      const [disk] = await texts(desk, ".pad .disk");
      return { disk: Number(disk), grid: (await texts(desk, ".digit")).map(Number) };
    }
    const rightLine = (race) => linesFor(race)[0].map(cellNumber);

    // A false start, and then a swipe while the winner's other hand is still on the buzzer.
    await tap(desk, "Turn the disk");
    await teacher.until(({ tribulation }) => tribulation.phase.name === "countdown");
    await hit(0, red);
    const first = await liveRace();
    expect(statuses).toContain("locked");
    await fingers.down(0, far, Date.now());
    await seen(desk, ".pad.lit .told").toBe("Swipe it!");
    await hit(1, red);
    await fingers.swipe(2, rightLine(first));
    await seen(desk, ".pad.lit .told").toBe("Yours!");
    await fingers.up(0);

    // The next disk turns by itself, and two fingers land together.
    await liveRace();
    const at = Date.now();
    await Promise.all([fingers.down(0, red, at), fingers.down(1, blue, at + 5)]);
    await seen(desk, "[role=status] .title").toMatch(/^A tie!/);
    await Promise.all([fingers.up(0), fingers.up(1)]);

    // A wrong line, and then a right one beside a hand that rests on the grid.
    const third = await liveRace();
    await hit(0, red);
    const wrong = wrongLine(third).toUpperCase().match(/../g).map(cellNumber);
    await fingers.swipe(0, wrong);
    await seen(desk, '[data-seat="0"] .told').toBe("Sitting out");
    await liveRace();
    await hit(0, far);
    await phase(desk, "claim");
    await fingers.down(3, await cellOn(desk, 24));
    await fingers.swipe(0, rightLine(third));
    const final = Array.from({ length: count }, (_, seat) => (seat === last ? 2 : 0));
    await scores(desk).toEqual(final);
    await fingers.up(3);

    await seen(desk, ".winner").toBe(`1st ${count === 4 ? "Yellow" : "Blue"} 2`);
    await tap(desk, "Play again");
    await button(desk, "Turn the disk").waitFor();
    await scores(desk).toEqual(final.map(() => 0));
    expect((await texts(desk, ".digit")).map(Number)).not.toEqual(first.grid);
  });
});
