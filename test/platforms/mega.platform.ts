import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { beforeAll, expect, test } from "vitest";
import { judgeRace } from "../../host/rules/arbiter.ts";
import { range } from "../../host/rules/lists.ts";
import { seededRandom, shuffled } from "../../host/rules/random.ts";
import { tribulation } from "../support/cli.ts";
import { bounce } from "../support/contacts.ts";
import { rightClaim } from "../support/room.ts";
import { boardIs } from "../support/round.ts";
import { phaseIs, quickGame, raceIsLive, runningHost } from "../support/show.ts";
import { openKit } from "../support/wired-kit.ts";
import { cached } from "./programs.ts";
import { closure, startSimavr } from "./simavr.ts";

const TEAMS = range(0, 11);
const REVEAL = 12;
const RACES = 600;
const image = cached("portable-mega.hex");

beforeAll(() => {
  execFileSync("bash", ["firmware/build.sh", "--portable", "mega:cpu=atmega2560", image]);
});

test("each of twelve teams wins a disk on a Mega, and its own lamp lights", async () => {
  const { path, make, lamps } = await startSimavr("mega", image);
  const teacher = await (await runningHost({ board: path })).connect();
  const { firmware, buttons } = await teacher.until(boardIs("live"));
  expect([firmware.kind, buttons.length]).toEqual(["portable", 13]);

  const settings = { tieWindowMs: 0, diskCount: 13 };
  const game = await quickGame(teacher, { settings, seats: TEAMS.map(() => ({})) });
  make(closure(REVEAL, 50_000, 60_000));
  for (const team of TEAMS) {
    await raceIsLive(teacher);
    const [rival, noisy] = [(team + 5) % 12, (team + 1) % 12];
    // On a busy computer the chip's clock slips, and the host places a press that follows another
    // within 600 ms by that clock alone. It could then seem to be a false start.
    const at = 650_000;
    make(
      closure(noisy, at - 5000, 200),
      closure(team, at, 60_000),
      closure(rival, at + 4000, 60_000),
    );
    expect((await teacher.until(phaseIs("claim"))).phase.seat).toBe(team);
    await expect.poll(lamps).toBe(1 << team);
    await teacher.request("tribulation.claim", { game, cells: rightClaim(teacher).cells });
    await teacher.request("tribulation.turn", { game });
  }
  expect(teacher.parts.tribulation.seats.map(({ score }) => score)).toEqual(TEAMS.map(() => 1));
});

test("doctor names a stuck button among the further ones, by its pin", async () => {
  const { path, make } = await startSimavr("mega", image);
  make("9 1 0");
  const { findings, buttons } = JSON.parse(
    (await tribulation("doctor", "--board", path, "--json")).stdout,
  );
  expect(buttons.map(({ pin }) => pin)).toEqual(range(22, 34).map((pin) => `D${pin}`));
  expect(findings[1].message).toMatch(/12 buzzers/);
  expect(findings.at(-1).message).toMatch(/D31 is stuck/);
});

test(
  "no bouncing race as wide as the declared precision goes wrong",
  { timeout: 300_000 },
  async () => {
    const { path, make } = await startSimavr("mega", image);
    const { kit, reaches } = openKit(path);
    const presses = [];
    kit.on("press", ({ button, ...time }) =>
      presses.push({ seat: button, source: "board", ...time }),
    );
    await reaches("live");
    const { precisionMs } = kit.view.firmware;
    const allDown = (seats, down) => seats.every((seat) => kit.view.buttons[seat].down === down);
    const until = async (check) => {
      while (!check()) await sleep(2);
    };
    await until(() => allDown(TEAMS, false));

    const random = seededRandom(7749);
    const gaps = [0.25, 1, 1.5, 2, precisionMs, precisionMs];
    const results = [];
    for (const n of range(1, RACES)) {
      const seats = shuffled(random, TEAMS).slice(0, 2);
      const gapMs = gaps[n % gaps.length];
      const moves = [];
      const setContact = (seat, closed, ms) =>
        moves.push(`${seat} ${+closed} ${Math.round(ms * 1000)}`);
      const lamps = TEAMS.map(() => (random() < 0.5 ? "on" : "off"));
      kit.lights.show({ digits: { show: "number", value: n % 50, blink: false }, lamps });
      const startMs = 6 * random();
      seats.forEach((seat, place) =>
        bounce({ setContact }, random, seat, true, startMs + place * gapMs),
      );
      make(...moves);
      await until(() => allDown(seats, true));
      make(...seats.map((seat) => `${seat} 0 0`));
      await until(() => allDown(seats, false));

      const [quicker, slower] = seats.map((seat) => presses.find((press) => press.seat === seat));
      const { first } = judgeRace(presses.splice(0), 0);
      const verdict = first.length > 1 ? "tied" : first[0] === seats[0] ? "right" : "wrong";
      results.push({ gapMs, verdict, errorMs: Math.abs(slower.at - quicker.at - gapMs) });
    }

    const errors = results.map(({ errorMs }) => errorMs).sort((a, b) => a - b);
    const tally = {};
    for (const { gapMs, verdict } of results) {
      const counts = (tally[`${gapMs} ms`] ??= { right: 0, tied: 0, wrong: 0 });
      counts[verdict]++;
    }
    console.log(
      { precisionMs, medianErrorMs: errors[RACES / 2], worstErrorMs: errors.at(-1) },
      tally,
    );
    expect(results.filter(({ verdict }) => verdict === "wrong")).toEqual([]);
    expect(tally[`${precisionMs} ms`].tied).toBe(0);
  },
);
