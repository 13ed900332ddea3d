import { systemClock } from "../../../host/node/clock.ts";
import { fileStorage } from "../../../host/node/file-storage.ts";
import { Files } from "../../../host/store/files.ts";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ButtonMap } from "../../../host/board/button-map.ts";
import { say } from "../../../host/words/english.ts";
import { scratchFolder } from "../../support/scratch.ts";

async function mapIn(folder) {
  const files = new Files(fileStorage(folder), systemClock);
  const map = new ButtonMap(files);
  await map.load();
  return Object.assign(map, { files });
}

test("giving a buzzer swaps two owners, and every gift is remembered", async () => {
  const folder = scratchFolder();
  const map = await mapIn(folder);
  expect(map.rearranged).toBe(false);
  map.giveButton(0, 4, 0);
  map.giveButton(0, 6, 1);
  map.giveButton(0, 2, 2);
  map.giveInput("key:pagedown", "reveal");
  map.giveInput("key:q", 3);
  map.giveInput("key:p", null);
  await map.files.catchUp();
  const next = await mapIn(folder);
  expect(next.boards[0].wired).toEqual([4, "reveal", 2, 3, 0, 5, 1]);
  expect(next.inputs).toMatchObject({ "key:pagedown": "reveal", "key:q": 3, "key:z": 2 });
  expect(next.inputs).not.toHaveProperty("key:p");
  expect(next.rearranged).toBe(true);
});

test.each(["escape", "tab", "shift", "control"])("%s cannot be a buzzer", async (key) => {
  const map = await mapIn(scratchFolder());
  expect(() => map.giveInput(`key:${key}`, 0)).toThrow(/cannot be given away/);
});

test.each(["a", "g", "0", "7", "-", "*", "x", "enter", "backspace"])("%s can", async (key) => {
  const folder = scratchFolder();
  const map = await mapIn(folder);
  map.giveInput(`key:${key}`, 11);
  await map.files.catchUp();
  expect((await mapIn(folder)).inputs[`key:${key}`]).toBe(11);
});

test("a key has one owner, by its letter or by its place", async () => {
  const map = await mapIn(scratchFolder());
  map.giveInput("place:KeyQ:q", 4);
  map.giveInput("place:KeyQ:a", 5);
  await map.files.catchUp();
  expect(Object.entries(map.inputs).filter(([name]) => /q/i.test(name))).toEqual([
    ["place:KeyQ:a", 5],
  ]);
});

test("a released file opens whole, and a bigger board adds the teams that have no button", async () => {
  const folder = scratchFolder();
  const released = { format: 1, wired: [1, 0, 2, 3, 4, 5, "reveal"], inputs: { "key:f7": 2 } };
  writeFileSync(join(folder, "buttons.json"), JSON.stringify(released));
  const map = await mapIn(folder);
  expect([map.wiring(0, 7), map.inputs, map.trouble]).toEqual([
    released.wired,
    released.inputs,
    null,
  ]);
  expect(map.wiring(0, 13)).toEqual([1, 0, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, "reveal"]);
  expect(map.wiring(1, 9)).toEqual([6, 7, 8, 9, 10, 11, null, null, "reveal"]);
});

test.each([
  ["cut short", '{"format":1,"sea'],
  ["from a newer version", '{"format":3}'],
  ["giving one seat two buzzers", '{"format":1,"wired":[0,0,2,3,4,5,"reveal"],"inputs":{}}'],
])("a file %s leaves the usual buttons, and is kept until it is reset", async (_, text) => {
  const folder = scratchFolder();
  const path = join(folder, "buttons.json");
  writeFileSync(path, text);
  const map = await mapIn(folder);
  expect(map.boards[0].wired).toEqual([0, 1, 2, 3, 4, 5, "reveal"]);
  map.giveButton(0, 1, 0);
  await map.files.catchUp();
  expect(say(map.trouble)).toMatch(/not be remembered/);
  expect(readFileSync(path, "utf8")).toBe(text);
  await map.forget();
  await map.files.catchUp();
  expect((await mapIn(folder)).trouble).toBeNull();
});
