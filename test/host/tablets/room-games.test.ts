import { expect, test } from "vitest";
import { range } from "../../../host/rules/lists.ts";
import { MIXED } from "../../support/brute-force.ts";
import { raceOn, rightClaim } from "../../support/room.ts";
import { startLesson } from "../../support/start.ts";
import { stillRoom } from "../../support/still-room.ts";

const plan = { grid: MIXED, settings: { countdownSeconds: 0 } };
const own = ({ parts: { tribulation: view } }) => view.seats.find(({ seat }) => seat === view.you);

async function classOf(size) {
  const room = await stillRoom();
  const devices = [];
  for (const n of range(1, size)) devices.push(await room.join({ name: `Pupil ${n}` }));
  return { ...room, devices };
}

async function hunt(size) {
  const room = await classOf(size);
  const { game } = await startLesson(room.teacher, "everyone", plan);
  const turn = async () => {
    await room.teacher.ask("tribulation.turn", { game });
    await room.clock.pass(200);
  };
  await turn();
  return { ...room, game, turn };
}

test("Everyone plays: 3 for the first, 1 for the rest, once each, and 5 s for a miss", async () => {
  const { devices, clock, projector } = await hunt(6);
  const [first, second, slip] = devices;
  await first.ask("play.claim", rightClaim(first, 0));
  await second.ask("play.claim", rightClaim(second, 1));
  await expect(first.ask("play.claim", rightClaim(first, 1))).rejects.toThrow(/already scored/);
  const right = rightClaim(slip, 1);
  const sum = right.sum.replace(/[+−]/, (sign) => (sign === "+" ? "−" : "+"));
  await slip.ask("play.claim", { ...right, sum });
  await clock.pass(4900);
  await expect(slip.ask("play.claim", right)).rejects.toMatchObject({ reason: "locked" });
  await clock.pass(200);
  expect(own(slip).status).toBe("in");
  await slip.ask("play.claim", right);

  await clock.pass(30_000);
  expect(devices.map((device) => own(device).score)).toEqual([3, 1, 1, 0, 0, 0]);
  expect(projector.parts.tribulation.phase.result.lines).toMatchObject([
    { cells: right.cells, finders: 2 },
    { finders: 1 },
  ]);
});

test("the bottom of the table is never sent to the projector or to a classmate", async () => {
  const { devices, clock, projector, teacher, game } = await hunt(6);
  for (const device of devices.slice(0, 5)) await device.ask("play.claim", rightClaim(device));
  await teacher.ask("game.end", { game });
  await clock.pass(200);
  const named = ({ link }) => new Set(link.heard.join().match(/Pupil \d/g));
  expect(named(projector)).toEqual(new Set(["Pupil 1"]));
  // Four are level on 1, and there is room for only two of them.
  expect(projector.parts.tribulation.seats.map(({ name }) => name)).toEqual(["Pupil 1"]);
  expect(teacher.parts.tribulationNotes.seats.map(({ score }) => score)).toEqual([
    3, 1, 1, 1, 1, 0,
  ]);
  expect(named(devices[0])).toEqual(new Set(["Pupil 1"]));
});

test("a child who arrives at the fifth disk of Everyone plays scores, and disturbs nobody", async () => {
  const { devices, teacher, game, turn, join, clock } = await hunt(2);
  for (let disk = 2; disk <= 5; disk++) {
    await teacher.ask("tribulation.pass", { game });
    await turn();
  }
  const told = devices[0].received.length;
  const late = await join({ name: "Cy" });
  await late.ask("play.claim", rightClaim(late));
  await clock.pass(200);
  expect([own(late).name, own(late).score, late.parts.tribulation.disksLeft]).toEqual([
    "Cy",
    3,
    45,
  ]);
  expect(devices[0].received).toHaveLength(told);

  await teacher.ask("room.rename", { player: 1, name: "Ada" });
  expect(own(devices[0]).name).toBe("Ada");
});

test("thirty children play five separate games, and the console lists them all", async () => {
  const { devices, teacher, clock } = await classOf(30);
  const { games } = await startLesson(teacher, "tables", { ...plan, tableSize: 6 });
  await clock.pass(1000);
  expect(devices.map((device) => raceOn(device).game)).toEqual(
    games.flatMap((game) => Array(6).fill(game)),
  );
  const winner = devices[8];
  await winner.ask("play.press", { ...raceOn(winner), at: winner.ownTime() });
  await clock.pass(200);
  await winner.ask("play.claim", rightClaim(winner));
  await clock.pass(200);
  const listed = teacher.parts.games.running;
  expect(listed.map(({ title, leaders }) => `${title}: ${leaders[0].score}`)).toEqual(
    [0, 1, 0, 0, 0].map((score, table) => `Table ${table + 1}: ${score}`),
  );
  await clock.pass(5100);
  expect([0, 8].map((n) => devices[n].parts.tribulation.disksLeft)).toEqual([49, 48]);
});

test("a latecomer joins the smallest table, and tables that are left are paused", async () => {
  const { teacher, join, clock } = await classOf(5);
  const { games } = await startLesson(teacher, "tables", { ...plan, tableSize: 3 });
  const late = await join({ name: "Cy" });
  expect(late.parts.player.place).toMatchObject({ game: games[1], seat: 2 });

  const { game } = await startLesson(teacher, "everyone", plan);
  await clock.pass(200);
  expect(teacher.parts.games.running.map(({ paused }) => paused)).toEqual([true, true, false]);
  expect([raceOn(late).game, late.parts.tribulation.seatCount]).toEqual([game, 6]);
});
