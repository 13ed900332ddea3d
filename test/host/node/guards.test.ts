import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { connectPage } from "../../support/host.ts";
import { quickGame, runningHost } from "../../support/show.ts";

async function bareSocket(host, hello, options) {
  const socket = new WebSocket(`ws://127.0.0.1:${host.port}/ws`, options);
  onTestFinished(() => socket.terminate());
  const refusals = [];
  socket.on("message", (text) => {
    const message = JSON.parse(text);
    if (message.type === "refused") refusals.push(message.reason);
  });
  await once(socket, "open");
  socket.send(JSON.stringify({ type: "hello", ...hello }));
  return { socket, refusals };
}

test.each([
  ["another site", () => ({ origin: "https://example.org" })],
  ["another port of this laptop", ({ port }) => ({ origin: `http://127.0.0.1:${port + 1}` })],
  ["a sandboxed frame", () => ({ origin: "null" })],
  [
    "a domain pointed at this laptop",
    ({ port }) => ({
      origin: `http://example.org:${port}`,
      headers: { host: `example.org:${port}` },
    }),
  ],
])("a page from %s cannot connect", async (_, options) => {
  const host = await runningHost();
  await expect(bareSocket(host, { role: "projector" }, options(host))).rejects.toThrow(/403/);
});

test.each([undefined, "", "a guess"])("the key %j is shown nothing", async (key) => {
  const { port } = await runningHost();
  const page = await connectPage({ port, role: "teacher", key });
  expect([page.state, page.parts]).toEqual(["barred", {}]);
});

test("the projector has none of the console's requests", async () => {
  const host = await runningHost();
  const projector = await host.connect("projector");
  const game = await quickGame(await host.connect());
  for (const type of ["tribulation.turn", "tribulation.answers", "game.end", "buzzers.give"]) {
    await expect(projector.request(type, { game, down: true })).rejects.toMatchObject({
      reason: "not-allowed",
    });
  }
  expect(projector.parts.tribulation.phase.name).toBe("ready");
});

test("malformed and oversized messages are refused and harm nothing", async () => {
  const host = await runningHost();
  const teacher = await host.connect();
  const game = await quickGame(teacher);
  const { socket, refusals } = await bareSocket(host, { role: "teacher", key: host.key });
  const sent = [
    ["{", "malformed"],
    ["null", "malformed"],
    [Buffer.from([0xff, 0, 1]), "malformed"],
    ['{"type":"__proto__"}', "unknown"],
    ['{"type":"tribulation.turn","game":"../key"}', "malformed"],
    ['{"type":"tribulation.turn","game":"none"}', "no-such-game"],
    [`{"type":"tribulation.claim","game":"${game}","cells":[0,99]}`, "malformed"],
    ["x".repeat(300_000), "too-big"],
  ];
  for (const [message] of sent) socket.send(message);
  await expect.poll(() => refusals).toEqual(sent.map(([, reason]) => reason));

  socket.on("error", () => undefined).send("x".repeat(5_000_000));
  expect((await once(socket, "close"))[0]).toBe(1009);
  await teacher.request("tribulation.turn", { game });
  expect([teacher.parts.tribulation.disksLeft, host.output.stderr]).toEqual([49, ""]);
});
