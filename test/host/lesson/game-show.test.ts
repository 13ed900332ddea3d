import { expect, test } from "vitest";
import { solve } from "../../../host/rules/tribulation/sums.ts";
import { classroom } from "../../support/classroom.ts";
import { memoryEngine } from "../../support/memory-engine.ts";
import { startShow } from "../../support/show-model.ts";

function quizmasterOn(engine) {
  const { teacher, clock, registry } = engine;
  const show = () => teacher.parts.gameShow;
  const disks = () => teacher.parts.tribulation;
  const act = (type, body = {}) => teacher.ask(type, { game: registry.featured.id, ...body });
  async function move(move, times = 1) {
    for (let time = 0; time < times; time++) {
      await clock.pass(600);
      await teacher.ask("quizmaster.move", { move });
    }
  }
  async function untilOpen() {
    while (registry.featured.state.phase.name === "countdown") await clock.pass(100);
    await clock.pass(300);
  }
  /** The next question or disk goes to that team, by her word. */
  async function win(...teams) {
    for (const team of teams) {
      await move("forward");
      await untilOpen();
      await teacher.ask("input.press", { team });
      await clock.pass(300);
      await move("forward");
    }
  }
  async function nextRound() {
    await act("game.end");
    await move("forward");
  }
  async function points() {
    await clock.pass(150);
    const { scoreboard } = teacher.parts.lessons[0];
    return scoreboard.toSorted((a, b) => a.team - b.team).map((one) => one.points);
  }
  const at = () => `${show().round} ${show().step}`;
  return { ...engine, show, disks, act, move, untilOpen, win, nextRound, points, at };
}

async function atFirstTitle(teams, rounds?) {
  const engine = await memoryEngine();
  const lesson = await startShow(engine.teacher, {
    teams,
    show: { rounds },
    dice: { products: "shown" },
  });
  await engine.teacher.ask("gameShow.skip", { lesson });
  return { ...quizmasterOn(engine), lesson };
}

test("each team is introduced, and only its own buzzer checks it", async () => {
  const room = await classroom();
  await startShow(room.teacher, { classId: room.classId, show: { name: " Hall final " } });
  const { show, move, teacher, clock, at, points } = quizmasterOn(room);
  expect(show()).toMatchObject({ title: "Hall final", meet: { team: null } });
  await move("forward");
  expect(show().meet.pupils).toHaveLength(3);
  await teacher.ask("input.press", { team: 1 });
  await clock.pass(5000);
  expect(show().meet).toMatchObject({ team: 0, pressed: 1, checked: [] });
  await teacher.ask("input.press", { team: 0 });
  await clock.pass(2100);
  expect(show().meet).toMatchObject({ team: 1, pressed: null, checked: [0] });
  await move("forward");
  expect(at()).toBe("0 title");
  expect(await points()).toEqual([0, 0]);
});

test("a team's tablet passes the buzzer check, and still buzzes two rounds later", async () => {
  const room = await classroom();
  const { teacher, clock, classId } = room;
  const lesson = await startShow(teacher, {
    classId,
    show: { rounds: ["questions", "whiteboards"] },
  });
  const { show, move, nextRound, untilOpen, disks } = quizmasterOn(room);
  const [pupil] = teacher.parts.school.classes[0].teams[0].pupils;
  const tablet = await room.join({ pupil });
  const press = ({ id: game, window }) =>
    tablet.ask("play.press", { game, window, at: clock.now() });
  await move("forward");
  await press(tablet.parts.questions);
  expect(show().meet.checked).toEqual([0]);
  await teacher.ask("gameShow.skip", { lesson });
  await nextRound();
  await nextRound();
  await move("forward");
  await untilOpen();
  await press(tablet.parts.tribulation);
  await clock.pass(500);
  expect(disks().phase).toMatchObject({ name: "claim", seat: 0 });
});

