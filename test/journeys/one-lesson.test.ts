// A team keeps its buzzer, lamp, colour and points from one game to the next.
import { expect, test } from "vitest";
import { seatColour } from "../../display/ui/seats.ts";
import { buzzerLesson, goTo, start } from "../support/console.ts";
import { button, ends, linesFor, liveRace, phase, scores, seen } from "../support/pages.ts";
import { texts, typeClaim, useConsoles } from "../support/pages.ts";
import { openRoom } from "../support/room.ts";
import { runningHost } from "../support/show.ts";
import { startLesson } from "../support/start.ts";
import { arduinoForTest } from "../support/wired-kit.ts";

const openConsole = useConsoles();
const TEAMS = ["Owls", "Foxes", "Otters", "Hawks"];
const [OWLS, FOXES, OTTERS, HAWKS] = TEAMS.keys();
const PUPILS = ["Ada", "Ben", "Cy", "Dev", "Eve", "Fay", "Gia", "Hugo"];
const REVEAL = 6;

async function addClass(teacher, count = 0) {
  const { classId } = await teacher.request("class.add", { name: "5B", names: PUPILS });
  if (count) await teacher.request("class.makeTeams", { classId, count });
  return teacher.until(({ school, today }) => today.classId === classId && school.classes[0]);
}

const isLive = ({ boards }) => boards?.connected[0].state === "live";

test("three rounds and a match, with a team absent and a kill: every input stays with its team", async () => {
  const uno = await arduinoForTest();
  const first = await openConsole({ arduino: uno });
  const { desk, laptop, newLaptop } = first;
  let { host, teacher } = first;
  const { id: classId, teams, pupils } = await addClass(teacher, 4);
  async function markFoxes(absent) {
    for (const pupilId of teams[FOXES].pupils) {
      await teacher.request("pupil.absent", { classId, pupilId, absent });
    }
  }
  await markFoxes(true);
  await teacher.request("lesson.set", {
    classId,
    lesson: { settings: { countdownSeconds: 0, claimSeconds: null } },
  });
  await teacher.until(isLive);

  const { url } = await openRoom(teacher);
  const tablet = await (await newLaptop({ width: 768, height: 1024 }, true)).open(url);
  const otter = pupils.find(({ id }) => teams[OTTERS].pupils.includes(id));
  await button(tablet, otter.name).tap();
  const projector = await laptop.open(host.projectorUrl);
  await desk.bringToFront();

  const INPUTS = {
    button: (team) => uno.tap(team),
    key: (team) => desk.keyboard.press("qpzm"[team]),
    tablet: () => tablet.locator("big-buzzer button").tap(),
  };
  const lamps = () =>
    expect.poll(() => [...uno.leds.lamps.keys()].filter((at) => uno.leds.lamps[at]));

  /** `idle` is a team that is not playing: its button and key come first, and do nothing. */
  async function win(team, input, idle) {
    await phase(desk, "ready");
    await uno.tap(REVEAL);
    const race = await liveRace(desk);
    await INPUTS.button(idle);
    await INPUTS.key(idle);
    await desk.waitForTimeout(300);
    expect(teacher.parts.tribulation.phase.name).toBe("race");
    await INPUTS[input](team);
    await phase(projector, "claim");
    await seen(projector, ".banner .title").toBe(TEAMS[team]);
    const lit = projector.locator(".scores .lit .mark path");
    expect(await lit.getAttribute("fill")).toBe(seatColour(team));
    expect(await projector.locator(".banner").getAttribute("style")).toContain(seatColour(team));
    await lamps().toEqual([team]);
    await phase(desk, "claim");
    await typeClaim(desk, ends(linesFor(race)[0]));
    await phase(desk, "ready");
  }
  async function endRound() {
    await button(desk, "End…").click();
    await button(desk, "End now").click();
    await phase(desk, "over");
  }

  await buzzerLesson(desk);
  await start(desk);
  await seen(projector, ".scores .name").toBe("Owls | Otters | Hawks");
  await win(OTTERS, "button", FOXES);
  await win(HAWKS, "key", FOXES);
  await win(OTTERS, "tablet", FOXES);
  await scores(projector).toEqual([0, 2, 1]);
  await endRound();

  await button(desk, "Another round").click();
  await phase(projector, "ready");
  await scores(projector).toEqual([0, 2, 1]);
  await win(HAWKS, "button", FOXES);
  await win(OTTERS, "key", FOXES);
  await scores(projector).toEqual([0, 3, 2]);
  await endRound();

  await host.stop("SIGKILL");
  host = await runningHost({ dataDir: host.dataDir, port: host.port, board: uno.path });
  teacher = await host.connect();
  await teacher.until(
    (parts) => isLive(parts) && parts.room?.players && parts.lessons && parts.room.players[0]?.link,
  );
  expect(teacher.parts.lessons).toMatchObject([{ round: 1, finished: true }]);
  await expect.poll(() => texts(desk, "console-alerts .alarm")).toEqual([]);

  await button(desk, "Another round").click();
  await phase(projector, "ready");
  await win(OWLS, "button", FOXES);
  await win(OTTERS, "tablet", FOXES);
  await win(HAWKS, "key", FOXES);
  await scores(projector).toEqual([1, 4, 3]);
  await endRound();
  await seen(projector, ".banner .title").toBe("Otters");
  const { rounds, scoreboard } = await teacher.until(
    ({ lessons }) => lessons[0].finished && lessons[0],
  );
  expect(rounds).toEqual(["buzzer", "buzzer", "buzzer"]);
  expect(scoreboard).toEqual([
    { team: OTTERS, name: "Otters", points: 4 },
    { team: HAWKS, name: "Hawks", points: 3 },
    { team: OWLS, name: "Owls", points: 1 },
  ]);

  await markFoxes(false);
  const league = {
    classId,
    name: "League",
    format: "league",
    game: "tribulation",
    entrants: "teams",
  };
  const { competitionId } = await teacher.request("league.create", league);
  const { fixtureId } = (await teacher.request("league.get", { competitionId })).rounds
    .flatMap(({ matches }) => matches)
    .find(({ sides }) => sides.every(({ name }) => ["Foxes", "Otters"].includes(name)));
  await teacher.request("lesson.start", {
    classId,
    rounds: [{ activity: "match", fixtureIds: [fixtureId] }],
  });
  await phase(projector, "ready");
  await win(FOXES, "key", OWLS);
  await win(FOXES, "button", HAWKS);
  await win(OTTERS, "key", OWLS);
  await win(OTTERS, "button", HAWKS);
  await win(OTTERS, "tablet", OWLS);
  await endRound();
  const { table } = await teacher.request("league.get", { competitionId });
  expect(table[0]).toMatchObject({ name: "Otters", points: 3 });
  const { lessons } = await teacher.request("lesson.earlier", { classId });
  expect(lessons.map((lesson) => lesson.rounds)).toEqual([rounds]);
}, 240_000);

