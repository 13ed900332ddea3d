// Whole lessons at a whiteboard that mirrors the laptop, with a restart half-way through each.
import { describe, expect, test } from "vitest";
import { bruteForce } from "../support/brute-force.ts";
import { fastClock, settled, SKIP_MS, SKIPPABLE } from "../support/fast-clock.ts";
import { cellNumber, EDITIONS, phase, scores, seen } from "../support/pages.ts";
import { texts, useConsoles } from "../support/pages.ts";
import { runningHost } from "../support/show.ts";
import { swipe, tap } from "../support/touch.ts";

const NAMES = Array.from({ length: 30 }, (_, at) => `Child ${at + 1}`);

describe.each(EDITIONS)("%s", (edition) => {
  const openConsole = useConsoles(edition);

  /** Today, with a class of 30 whose next lesson is ten minutes of `lesson`. */
  async function classroom(lesson, settings = {}) {
    const viewport = { width: 1920, height: 1080 };
    const options = { ...SKIPPABLE, seed: 7 };
    let { host, desk, teacher } = await openConsole({
      ...options,
      viewport,
      touch: true,
      mirrored: null,
    });
    const { classId } = await teacher.request("class.add", { name: "5B", names: NAMES });
    await teacher.request("lesson.set", {
      classId,
      lesson: { ...lesson, settings: { timeLimitMinutes: 10, ...settings } },
    });
    await desk.getByText("30 here").waitFor();
    let skipUntil = await fastClock(host, desk, teacher);
    const view = () => teacher.parts.tribulation;
    let minutes = 0;
    const listen = () =>
      teacher.listen(({ at, name, value }) => {
        const limit = name === "tribulation" && !value?.paused && value?.timeLimit;
        if (limit) minutes = (at - limit.endsAt + limit.totalMs) / 60_000;
      });
    listen();
    return {
      desk,
      view,
      moves: () => teacher.parts.quizmaster,
      /** Of the lesson, as of its latest step. */
      minutes: () => minutes,
      until: (holds) => teacher.until(() => view() && holds(view())),
      async skipTo(name) {
        await skipUntil(() => [name, "over"].includes(view().phase.name));
        return view().phase.name === name;
      },
      async skipHalfWay() {
        let skips = 0;
        await skipUntil(() => skips++ * SKIP_MS > 5 * 60_000);
      },
      lines(disk = view().disk) {
        const lines = bruteForce(view().grid, {}, {})[disk - 1];
        return lines.map((line) => line.split(" ").map(cellNumber));
      },
      /** As a power cut would. The lesson must come back paused. */
      async restart() {
        if (edition === "node") {
          await host.stop("SIGKILL");
          host = await runningHost({ ...options, dataDir: host.dataDir, port: host.port });
        } else await desk.reload();
        await phase(desk, "paused");
        teacher.close();
        teacher = await host.connect();
        await teacher.until(({ tribulation }) => tribulation?.paused);
        listen();
        skipUntil = await fastClock(host, desk, teacher);
      },
    };
  }

  /** A class's first game in teams begins by showing who is in which. */
  async function startInTeams(desk) {
    await tap(desk, "Start");
    await seen(desk, "standings-screen .team > .side").toMatch(/^Owls \| Foxes \| /);
    await tap(desk, "Project this game");
  }

  test("Whiteboards by touch alone, from Start to the recap", async () => {
    const room = await classroom({ inTeams: true }, { huntSeconds: 120 });
    const { desk } = room;
    await startInTeams(desk);
    await tap(desk, "Turn the disk");
    const explainers = [];
    for (let disks = 1; ; disks++) {
      await room.until(({ phase }) => phase.name !== "show" && phase.name !== "ready");
      await room.skipTo("show");
      await tap(desk, "Pick a child");
      explainers.push(await room.until(({ phase }) => phase.explainer));
      await seen(desk, ".banner .title").toBe(explainers.at(-1));
      const lines = room.lines();
      for (const [at, line] of lines.slice(0, 2).entries()) {
        await swipe(desk, line);
        await seen(desk, ".found-count").toContain(`Found ${at + 1} of ${lines.length}`);
      }
      await desk.locator('[data-seat="2"] button').tap();
      await scores(desk).toEqual([0, 0, disks, 0]);
      if (disks === 3) {
        const before = await texts(desk, ".found .chip");
        await room.restart();
        await tap(desk, "Resume");
        await expect.poll(() => texts(desk, ".found .chip")).toEqual(before);
      }
      await tap(desk, "Turn a line");
      await desk.locator(".chip.turned").waitFor();
      if (room.view().phase.isLast) break;
      await tap(desk, "Next disk");
    }
    await tap(desk, "What we found");
    await seen(desk, ".banner .title").toBe("We found 10 lines for 5 disks");
    await scores(desk).toEqual([0, 0, 5, 0]);
    expect(room.minutes()).toBeGreaterThanOrEqual(10);
    expect(new Set(explainers).size).toBe(5);
    await tap(desk, "Finish");
    await desk.getByText("Last time: 10 lines").waitFor();
  });

  test("Whiteboards by a clicker's forward and back alone", async () => {
    const room = await classroom({}, { huntSeconds: 120 });
    const { desk } = room;
    async function click(key) {
      const state = () => JSON.stringify([room.view()?.phase, room.view()?.paused]);
      const before = state();
      // A line is not turned by a press that comes straight after another.
      const counts = ({ forward }, { nextLabel }) =>
        forward?.ready && forward.label.code === nextLabel.code;
      if (room.view() && key === "PageDown") await room.until((view) => counts(room.moves(), view));
      const { occasion } = room.moves();
      await desk.keyboard.press(key);
      await room.until(() => state() !== before && room.moves().occasion !== occasion);
      await settled(desk);
    }
    await click("PageDown");
    await phase(desk, "ready");
    await click("PageDown");
    let disks = 0;
    while (await room.skipTo("show")) {
      await phase(desk, "show");
      await click("PageDown");
      await seen(desk, ".banner .title").toMatch(/^Child \d+$/);
      for (let line = 0; line < 3; line++) await click("PageDown");
      if (++disks === 3) {
        await room.restart();
        await click("PageDown");
        await click("PageUp");
        expect(await desk.locator(".found .chip").count()).toBe(2);
        await click("PageDown");
      }
      await click("PageDown");
    }
    await phase(desk, "recap");
    expect([disks, room.minutes() >= 10]).toEqual([5, true]);
    const sums = await texts(desk, ".recap li fitted-text");
    expect(sums).toEqual(
      Array(6).fill(expect.stringMatching(/^\d × \d = (\d+) \1 [+−] \d = \d+$/)),
    );
    await click("PageUp");
    await phase(desk, "show");
  });

  test("Chart by touch alone, until the clock ends it", async () => {
    const room = await classroom({ activity: "chart" });
    const { desk } = room;
    const disk = (value) => desk.locator(`button[data-disk="${value}"]`);
    const covered = () => seen(desk, ".spot.covered");
    await tap(desk, "Start");
    await tap(desk, "Start the clock");
    await room.until(({ phase }) => phase.name === "chart");
    await swipe(desk, room.lines(42)[0]);
    await seen(desk, ".banner .title").toBe("Which disk does it make?");
    await disk(42).tap();
    await covered().toBe("42");
    await room.skipHalfWay();
    await disk(7).tap();
    await swipe(desk, room.lines(7)[0]);
    await covered().toBe("7 | 42");

    await room.restart();
    await tap(desk, "Resume");
    await room.until(({ paused }) => !paused);
    expect(room.minutes()).toBeGreaterThan(4);
    await swipe(desk, room.lines(19)[0]);
    await disk(19).tap();
    await covered().toBe("7 | 19 | 42");
    await tap(desk, "Undo");
    await covered().toBe("7 | 42");
    await room.skipTo("over");
    await seen(desk, ".banner .title").toBe("We covered 2 of 50 disks");
  });

  test("a buzzer game with no buzzers, by touch alone", async () => {
    const room = await classroom({ activity: "buzzer" });
    const { desk } = room;
    const team = (seat) => desk.locator(`[data-seat="${seat}"] button`).tap();
    async function nextDisk() {
      await tap(desk, "Turn the disk");
      await room.until(({ phase }) => phase.name !== "ready");
      await room.skipTo("race");
      await phase(desk, "race");
    }
    await startInTeams(desk);
    await nextDisk();
    await team(1);
    const { speaker } = (await room.until((view) => view.phase.name === "claim" && view)).seats[1];
    await tap(desk, "Skip speaker");
    const next = await room.until(({ seats }) => seats[1].speaker !== speaker && seats[1].speaker);
    await seen(desk, ".banner .detail").toBe(`${next}, show your line`);
    await swipe(desk, room.lines()[0]);
    await scores(desk).toEqual([0, 1, 0, 0]);

    await room.restart();
    await tap(desk, "Resume");
    await nextDisk();
    const [first, second] = room.lines();
    await swipe(desk, first);
    await team(3);
    await scores(desk).toEqual([0, 1, 0, 1]);
    await swipe(desk, second);
    await seen(desk, ".banner .detail").toBe("That makes it too!");

    await team(0);
    await desk.getByRole("button", { name: /^Add a point/ }).tap();
    await scores(desk).toEqual([1, 1, 0, 1]);
    await tap(desk, "Play on");
    await tap(desk, "Undo");
    await scores(desk).toEqual([0, 1, 0, 1]);

    const bar = await desk
      .locator(".panel button")
      .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
    expect(bar.filter(({ top, height }) => height > 0 && (height < 72 || top < 950))).toEqual([]);
    await room.skipTo("over");
    await tap(desk, "Share the win");
    await tap(desk, "What we found");
    await seen(desk, ".banner .title").toBe("We found 3 lines for 2 disks");
  });
});
