import { systemClock } from "../../../../host/node/clock.ts";
import { fileStorage } from "../../../../host/node/file-storage.ts";
import { Files } from "../../../../host/store/files.ts";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Owners } from "../../../../host/board/kit/owners.ts";
import { scratchFolder } from "../../../support/scratch.ts";

async function ownersIn(folder) {
  const owners = new Owners(new Files(fileStorage(folder), systemClock));
  await owners.load();
  return owners;
}

test("giving a buzzer swaps two owners, and every gift is remembered", async () => {
  const folder = scratchFolder();
  const owners = await ownersIn(folder);
  expect(owners.rearranged).toBe(false);
  owners.giveButton(4, 0);
  owners.giveButton(6, 1);
  owners.giveButton(2, 2);
  owners.giveInput("key:pagedown", "reveal");
  owners.giveInput("key:q", 3);
  owners.giveInput("key:p", null);
  await owners.files.catchUp();
  const next = await ownersIn(folder);
  expect(next.wired).toEqual([4, "reveal", 2, 3, 0, 5, 1]);
  expect(next.inputs).toMatchObject({ "key:pagedown": "reveal", "key:q": 3, "key:z": 2 });
  expect(next.inputs).not.toHaveProperty("key:p");
  expect(next.rearranged).toBe(true);
});

test.each(["a", "g", "0", "7", "-", "*", "x", "enter", "backspace", "escape", "tab"])(
  "%s cannot be a buzzer",
  async (key) => {
    const owners = await ownersIn(scratchFolder());
    expect(() => owners.giveInput(`key:${key}`, 0)).toThrow(/cannot be given away/);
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
  const owners = await ownersIn(folder);
  expect(owners.wired).toEqual([0, 1, 2, 3, 4, 5, "reveal"]);
  owners.giveButton(1, 0);
  await owners.files.catchUp();
  expect(owners.trouble).toMatch(/not be remembered/);
  expect(readFileSync(path, "utf8")).toBe(text);
  await owners.forget();
  await owners.files.catchUp();
  expect((await ownersIn(folder)).trouble).toBeNull();
});
