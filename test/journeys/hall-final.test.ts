// The usual 20-minute show for eight teams on two simulated Unos, run by clicker on a mirrored screen.
import { expect, test } from "vitest";
import { range } from "../../host/rules/lists.ts";
import { fastClock, SKIP_MS, SKIPPABLE } from "../support/fast-clock.ts";
import { button, ends, linesFor, liveRace, phase, scores, seen, texts } from "../support/pages.ts";
import { typeClaim, useConsoles, wrongLine } from "../support/pages.ts";
import { runningHost } from "../support/show.ts";
import { canPretendUsb, pretendUsb, USB } from "../support/usb.ts";
import { arduinoForTest } from "../support/wired-kit.ts";

const openConsole = useConsoles("node");
const TEAMS = range(0, 7);
const KEYS = { forward: "PageDown", back: "PageUp", blank: "." };
const bothLive = ({ boards }) =>
  boards?.connected.filter(({ state, number }) => state === "live" && number !== null).length === 2;

test.runIf(canPretendUsb)(
  "a hall final, from Today to the winner",
  async () => {
    const unos = [await arduinoForTest(), await arduinoForTest({ seed: 2 })];
    const usb = pretendUsb(...unos.map(({ path }, at) => [path, USB.uno, `UNO${at}`]));
    const through = [...usb.through, ...SKIPPABLE.through];
    const options = { through, board: unos[0].path, args: ["--board", unos[1].path] };
    let { host, desk, teacher } = await openConsole({ ...options, mirrored: true });
    let skipUntil = await fastClock(host, desk, teacher);
    const names = range(1, 32).map((number) => `Pupil ${number}`);
    const { classId } = await teacher.request("class.add", { name: "5B", names });
    await teacher.request("class.makeTeams", { classId, count: 8 });
    await teacher.until(bothLive);

    const expected = TEAMS.map(() => 0);
    const lamps = () => expect.poll(() => TEAMS.filter((at) => unos[+(at > 5)].leds.lamps[at % 6]));
    const press = (team) => unos[+(team > 5)].tap(team % 6);
    const view = () => teacher.parts.questions ?? teacher.parts.tribulation;

    /** No time would ever be up in a game that has paused itself. */
    const skip = (isDone) =>
      skipUntil(() => {
        expect(teacher.parts.notice).toBeNull();
        return isDone();
      });

    /** A page learns the host's time only with a new view, so the skips are counted. */
    function useUpRound() {
      let skips = (view().timeLimit.endsAt - teacher.hostNow()) / SKIP_MS + 2;
      return skip(() => skips-- < 0);
    }

    /** The scores on the screen, whether it has the teams in their order or the standings. */
    async function checkScores() {
      const { step } = teacher.parts.gameShow;
      if (step === "play") await scores(desk).toEqual(expected);
      if (step === "standings") {
        const scoreOf = async (team) => Number(await texts(desk, `[data-team="${team}"] .score`));
        await expect.poll(() => Promise.all(TEAMS.map(scoreOf))).toEqual(expected);
      }
      const board = () => teacher.parts.lessons[0].scoreboard.toSorted((a, b) => a.team - b.team);
      await expect.poll(() => board().map(({ points }) => points)).toEqual(expected);
    }

    /** Clicks once the move has that label, and waits until it has been taken. */
    async function click(move, code, change = {}) {
      const offered = ({ quizmaster }) => quizmaster[move]?.ready && quizmaster[move].label.code;
      await expect.poll(() => offered(teacher.parts)).toBe(code);
      const { occasion } = teacher.parts.quizmaster;
      await desk.keyboard.press(KEYS[move]);
      await teacher.until(({ quizmaster }) => quizmaster.occasion !== occasion);
      for (const [team, points] of Object.entries(change)) expected[team] += points;
      await checkScores();
    }
    const forward = (code, change?) => click("forward", code, change);

    async function buzz(team) {
      const race = await liveRace(desk);
      await press(team);
      await desk.locator(`[data-phase="claim"] [data-seat="${team}"].lit`).waitFor();
      await lamps().toEqual([team]);
      return race;
    }
    async function win(team, points) {
      await buzz(team);
      await forward("playing.right", { [team]: points });
    }
    async function winByLine(team) {
      await typeClaim(desk, ends(linesFor(await buzz(team))[0]));
      expected[team] += 2;
      await checkScores();
    }
    async function openRound(name, by = "show.forward.round") {
      await forward(by);
      await seen(desk, ".marquee .name").toBe(name);
      await forward("show.forward.begin");
    }

    // Three taps and the title card's click are all that there is besides the introductions.
    for (const name of ["Change", "Game show", "Start"]) await button(desk, name).click();
    await phase(desk, "meet");
    await forward("show.forward.meet");
    for (const team of TEAMS) {
      await teacher.until(({ gameShow }) => gameShow.meet.team === team);
      await expect.poll(() => Number(unos[1].leds.digits)).toBe(team + 1);
      await press(team);
    }
    await phase(desk, "title");
    await seen(desk, ".marquee .name").toBe("Quick-fire");
    await forward("show.forward.begin");
    expect(teacher.parts.questions.number).toBe(1);

    await win(0, 1);
    await forward("playing.ask");
    await buzz(6);
    await click("blank", "playing.wrong");
    await win(7, 1);
    await forward("playing.ask");
    await buzz(1);
    await useUpRound();
    await forward("playing.right", { 1: 1 });
    await forward("show.forward.standings");
    await phase(desk, "standings");

    // A disk into the next round, she learns that the last answer was wrong.
    await openRound("The grid");
    await winByLine(2);
    await click("back", "playing.undo", { 2: -2 });
    await click("back", "playing.undo");
    await click("back", "playing.undo");
    await phase(desk, "title");
    await click("back", "show.back");
    await phase(desk, "standings");
    await click("back", "show.back");
    await click("back", "playing.undo", { 1: -1 });
    await click("blank", "playing.wrong");
    await win(3, 1);
    await forward("show.forward.standings");

    await openRound("The grid");
    const race = await buzz(2);
    await typeClaim(desk, wrongLine(race));
    await seen(desk, ".banner").toContain(`do not make ${race.disk}`);
    await winByLine(4);
    await forward("playing.turn");
    await liveRace(desk);
    await unos[0].race([
      [1, 0],
      [5, 10],
    ]);
    await seen(desk, ".banner").toContain("A tie!");
    await forward("playing.turn");
    await skip(() => view().show.audienceHas === "turn");
    await seen(desk, ".banner").toContain("Over to the audience!");
    await button(desk, "Audience").click();
    await seen(desk, ".banner").toContain("One for the audience! That makes 1");

    await host.stop("SIGKILL");
    host = await runningHost({ ...options, dataDir: host.dataDir, port: host.port });
    teacher = await host.connect();
    await teacher.until(bothLive);
    await phase(desk, "paused");
    skipUntil = await fastClock(host, desk, teacher);
    await forward("playing.resume");
    await forward("playing.turn");
    await buzz(7);
    await useUpRound();
    await forward("playing.right", { 7: 2 });
    await forward("show.forward.standings");
    await seen(desk, '[data-team="4"] .overtook').toMatch(/past \w+ and \w+/);

    await openRound("All play");
    await skip(() => view().phase.name === "show");
    await useUpRound();
    for (const team of [0, 6]) {
      await desk.locator(`[data-seat="${team}"] .tap`).click();
      expected[team] += 2;
      await checkScores();
    }
    await button(desk, "Audience").click();
    await forward("playing.turn-line");
    await forward("show.forward.standings");
    await seen(desk, ".audience").toBe("The audience has made 2 disks");

    await openRound("The final", "show.forward.final");
    for (const [disk, team] of [0, 7, 4, 7, 0].entries()) {
      if (disk > 0) await forward("playing.turn");
      expect(await desk.locator(".stage.decider").count()).toBe(+(disk === 4));
      await win(team, disk + 2);
    }
    expect(expected).toEqual([11, 0, 0, 1, 6, 0, 2, 11]);
    await forward("show.forward.results");
    await seen(desk, ".banner").toContain("Level at the top!");
    await button(desk, "Sudden death").click();
    await win(7, 0);
    await forward("show.forward.results");

    const teamsIn = (list) =>
      expect.poll(() =>
        desk
          .locator(`${list} [data-team]`)
          .evaluateAll((all) => all.map((one) => +one.dataset.team)),
      );
    await teamsIn(".praised").toEqual([1, 2, 3, 5, 6]);
    for (const [place, podium] of new Map([
      [3, [4]],
      [2, [0, 4]],
      [1, [0, 7, 4]],
    ])) {
      await forward(`show.forward.place.${place}`);
      await teamsIn(".podium").toEqual(podium);
      await expect.poll(() => Number(unos[0].leds.digits)).toBe(place);
    }
    await seen(desk, ".headline").toBe("Our champions: Badgers!");
  },
  400_000,
);
