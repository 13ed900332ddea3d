import { expect, test } from "vitest";
import { WebSocket } from "ws";
import { PARTS, REMOTE_REQUESTS, REQUESTS, ROUTES } from "../../../host/protocol/index.ts";
import { bruteForce, MIXED } from "../../support/brute-force.ts";
import { connectPage } from "../../support/host.ts";
import { cellNumber } from "../../support/pages.ts";
import { HER_TOKEN, invitePhone, pairPhone } from "../../support/remote.ts";
import { quickGame, runningHost } from "../../support/show.ts";
import { startLesson } from "../../support/start.ts";
import { stillRoom } from "../../support/still-room.ts";

const CHILDS_TOKEN = "a-quick-childs-token";
const reasonOf = (asked) =>
  asked.then(
    () => "done",
    ({ reason }) => reason,
  );
const partsSent = ({ received }) =>
  [...new Set(received.flatMap(({ name }) => name ?? []))].map(String).sort();

async function realRoom(options?) {
  const host = await runningHost(options);
  const teacher = await host.connect();
  const device = async (role, key?, localAddress?) => {
    const openSocket = (url) => new WebSocket(url, { localAddress });
    const page = await connectPage({ port: host.port, role, key, openSocket });
    host.child.on("exit", () => page.close());
    return page;
  };
  return { host, teacher, device };
}

test("a child who is first to the code gains nothing, and cannot be first again", async () => {
  const { teacher, device } = await realRoom();
  const [child, hers] = [await device("pairing", undefined, "127.0.0.2"), await device("pairing")];
  const knock = (page, token, code) => reasonOf(page.request("remote.knock", { token, code }));
  const first = await invitePhone(teacher);
  expect(await knock(child, CHILDS_TOKEN, first.code)).toBe("done");
  expect(await knock(hers, HER_TOKEN, first.code)).toBe("taken");
  expect(hers.parts.applicant).toBe("code");

  // The console has nothing to copy, and no button that would let the child in.
  expect(teacher.parts.pairing).toEqual({ step: "number" });
  const guess = child.parts.applicant.number === "1234" ? "4321" : "1234";
  for (const number of ["", guess]) {
    expect(await reasonOf(teacher.request("remote.confirm", { number }))).toBe("wrong-code");
  }
  expect(await reasonOf(child.request("remote.confirm", child.parts.applicant))).toBe(
    "not-allowed",
  );
  expect((await device("remote", CHILDS_TOKEN)).state).toBe("barred");

  await teacher.request("remote.invite", {});
  const { code } = teacher.parts.pairing.invitation;
  expect(await knock(child, `${CHILDS_TOKEN}-2`, code)).toBe("taken");
  expect(await knock(hers, HER_TOKEN, code)).toBe("done");
  expect((await device("remote", HER_TOKEN)).state).toBe("barred");
  await teacher.request("remote.confirm", hers.parts.applicant);
  await hers.until(({ applicant }) => applicant === "paired");
  expect((await device("remote", HER_TOKEN)).state).toBe("open");
  expect(await knock(child, CHILDS_TOKEN, code)).toBe("need-code");
  expect((await device("remote", CHILDS_TOKEN)).state).toBe("barred");
  expect(partsSent(child)).toEqual(["applicant", "preferences"]);
  expect(teacher.parts.invitation, "tablets are still off").toBeNull();
});

test("the phone is still paired after a restart, and is shut out once she unpairs it", async () => {
  const before = await realRoom();
  const { code } = await invitePhone(before.teacher);
  const asking = await before.device("pairing");
  await asking.request("remote.knock", { token: HER_TOKEN, code });
  await before.teacher.request("remote.confirm", asking.parts.applicant);
  await before.host.stop("SIGKILL");

  const { teacher, device } = await realRoom({ dataDir: before.host.dataDir });
  const phone = await device("remote", HER_TOKEN);
  await teacher.until(({ pairing }) => pairing?.isHere);
  await teacher.request("remote.unpair", {});
  await phone.until(() => phone.state === "barred");
  expect((await device("remote", HER_TOKEN)).state).toBe("barred");
  expect([teacher.parts.pairing, teacher.parts.room.address]).toEqual([{ step: "none" }, null]);
});

test("a code that nobody uses runs out, and the network is shut again", async () => {
  const { teacher, clock } = await stillRoom();
  await invitePhone(teacher);
  expect(teacher.parts.room.address).toBe("127.0.0.1");
  await clock.pass(5 * 60 * 1000 + 500);
  expect([teacher.parts.pairing, teacher.parts.room.address]).toEqual([{ step: "none" }, null]);
});

