// Uses the copy of Tribulation that is installed in a folder, through its command and its pages.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { WebSocket } from "ws";
import { findBrowser } from "./tools.js";

const [cwd] = process.argv.slice(2);
const modules = join(cwd, "node_modules");
const bin = join(modules, ".bin", "tribulation");
const tribulation = (...args) => spawnSync(bin, args, { cwd, encoding: "utf8", timeout: 60_000 });
const REVEAL = 6;
/** A press sooner than a quarter of a second after the reveal is a false start. */
const THINKING_MS = 400;

async function until(what, look) {
  for (const end = Date.now() + 60_000; Date.now() < end; await sleep(20)) {
    const found = look();
    if (found) return found;
  }
  return assert.fail(`Never saw ${what}.`);
}

function checkSerialport() {
  const copies = readdirSync(modules, { recursive: true })
    .filter((file) =>
      /(^|node_modules\/)(serialport|@serialport\/bindings)\/package\.json$/.test(file),
    )
    .map((file) => JSON.parse(readFileSync(join(modules, file), "utf8")))
    .map(({ name, version }) => `${name} ${parseInt(version)}`);
  assert.deepEqual(copies, ["serialport 13"]);
  // Only serialport's native part, once loaded, can find that a port is missing.
  assert.match(tribulation("flash", "--board", join(cwd, "tty")).stderr, /^There is no port/);
}

const assertPdf = (bytes) => assert.match(bytes.toString("latin1"), /^%PDF-[^]*Lexend[^]*%%EOF/);

function checkPrint(...args) {
  const { status, stderr } = tribulation("print", ...args, "--out", "printed.pdf");
  assert.equal(status, 0, stderr);
  assertPdf(readFileSync(join(cwd, "printed.pdf")));
}

async function connectTeacher(origin, key) {
  const socket = new WebSocket(`${origin.replace("http", "ws")}/ws`);
  const send = (message) => socket.send(JSON.stringify(message));
  const parts = {};
  const replies = [];
  let asked = 0;
  socket.on("message", (text) => {
    const message = JSON.parse(text);
    if (message.type === "ping") send({ type: "pong", n: message.n, at: performance.now() });
    if (message.type === "part") parts[message.name] = message.value;
    if ("id" in message) replies[message.id] = message;
  });
  await once(socket, "open");
  send({ type: "hello", role: "teacher", key });
  const request = async (type, body) => {
    const id = asked++;
    send({ type, id, ...body });
    const reply = await until(`an answer to ${type}`, () => replies[id]);
    assert.equal(reply.type, "done", JSON.stringify(reply));
    return reply.result;
  };
  return { parts, request };
}

async function playRound({ parts, request }) {
  const phase = (name) => until(`the ${name} phase`, () => parts.tribulation?.phase.name === name);
  const tap = async (button) => {
    await request("buzzers.button", { button, down: true });
    await until(`button ${button} down`, () => parts.boards.connected[0].buttons[button].down);
    await request("buzzers.button", { button, down: false });
  };
  await until("the virtual board", () => parts.boards?.connected[0].state === "virtual");
  const settings = { countdownSeconds: 0, claimSeconds: null };
  const plan = { activity: "buzzer", teamCount: 3, settings };
  const [game] = (await request("lesson.start", { classId: null, plan })).games;
  await tap(REVEAL);
  await phase("race");
  await until(
    "the disk on the LEDs",
    () => +parts.boards.connected[0].virtual.digits === parts.tribulation.disk,
  );
  await sleep(THINKING_MS);
  await tap(1);
  await phase("claim");
  const { lines } = await request("tribulation.answers", { game });
  await request("tribulation.claim", { game, cells: lines[0].cells });
  await phase("ready");
}

async function checkPages(origin, key) {
  const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking"];
  const browser = await chromium.launch({ executablePath: await findBrowser(), args });
  try {
    const page = await browser.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("response", (reply) => reply.status() >= 400 && faults.push(reply.url()));
    for (const path of ["/", `/teacher/#key=${key}`]) {
      await page.goto(origin + path);
      await page.locator('[data-phase="ready"]').waitFor();
      const scores = await page.locator(".score").allTextContents();
      assert.deepEqual(scores.map(Number), [0, 1, 0]);
    }
    await page.goto(`${origin}/player/`);
    await page.locator("player-page *").first().waitFor({ state: "attached" });
    assert.deepEqual(faults, []);
  } finally {
    await browser.close();
  }
}

async function checkConsolePrint(origin, key) {
  const reply = await fetch(`${origin}/api/print`, {
    method: "POST",
    headers: { authorization: `Bearer ${key}` },
    body: JSON.stringify({ what: "mats", paper: "a4", theme: "regular" }),
  });
  assertPdf(Buffer.from(await reply.arrayBuffer()));
}

async function checkShow() {
  const flags = ["--port", "0", "--board", "virtual", "--data-dir", "data", "--no-open"];
  const host = spawn(bin, flags, { cwd, stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(host, "exit");
  try {
    let said = "";
    host.stdout.on("data", (text) => (said += text));
    const address = /(http:\S+)\/teacher\/#key=(\S+)\s/;
    const [, origin, key] = await until("the teacher's address", () => address.exec(said));
    await playRound(await connectTeacher(origin, key));
    await checkPages(origin, key);
    await checkConsolePrint(origin, key);
    assert.match(await (await fetch(`${origin}/tribulation.html`)).text(), /data-worker="engine"/);
  } finally {
    host.kill();
    await exited;
  }
}

checkSerialport();
checkPrint("--boards", "1");
checkPrint("mats");
await checkShow();
console.log("It has one serialport, prints, serves its pages and plays a round.");
