import { systemClock } from "../../../host/node/clock.ts";
import { fileStorage } from "../../../host/node/file-storage.ts";
import { Files } from "../../../host/store/files.ts";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ButtonMap } from "../../../host/board/button-map.ts";
import { scratchFolder } from "../../support/scratch.ts";

async function mapIn(folder) {
  const map = new ButtonMap(new Files(fileStorage(folder), systemClock));
  await map.load();
  return map;
}

test("giving a buzzer swaps two owners, and every gift is remembered", async () => {
  const folder = scratchFolder();
  const map = await mapIn(folder);
  expect(map.rearranged).toBe(false);
  map.giveButton(4, 0);
  map.giveButton(6, 1);
  map.giveButton(2, 2);
  map.giveInput("key:pagedown", "reveal");
  map.giveInput("key:q", 3);
  map.giveInput("key:p", null);
  await map.files.catchUp();
  const next = await mapIn(folder);
  expect(next.wired).toEqual([4, "reveal", 2, 3, 0, 5, 1]);
  expect(next.inputs).toMatchObject({ "key:pagedown": "reveal", "key:q": 3, "key:z": 2 });
  expect(next.inputs).not.toHaveProperty("key:p");
  expect(next.rearranged).toBe(true);
});

test.each(["a", "g", "0", "7", "-", "*", "x", "enter", "backspace", "escape", "tab"])(
  "%s cannot be a buzzer",
  async (key) => {
    const map = await mapIn(scratchFolder());
    expect(() => map.giveInput(`key:${key}`, 0)).toThrow(/cannot be given away/);
  },
);

test.each([
  ["cut short", '{"format":1,"sea'],
  ["from a newer version", '{"format":2}'],
  ["giving one seat two buzzers", '{"format":1,"wired":[0,0,2,3,4,5,"reveal"],"inputs":{}}'],
])("a file %s leaves the usual buttons, and is kept until it is reset", async (_, text) => {
  const folder = scratchFolder();
  const path = join(folder, "buttons.json");
  writeFileSync(path, text);
  const map = await mapIn(folder);
  expect(map.wired).toEqual([0, 1, 2, 3, 4, 5, "reveal"]);
  map.giveButton(1, 0);
  await map.files.catchUp();
  expect(map.trouble).toMatch(/not be remembered/);
  expect(readFileSync(path, "utf8")).toBe(text);
  await map.forget();
  await map.files.catchUp();
  expect((await mapIn(folder)).trouble).toBeNull();
});