test.each([true, false])(
  "a class's first buzzer game shows its teams first (mirrored: %s)",
  async (mirrored) => {
    const { host, laptop, desk, teacher } = await openConsole({ mirrored });
    await addClass(teacher);
    const screen = mirrored ? desk : await laptop.open(host.projectorUrl);
    await buzzerLesson(desk);
    await start(desk);

    await expect
      .poll(async () => (await texts(screen, "standings-screen .team bdi")).sort())
      .toEqual([...TEAMS, ...PUPILS].sort());

    await button(desk, "Project this game").waitFor();
    await desk.keyboard.press("PageDown");
    await phase(screen, "ready");
    await teacher.request("school.project", {
      projection: { classId: teacher.parts.today.classId },
    });
    await screen.locator("standings-screen").waitFor();
    await teacher.request("tribulation.turn", { game: teacher.parts.featured.id });
    await phase(screen, "race");
  },
);

test("the guided pass asks for the class's own teams, by their names, and no others", async () => {
  const { desk, teacher } = await openConsole();
  const { id: classId } = await addClass(teacher, 3);
  await teacher.request("class.renameTeam", { classId, team: 1, name: "Wolves" });
  await goTo(desk, "Buzzers");
  await seen(desk, "buzzer-check li h3").toBe("Owls | Wolves | Otters | Reveal");
  await button(desk, "Give every team its buzzer").click();
  for (const [team, key] of [
    ["Owls", "a"],
    ["Wolves", "s"],
    ["Otters", "d"],
  ]) {
    await seen(desk, "buzzer-check .prompt").toContain(team);
    await desk.keyboard.press(key);
  }
  await teacher.until(({ buzzers }) => buzzers.check.offeredTo === "reveal");
});

test("the teams that have no button are shown, ready to be given one", async () => {
  const { desk, teacher } = await openConsole();
  await teacher.request("lesson.set", {
    classId: null,
    lesson: { activity: "buzzer", teamCount: 8 },
  });
  await desk.getByRole("button", { name: "2 teams have no button" }).click();
  await seen(desk, "buzzer-check li h3").toMatch(/Orange \| Pink \| Teal \| Reveal$/);
  await seen(desk, "buzzer-check p[role=status]").toContain("Pink");
  await desk.keyboard.press("j");
  await desk
    .getByRole("listitem")
    .filter({ hasText: "Teal" })
    .getByRole("button", { name: /^Give/ })
    .click();
  await seen(desk, "buzzer-check p[role=status]").toContain("Teal");
  await desk.keyboard.press("k");
  await teacher.until(({ buzzers }) => Object.values(buzzers.inputs).includes(7));
  expect(Object.values(teacher.parts.buzzers.inputs)).toContain(6);
});

test("Resume under Running now brings the game back, and the list names its class and maths", async () => {
  const { desk, teacher } = await openConsole({ mirrored: true });
  const { id: classId } = await addClass(teacher, 2);
  const { game } = await startLesson(teacher, "chart", { classId, settings: { focusTables: [7] } });
  await teacher.request("tribulation.turn", { game });
  await phase(desk, "chart");
  await desk.evaluate(() => (location.hash = "today"));
  await seen(desk, "lesson-list article").toMatch(/The 7 times table · Chart.*5B · Paused/);
  await button(desk.locator("lesson-list"), "Resume").click();
  await phase(desk, "chart");
  expect(teacher.parts.tribulation.paused).toBe(false);
});