test("the standings say who overtook whom, and back goes through a round into the one before", async () => {
  const game = await atFirstTitle(3);
  const { win, nextRound, act, move, show, points, at, registry } = game;
  await win(0);
  await nextRound();
  await win(2);
  await act("game.end");
  expect(show().teams).toMatchObject([
    { points: 1, gained: 0, overtook: [] },
    { points: 0, gained: 0, overtook: [] },
    { points: 2, gained: 2, overtook: [0] },
  ]);
  const seen = [];
  for (let step = 0; step < 7; step++) {
    await move("back");
    seen.push(`${at()} ${(await points()).join("")}`);
  }
  expect(seen).toEqual([
    "1 play 102",
    "1 play 100",
    "1 play 100",
    "1 title 100",
    "0 standings 100",
    "0 play 100",
    "0 play 000",
  ]);
  await move("blank");
  await game.untilOpen();
  await game.teacher.ask("input.press", { team: 1 });
  await game.clock.pass(300);
  await move("forward");
  await nextRound();
  expect(game.disks().seats.map(({ score }) => score)).toEqual([0, 1, 0]);
  expect(await registry.store.ids()).toHaveLength(2);
});

test("a kill at any step comes back to that step, with the same scores", async () => {
  let game = await atFirstTitle(3, ["questions"]);
  const steps = [
    () => game.move("back", 2),
    () => game.move("forward", 2),
    () => game.win(1),
    () => game.act("game.end"),
    () => game.move("forward"),
    () => game.win(2, 2),
    () => game.act("game.end"),
    () => game.move("forward"),
  ];
  const seen = [];
  for (const step of steps) {
    await step();
    const { round, step: at, meet, results } = game.show();
    const points = await game.points();
    game.crash();
    game = quizmasterOn(await game.restart());
    expect(game.show()).toMatchObject({ round, step: at, meet, results });
    expect(await game.points()).toEqual(points);
    seen.push(game.at());
  }
  expect(seen.join()).toBe("0 meet,0 title,0 play,0 standings,1 title,1 play,1 results,1 results");
});

test("a disk whose clock runs out goes to the audience before any line is shown", async () => {
  const { move, untilOpen, clock, disks, act, points, show, registry } = await atFirstTitle(2, [
    "buzzer",
  ]);
  async function runOut() {
    await move("forward");
    await untilOpen();
    await clock.pass(disks().phase.timer.totalMs);
    expect(disks()).toMatchObject({
      show: { audienceHas: "turn" },
      phase: { result: { lines: [] } },
    });
  }
  await runOut();
  await move("forward");
  expect(disks().phase.result.lines).toHaveLength(1);
  await runOut();
  await act("tribulation.audience");
  expect(disks().show).toMatchObject({ audience: 1, audienceHas: "line" });
  await move("back");
  expect(disks().show).toMatchObject({ audience: 0, audienceHas: "turn" });
  const { grid, settings } = registry.featured.state.setup;
  await act("tribulation.check", {
    cells: solve(grid, settings, disks().phase.result.disk)[0].line,
  });
  await act("game.end");
  expect(show().audience).toBe(1);
  expect(await points()).toEqual([0, 0]);
});

test("the final is worth 2 to 6, and level leaders are parted before any place is told", async () => {
  const { win, move, act, show, disks, points, untilOpen, teacher, clock, at } = await atFirstTitle(
    4,
    [],
  );
  await win(0, 1, 2, 1);
  expect(disks().show.isDecider).toBe(false);
  await win(0);
  expect(await points()).toEqual([8, 8, 4, 0]);
  await move("forward");
  expect([at(), disks().phase.undecided]).toEqual(["0 play", true]);
  await act("tribulation.suddenDeath");
  await untilOpen();
  await teacher.ask("input.press", { team: 1 });
  await clock.pass(300);
  await move("forward", 2);
  const told = () => show().results.teams.map(({ team, place }) => [team, place]);
  expect(told()).toEqual([[3, null]]);
  await move("forward", 2);
  expect(told().join(" ")).toBe("0,2 2,3 3,");
  await move("forward", 3);
  expect(told().join(" ")).toBe("0,2 1,1 2,3 3,");
  expect(await points()).toEqual([8, 8, 4, 0]);
  expect(teacher.parts.lessons[0]).toMatchObject({ finished: true, rounds: ["show"] });
});

