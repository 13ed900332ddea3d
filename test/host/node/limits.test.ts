import { once } from "node:events";
import { connect } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { range } from "../../../host/rules/lists.ts";
import { LIMITS } from "../../../host/clients/client.ts";
import { ConnectionLimiter } from "../../../host/node/web-socket.ts";
import { TIMES } from "../../../host/protocol/index.ts";
import { MIXED } from "../../support/brute-force.ts";
import { connectPage } from "../../support/host.ts";
import { rightClaim } from "../../support/room.ts";
import { runningHost } from "../../support/show.ts";
import { stillRoom } from "../../support/still-room.ts";
import { startLesson } from "../../support/start.ts";

/** Only Linux lets a program call from any loopback address, and so pass for another device. */
const onLinux = test.runIf(process.platform === "linux");
const ELSEWHERE = { localAddress: "127.0.0.2" };

async function barePlayer(port, options?) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/ws`, options);
  onTestFinished(() => socket.terminate());
  const refusals = [];
  socket.on("error", () => undefined);
  socket.on("message", (text) => refusals.push(...[JSON.parse(text).reason].filter(Boolean)));
  const closed = new Promise((resolve) => socket.on("close", resolve));
  await once(socket, "open");
  socket.send('{"type":"hello","role":"player"}');
  await once(socket, "message");
  return { socket, refusals, closed };
}

/** A hunt in which Ada can show, by scoring, that she has not been disturbed. */
async function lesson() {
  const room = await stillRoom();
  const ada = await room.join({ name: "Ada" });
  const plan = { grid: MIXED, settings: { countdownSeconds: 0 } };
  await room.teacher.ask("tribulation.turn", await startLesson(room.teacher, "everyone", plan));
  await room.clock.pass(100);
  const adaScores = async () => {
    await ada.ask("play.claim", rightClaim(ada));
    await room.clock.pass(TIMES.longestTravel + 1);
    return ada.parts.tribulation.seats[0].score;
  };
  return { ...room, adaScores };
}

test("a message over the size limit is refused, and one at the limit is read", async () => {
  const { port, adaScores } = await lesson();
  const { socket, refusals } = await barePlayer(port);
  for (const over of [0, 1]) socket.send('{"type":"x"}'.padEnd(LIMITS.messageBytes.player + over));
  await expect.poll(() => refusals).toEqual(["unknown", "too-big"]);
  expect(await adaScores()).toBe(3);
});

test("a flood is refused and then cut off, and the rest is never answered", async () => {
  const { port, adaScores, clock } = await lesson();
  const { socket, refusals, closed } = await barePlayer(port);
  for (let sent = 0; sent < 5000; sent++) socket.send('{"type":"x"}');
  await expect.poll(() => socket.readyState).not.toBe(WebSocket.OPEN);
  expect(await adaScores()).toBe(3);
  await clock.pass(1000);
  expect(await closed).toBe(1008);
  expect(refusals.indexOf("too-fast")).toBe(LIMITS.messages.burst);
  expect(refusals.length).toBeLessThanOrEqual(LIMITS.messages.burst + LIMITS.overdraft + 1);
});

test("a message that never ends is cut off by its bytes", async () => {
  const { port, clock } = await lesson();
  const { socket, closed } = await barePlayer(port);
  socket.send("x".repeat(2 * LIMITS.bytes.burst), { fin: false });
  expect(await clock.run(closed)).toBe(1008);
});

test("a device that stops reading is dropped, and nobody waits for it", async () => {
  const { port, hub, adaScores, clock } = await lesson();
  const { socket } = await barePlayer(port);
  const stalled = [...hub.clients.player].at(-1);
  socket.pause();
  // The system's own buffers take some megabytes before the host holds any.
  for (let n = 0; n < 1000; n++) stalled.show("notice", `${n}`.repeat(30_000));
  await expect.poll(() => hub.clients.player.has(stalled)).toBe(false);
  expect(await adaScores()).toBe(3);

  (await barePlayer(port)).socket.pause();
  await clock.pass(11_000);
  await expect.poll(() => hub.clients.player.size).toBe(1);
});

test("the page past the host's limit is told so", async () => {
  const { port } = await runningHost();
  const pages = [];
  for (const _ of range(0, LIMITS.playerPages)) pages.push(await barePlayer(port));
  expect(pages.flatMap(({ refusals }) => refusals)).toEqual(["too-many-devices"]);
  expect(await pages.at(-1).closed).toBe(1013);
});

onLinux("one device's pages and connections leave room for the others", async () => {
  const { port, adaScores } = await lesson();
  const pages = [];
  for (const _ of range(0, LIMITS.playersPerAddress)) pages.push(await barePlayer(port, ELSEWHERE));
  expect(pages.flatMap(({ refusals }) => refusals)).toEqual(["too-many-devices"]);

  const from = { port, host: "127.0.0.1", localAddress: "127.0.0.3" };
  const idle = range(1, LIMITS.connectionsPerAddress + 5).map(() =>
    connect(from).on("error", () => undefined),
  );
  onTestFinished(() => idle.forEach((socket) => socket.destroy()));
  await expect.poll(() => idle.filter(({ closed }) => closed).length).toBe(5);
  expect((await barePlayer(port, { localAddress: "127.0.0.4" })).refusals).toEqual([]);
  expect(await adaScores()).toBe(3);
});

test("connecting over and over is throttled, and recovers", () => {
  let now = 0;
  const limiter = new ConnectionLimiter({ now: () => now });
  const comeAndGo = () => {
    const leave = limiter.enter("a tablet");
    leave?.();
    return leave;
  };
  expect(range(1, 1000).filter(comeAndGo)).toHaveLength(LIMITS.newConnections.burst);
  now += 1000;
  expect(range(1, 1000).filter(comeAndGo)).toHaveLength(LIMITS.newConnections.perSecond);
});

onLinux("another device cannot open the projector, which shows the code", async () => {
  const { port } = await runningHost();
  const openSocket = (url) => new WebSocket(url, ELSEWHERE);
  const page = await connectPage({ port, role: "projector", openSocket });
  expect([page.state, page.parts]).toEqual(["barred", {}]);
});

test("--lan serves the player's page at the address shown, until tablets are switched off", async () => {
  const host = await runningHost({ args: ["--lan"] });
  const teacher = await host.connect();
  const { address, url } = await teacher.until((parts) => parts.invitation);
  await expect.poll(() => host.output.stdout).toContain(url);
  expect(await (await fetch(`http://${address}`)).text()).toContain("<player-page>");
  await teacher.request("room.close", {});
  const answers = await fetch(url).then(Boolean, () => false);
  // A laptop with no network has only its own address, which stays open for the console.
  expect(answers).toBe(address.startsWith("127."));
});
