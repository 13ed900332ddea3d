// Wrote the recordings beside it, from a built checkout of release f80705b:
//   node test/stored/conversation/record.js PATH_TO_CHECKOUT [SCENE...]
// They are never recorded from later code: that would be to check it against itself.
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { runnerImport } from "vite";
import { changesBetween, valueAt } from "./compare.js";
import { masker } from "./masks.js";
import { GRID, SCENES } from "./scenes.js";
import { Session } from "./session.js";

/** Several times the longest that the release holds a part back. The replay needs no such wait. */
const QUIET_MS = 700;

const [checkout, ...chosen] = process.argv.slice(2);
const write = (name, text) => writeFileSync(new URL(name, import.meta.url), `${text}\n`);

/** Read from the release's own source, so that the test of coverage does not rest on the scenes. */
async function releasedNames() {
  const source = readdirSync(join(checkout, "host"), { recursive: true })
    .filter((file) => file.endsWith(".ts"))
    .map((file) => readFileSync(join(checkout, "host", file), "utf8"))
    .join("\n");
  const all = (text, pattern) => [...String(text).matchAll(pattern)].map(([, name]) => name).sort();
  const entry = resolve(checkout, "host/protocol.ts");
  const { module } = await runnerImport(entry, { configFile: false });
  return {
    requests: Object.keys(module.requestSchemas).sort(),
    parts: all(all(source, /^export interface \w+Parts (\{\n[^]*?^\})/gm), /^ {2}(\w+):/gm),
    messages: all(/type HostMessage =[^]*?\};\n\n/.exec(`${source}\n`), /type: "(\w+)"/g),
    routes: all(source, /\.route\("([^"]+)"/g),
  };
}

async function record(name, { flags, play }, released) {
  const folder = mkdtempSync(join(tmpdir(), "tribulation-"));
  const session = new Session(join(checkout, "dist/host/main.js"), folder, flags);
  await session.start();
  const mask = masker(session, (grid) => String(grid) === String(GRID));
  const lines = [{ flags }];
  let before = {};
  const part = (path) => valueAt(session.parts, path);
  const snapshot = () => JSON.stringify([mask(session.parts), session.messages]);

  /** `via` names states that pass by themselves, and `until` the one that they lead to. */
  async function step(action, { via = {}, until = {}, after } = {}) {
    const replies = await session.perform({ ...action, after });
    const passed = {};
    for (const [path, check] of Object.entries(via)) {
      const seen = () => session.history.map((each) => valueAt(each, path));
      passed[path] = await session.until(() => seen().find((value) => value && check(value)));
    }
    const hasCome = () => Object.entries(until).every(([path, check]) => check(part(path)));
    if (Object.values(passed).includes(undefined) || !(await session.until(hasCome))) {
      throw new Error(`${name}: ${JSON.stringify([action, replies])} did not lead where it should`);
    }
    for (let last; last !== snapshot(); await sleep(QUIET_MS)) last = snapshot();
    const line = mask({ ...action, after, replies, via: passed, messages: session.messages });
    if (action.hello) delete before[action.who];
    const now = mask(session.parts);
    line.changes = changesBetween(before, now);
    before = now;
    const isEmpty = (value) => typeof value === "object" && Object.keys(value).length === 0;
    lines.push(Object.fromEntries(Object.entries(line).filter(([, value]) => !isEmpty(value))));
    return replies;
  }

  /** Gives the function that sends a client's requests. */
  async function connect(who, role, options) {
    await step(
      { who, hello: { role, key: role === "teacher" ? session.key : undefined } },
      options,
    );
    return async (type, body, waits) =>
      (await step({ who, send: [{ type, ...body }] }, waits))[0].result;
  }
  const post = async (path, body) =>
    (await step({ http: { path, key: session.key, ...body } }))[0].body;

  try {
    await play({ step, connect, post, part, released });
    write(`${name}.jsonl`, lines.map((line) => JSON.stringify(line)).join("\n"));
    console.log(`${name}: ${lines.length - 1} steps`);
  } finally {
    await session.stop();
    rmSync(folder, { recursive: true });
  }
}

const released = await releasedNames();
write("released.json", JSON.stringify(released));
const scenes = Object.entries(SCENES).filter(([name]) => !chosen.length || chosen.includes(name));
for (const { reason } of await Promise.allSettled(
  scenes.map((each) => record(...each, released)),
)) {
  if (!reason) continue;
  console.error(reason);
  process.exitCode = 1;
}