test.each([
  [
    [0, 0, 0, 0, 1],
    [1, null],
  ],
  [
    [0, 1, 1, 2, 2],
    [null, 2, 1],
  ],
])("nobody is named as last: %j", async (winners, places) => {
  const { win, move, show } = await atFirstTitle(places.length, []);
  await win(...winners);
  await move("forward", 4);
  expect(show().results.teams.map(({ place }) => place)).toEqual(places);
});

test("each team is praised for something that it did", async () => {
  const game = await atFirstTitle(6, ["questions", "whiteboards"]);
  const { win, move, act, untilOpen, nextRound, show, teacher, clock } = game;
  await win(0, 0, 1);
  await nextRound();
  await move("forward");
  await untilOpen();
  await move("forward");
  await act("tribulation.credit", { seat: 2 });
  await nextRound();
  await win(3);
  await move("forward");
  await untilOpen();
  await teacher.ask("input.press", { team: 4 });
  await clock.pass(300);
  await move("blank");
  await act("game.end");
  await move("forward", 3);
  expect(show().results.teams.map(({ praise }) => [praise.code, praise.values?.count])).toEqual([
    ["praise.most.questions", 2],
    ["praise.some.questions", 1],
    ["praise.some.lines", 1],
    ["praise.most.final", 2],
    ["praise.tried", undefined],
    ["praise.stayed", undefined],
  ]);
});

test("Chart and Battle Dice are rounds too, and Battle Dice only for two teams", async () => {
  const order = ["chart", "battle-dice"];
  expect((await atFirstTitle(3, order)).show().rounds).toEqual(["chart", "final"]);
  const { move, clock, at, act, registry, points } = await atFirstTitle(2, order);
  await move("forward");
  await clock.pass(10 * 60_000);
  expect(at()).toBe("0 standings");
  await move("forward", 2);
  // Each battle takes so long that the round's time is up before anyone is knocked out.
  while (!registry.featured.isOver) {
    await clock.pass(60_000);
    const { table } = registry.featured.state;
    const seat = [table.leader, 1 - table.leader].find((each) => !table.sides[each].attack);
    if (seat === undefined) await move("forward");
    else {
      const cards = table.sides[seat].hand.slice(0, 2);
      await act("dice.move", { move: { type: "play", seat, cards } });
    }
    await clock.pass(10);
  }
  expect([at(), registry.featured.state.table.endedEarly]).toEqual(["1 play", true]);
  const { seats } = registry.featured.outcome;
  await move("forward");
  expect(at()).toBe("1 standings");
  expect(await points()).toEqual(seats.map((_, seat) => (seats[1 - seat].place === 2 ? 4 : 0)));
  await move("forward");
  expect(at()).toBe("2 title");
});

test("rounds that she cuts short do not make the next one last for the whole show", async () => {
  const { nextRound, registry } = await atFirstTitle(4);
  await nextRound();
  await nextRound();
  const { mode, timeLimitMinutes } = registry.featured.state.setup.settings;
  expect([mode, Math.round(timeLimitMinutes)]).toEqual(["whiteboards", 9]);
});

test("a show is saved and repeated as any lesson is", async () => {
  const { teacher, lesson } = await atFirstTitle(2, ["chart"]);
  await teacher.ask("lesson.close", { lesson });
  await teacher.ask("lesson.repeat", { classId: null, lesson });
  const plan = teacher.parts.plans.noClass;
  expect(plan).toMatchObject({ activity: "show", show: { rounds: ["chart"] } });
  await teacher.ask("lesson.save", { name: "Friday", plan });
  expect(teacher.parts.savedLessons[0].plan.show).toEqual(plan.show);
});
