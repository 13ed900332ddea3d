import { describe, expect, test } from "vitest";
import { lessonSchema, PLAIN_SEAT, REQUESTS } from "../../../host/protocol/index.ts";
import { passOf } from "../../../host/tablets/roster.ts";
import { deal } from "../../../host/rules/tribulation/generator.ts";
import { bruteForce, MIXED } from "../../support/brute-force.ts";
import { cellNumber } from "../../support/pages.ts";
import { raceOn, rightClaim } from "../../support/room.ts";
import { stillRoom } from "../../support/still-room.ts";
import { startLesson } from "../../support/start.ts";
import { entered, lessonTeam } from "../../../host/lesson/line-up.ts";

const DISKS = [32, 17, 41];
const SEED = 3_141_592_653;

/** Plays a whole game on set disks. Gives all that was sent to a rival's device and the projector. */
async function playThrough(mode, disks, seed) {
  const room = await stillRoom();
  const { teacher, clock, projector, registry } = room;
  const plan = lessonSchema.parse({
    settings: { mode, countdownSeconds: 1, claimSeconds: null, showMissed: true },
  });
  const setup = {
    ...deal(seed, MIXED, plan.settings, [PLAIN_SEAT, PLAIN_SEAT]),
    disks,
    startingSeat: 0,
  };
  const { lineUp, sides } = entered(
    { here: [], teams: [], guests: {} },
    ["Ada", "Bob"].map((name, team) =>
      mode === "buzzer" ? { team: lessonTeam(team, name), pupils: [] } : { guest: name },
    ),
  );
  const lesson = { format: 1, id: "set", classId: null, startedAt: "", title: "", lineUp, plan };
  const rounds = [{ activity: mode, worth: 1, games: [] }];
  const [started] = registry.start({ ...lesson, rounds }, 0, [
    { kind: "tribulation", setup, sides },
  ]);
  registry.feature(started);
  const game = started.id;
  const seated = (name, seat) =>
    room.join(mode === "buzzer" ? { place: { game, seat } } : { name });
  const [ada, bob] = [await seated("Ada", 0), await seated("Bob", 1)];
  const step = async (page, type, body = { game }) => {
    await page.ask(type, body);
    await clock.pass(1400);
  };
  const win = async () => {
    if (mode === "buzzer") await step(ada, "play.press", { ...raceOn(ada), at: ada.ownTime() });
    await step(ada, "play.claim", rightClaim(ada));
  };
  for (const _ of disks) {
    for (const type of ["tribulation.turn", "tribulation.answers", "game.pause", "game.resume"]) {
      await step(teacher, type);
    }
    await win();
    if (mode === "everyone") await step(teacher, "tribulation.pass");
  }
  await step(teacher, "tribulation.turn");
  expect(bob.parts.tribulation.phase.name).toBe("over");
  const sent = [bob, projector].map(({ link }) =>
    link.heard.map((text) => text.replaceAll(game, "GAME")),
  );
  return { ...room, ada, sent };
}

/** The messages up to a disk's reveal, less the times and the room's own address and code. */
function before(disk, texts) {
  const messages = texts.map((text) => JSON.parse(text));
  const reveal = messages.findIndex(({ value }) => value?.disk === disk);
  expect(reveal).toBeGreaterThan(0);
  const told = messages
    .slice(0, reveal)
    .filter((m) => m.type !== "ping" && m.name !== "invitation");
  return told.map((message) =>
    JSON.stringify(message, (key, value) => (/^(at|endsAt|runningSince)$/.test(key) ? 0 : value)),
  );
}

describe.each(["buzzer", "everyone"])("through a whole game in %s mode", (mode) => {
  test("no byte to a player or the projector holds a key, a pass or an answer", async () => {
    const { sent, key, ada } = await playThrough(mode, DISKS, SEED);
    const lines = bruteForce(MIXED, {});
    for (const texts of sent) {
      for (const secret of [key, String(SEED), ada.token, passOf(ada.token)]) {
        expect(texts.join()).not.toContain(secret);
      }
      // A result shows its own disk's lines. Nothing else may show any.
      const rest = texts.map((text) =>
        JSON.stringify(JSON.parse(text), (name, value) => {
          if (name === "result" && value) return undefined;
          // The blank that a child fills in is the same for every disk.
          if (value === "#×#±#") return undefined;
          return name === "grid" || name === "qr" ? undefined : value;
        }),
      );
      for (const line of DISKS.flatMap((disk) => lines[disk - 1])) {
        const cells = line.split(" ");
        expect(rest.join()).not.toContain(cells.map(cellNumber).join());
        expect(rest.join()).not.toContain(cells[0]);
      }
      expect(rest.join()).not.toContain("×");
      expect(texts.join()).toContain("×");
    }
  });

  test("what they are sent does not depend on the seed or on a disk still to come", async () => {
    const { sent } = await playThrough(mode, DISKS, SEED);
    for (const [next, disk] of DISKS.entries()) {
      const others = [...DISKS.slice(0, next), ...[26, 12, 38].slice(next)];
      const other = await playThrough(mode, others, next);
      for (const page of [0, 1]) {
        expect(before(others[next], other.sent[page])).toEqual(before(disk, sent[page]));
      }
    }
  });
});

test("no page or script that is served holds the key", async () => {
  const { origin, key } = await stillRoom();
  const get = async (path) => (await fetch(new URL(path, origin))).text();
  for (const path of ["/", "/play/", "/teacher/"]) {
    const page = await get(path);
    const assets = await Promise.all(page.match(/\/assets\/[^"]+/g).map(get));
    expect([page, ...assets].join()).not.toContain(key);
  }
});

test("every teacher's command is refused from a seated player and, but for keys, from the projector", async () => {
  const { join, teacher, projector, clock } = await stillRoom();
  const player = await join({ name: "Ada" });
  const { game } = await startLesson(teacher, "everyone", { grid: MIXED });
  const all = Object.keys(REQUESTS);
  const teachers = all.filter((type) => !/^play(er)?\./.test(type));
  expect(teachers).toEqual(expect.arrayContaining(["room.remove", "tribulation.answers"]));
  const ofKeyboard = ["input.press", "input.reveal", "input.hears", "quizmaster.move"];
  for (const [page, types] of [
    [player, teachers],
    [projector, all.filter((type) => !ofKeyboard.includes(type))],
  ]) {
    for (const type of types) {
      await expect(page.ask(type, { game }), type).rejects.toMatchObject({ reason: "not-allowed" });
      await clock.pass(50);
    }
  }
});

test.each(["backup", "restore", "report", "class-preview", "grid", "print"])(
  "/api/%s is refused without the key",
  async (route) => {
    const { origin } = await stillRoom();
    const response = await fetch(`${origin}/api/${route}`, { method: "POST" });
    expect(response.status).toBe(403);
  },
);