test("of every request, part and route, the phone has only the lesson's, and a child none of them", async () => {
  const room = await stillRoom();
  const { teacher, clock, origin } = room;
  const phone = await pairPhone(room);
  await teacher.ask("room.open");
  const child = await room.join({ name: "Ada" });
  const stranger = await room.open(connectPage, { role: "pairing" });
  const { classId } = await teacher.ask("class.add", { name: "5B", names: ["Zebedee", "Yasmin"] });
  await startLesson(teacher, "chart", { classId });

  async function notBarred(page) {
    const types = [];
    for (const type of Object.keys(REQUESTS)) {
      if ((await reasonOf(page.ask(type))) !== "not-allowed") types.push(type);
      await clock.pass(50);
    }
    return types.sort();
  }
  const inTribulation =
    "audience check claim credit draft floor hint pass pick stone suddenDeath turn".split(" ");
  expect(await notBarred(phone)).toEqual([
    "game.pause",
    "gameShow.skip",
    "questions.floor",
    "quizmaster.move",
    ...inTribulation.map((move) => `tribulation.${move}`),
  ]);
  expect(await notBarred(stranger)).toEqual(["remote.knock"]);
  expect((await notBarred(child)).filter((type) => !/^play(er)?\./.test(type))).toEqual([]);

  const hers = Object.keys(PARTS).filter((name) => name in phone.parts);
  expect(hers.sort()).toEqual([
    "answers",
    "featured",
    "gameShow",
    "inPlay",
    "preferences",
    "questions",
    "questionsNotes",
    "quickFacts",
    "quizmaster",
    "standings",
    "tribulation",
  ]);
  expect(phone.link.heard.join()).not.toMatch(new RegExp(`Zebedee|Yasmin|${room.key}`));
  for (const page of [child, stranger, room.projector]) expect(page.parts.answers).toBeUndefined();

  for (const path of Object.keys(ROUTES)) {
    const headers = { authorization: `Bearer ${HER_TOKEN}` };
    expect((await fetch(origin + path, { method: "POST", headers })).status, path).toBe(403);
  }
  expect((await room.openConsole({ key: HER_TOKEN })).state).toBe("barred");
});

test("a tap on a screen that is out of date does nothing, whichever request it is", async () => {
  const room = await stillRoom();
  const { teacher, clock } = room;
  const phone = await pairPhone(room);
  const other = await quickGame(teacher, { grid: MIXED });
  const game = await quickGame(teacher, { grid: MIXED });
  const turn = async () => {
    await teacher.ask("tribulation.turn", { game });
    await clock.pass(400);
  };
  await turn();
  const { disk, window } = phone.parts.tribulation;
  const lines = bruteForce(MIXED, {})[disk - 1].map((line) => line.split(" ").map(cellNumber));
  expect(phone.parts.answers.disk).toBe(disk);
  expect(phone.parts.answers.lines.map(({ cells }) => cells.join()).sort()).toEqual(
    lines.map(String).sort(),
  );
  const { occasion } = phone.parts.quizmaster;
  await teacher.ask("tribulation.pass", { game });
  await turn();
  await teacher.ask("tribulation.floor", { game, seat: 0 });
  await clock.pass(1000);

  const now = structuredClone(teacher.parts.tribulation);
  const body = { game, move: "forward", seat: 0, cells: [0, 2] };
  for (const type of Object.keys(REMOTE_REQUESTS).filter((type) =>
    /^(tribulation|quizmaster)/.test(type),
  )) {
    expect(await reasonOf(phone.ask(type, { ...body, occasion, window })), type).toBe("too-late");
    expect(await reasonOf(phone.ask(type, body)), `${type} with no step`).toBe("too-late");
  }
  expect(await reasonOf(phone.ask("game.pause", { game: other }))).toBe("too-late");
  expect(teacher.parts.tribulation).toEqual(now);

  const fresh = { move: "forward", occasion: phone.parts.quizmaster.occasion };
  expect(await reasonOf(phone.ask("quizmaster.move", fresh))).toBe("done");
  expect(await reasonOf(phone.ask("quizmaster.move", fresh))).toBe("too-late");
  expect(teacher.parts.tribulation.seats.map(({ score }) => score)).toEqual([1, 0, 0]);
});
