import { describe, expect, test } from "vitest";
import { seriousFaults } from "../support/axe.ts";
import { button, EDITIONS, phase, seen, setUp, useConsoles } from "../support/pages.ts";
import { tap } from "../support/touch.ts";

describe.each(EDITIONS)("%s", (edition) => {
  const openConsole = useConsoles(edition);
  const firstVisit = () =>
    openConsole({ viewport: { width: 1024, height: 768 }, touch: true, mirrored: null });

  test("from a first visit, four players have their first disk in three taps", async () => {
    const { desk } = await firstVisit();
    for (const name of ["4 players", "Play", "Turn the disk"]) await tap(desk, name);
    await phase(desk, "race");
    await seen(desk, ".pad .disk").toMatch(/^(\d+)( \| \1){3}$/);
    await seen(desk, ".pad .player").toBe("Red | Blue | Green | Yellow");
    expect(await seriousFaults(desk, "the table")).toEqual([]);
  });

  test("names and a head start are kept for next time", async () => {
    const { desk, teacher } = await firstVisit();
    await button(desk, "Names…").tap();
    await desk.getByLabel("Name of player 1").fill("Gran");
    await setUp(desk.locator("lesson-players"), "Handicaps", { "Seconds to wait": 60 });
    await teacher.until(({ plans }) => plans.noClass.players[0]?.handicap.waitSeconds === 60);
    await desk.reload();
    for (const name of ["Start", "Turn the disk"]) await tap(desk, name);
    await seen(desk, ".pad .player").toBe("Gran | Blue");
    await phase(desk, "race");
    await desk.locator('[data-seat="0"][data-status="waiting"] [role=timer]').waitFor();
    await seen(desk, ".pad.live .player").toBe("Blue");
  });
});
