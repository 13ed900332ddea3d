// A program written against release f80705b must keep working. See docs/developer/protocol.md.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, describe, expect, test } from "vitest";
import { advance, differences } from "./conversation/compare.js";
import { CORRECTIONS } from "./conversation/corrections.js";
import { corrected, RELEASED, replay, SCENES } from "./conversation/replay.js";

const bin = fileURLToPath(new URL("../../dist/host/main.js", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "tribulation-"));
afterAll(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));

function play(scene, options) {
  const dataFolder = mkdtempSync(join(folder, "data-"));
  return replay(scene, { bin, dataFolder, corrections: CORRECTIONS, ...options });
}

// Each scene mostly waits for the game's own timers.
describe.concurrent("the host answers as the release did", () => {
  test.for(SCENES)("$file", { timeout: 300_000 }, async (scene, { expect }) => {
    const faults = await play(scene);
    expect(faults.length, `\n${faults.join("\n  ")}\n`).toBe(0);
  });
});

describe("the recording", () => {
  const steps = SCENES.flatMap((scene) => scene.steps);
  const replies = steps.flatMap((step) => step.replies ?? []);
  const distinct = (names) => [...new Set<string>(names)].sort();
  const states = SCENES.flatMap((scene) => {
    const parts = {};
    return scene.steps.map((step) => structuredClone((advance(parts, step), parts)));
  });

  test("has every request accepted, but for flashing, which needs a board", () => {
    const accepted = steps.flatMap(({ send = [], replies }) =>
      send.filter((_, at) => replies[at].type === "done").map(({ type }) => type),
    );
    expect(distinct([...accepted, "kit.flash"])).toEqual(RELEASED.requests);
    expect(steps).toContainEqual(
      expect.objectContaining({ who: "teacher", send: [{ type: "kit.flash" }] }),
    );
  });

  test("has every part, each with something in it but the notice of a lost board", () => {
    const parts = states.flatMap((state) => Object.values(state).flatMap(Object.entries));
    expect(distinct(parts.map(([name]) => name))).toEqual(RELEASED.parts);
    const filled = parts.filter(([, value]) => value !== null).map(([name]) => name);
    expect(distinct([...filled, "notice"])).toEqual(RELEASED.parts);
  });

  test("has every message of the host's, and a welcome for every role", () => {
    const heard = steps.flatMap(({ messages = {} }) => Object.values(messages).flat());
    const types = distinct([...heard, ...replies, { type: "part" }].map(({ type }) => type));
    expect(types).toEqual(expect.arrayContaining(RELEASED.messages));
    const roles = heard.flatMap(({ role }) => role ?? []);
    expect(distinct(roles)).toEqual(["player", "projector", "teacher"]);
  });

  test.for([200, 403])("has every route answering %i", (status) => {
    const paths = steps
      .filter(({ http, replies }) => http && !http.method && replies[0].status === status)
      .map(({ http }) => http.path.split("?")[0]);
    expect(distinct(paths)).toEqual(RELEASED.routes);
  });

  test("holds each result that is listed as corrected", () => {
    const all = [steps, states];
    const isIdle = (fix) => JSON.stringify(corrected(all, [fix])) === JSON.stringify(all);
    expect(CORRECTIONS.filter((fix) => !fix.why || isIdle(fix))).toEqual([]);
  });
});

describe("the comparison", () => {
  const released = { seats: [{ score: 1 }], game: "<game1>", match: "<id2>-0-1", ms: "<number>" };
  const now = { seats: [{ score: 1 }], game: "g", match: "c-0-1", ms: 5 };
  const compare = (change) =>
    differences(released, { ...now, ...change }, new Map([["<game1>", "g"]]), "view");

  test("allows added fields", () => {
    expect(compare({ seats: [{ score: 1, colour: "red" }], extra: true })).toEqual([]);
  });

  test.for([
    [{ seats: [{ score: 2 }] }, "view/seats/0/score: was 1, is now 2"],
    [{ seats: [{}] }, "view/seats/0/score: was 1, is now nothing"],
    [{ seats: [] }, 'view/seats: was [{"score":1}], is now []'],
    [{ game: "h" }, 'view/game: was "g", is now "h"'],
    [{ match: "g-0-1" }, 'view/match: was "<id2>-0-1", is now "g-0-1"'],
    [{ ms: null }, 'view/ms: was "<number>", is now null'],
  ])("names the field in %j", ([change, line]) => {
    expect(compare(change)).toEqual([line]);
  });

  test("names the step at which a real host's part differs", async () => {
    const scene = SCENES.find(({ file }) => file === "leagues.jsonl");
    const untrue = { field: "saveError", was: null, now: "full", only: ["leagues.jsonl:4"] };
    const corrections = [...CORRECTIONS, untrue];
    const faults = await play(scene, { corrections, patienceMs: 8000 });
    expect(faults[0]).toMatch(/^leagues.jsonl, line 4: teacher sends .*class.add/);
    expect(faults).toContain('teacher/hall/saveError: was "full", is now null');
  });
});
