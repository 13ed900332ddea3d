import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Owners } from "../../../../host/board/kit/owners.ts";
import { scratchFolder } from "../../../support/scratch.ts";

test("giving a buzzer swaps two owners, and every gift is remembered", () => {
  const folder = scratchFolder();
  const owners = new Owners(folder);
  expect(owners.rearranged).toBe(false);
  owners.giveButton(4, 0);
  owners.giveButton(6, 1);
  owners.giveButton(2, 2);
  owners.giveInput("key:pagedown", "reveal");
  owners.giveInput("key:q", 3);
  owners.giveInput("key:p", null);
  const next = new Owners(folder);
  expect(next.wired).toEqual([4, "reveal", 2, 3, 0, 5, 1]);
  expect(next.inputs).toMatchObject({ "key:pagedown": "reveal", "key:q": 3, "key:z": 2 });
  expect(next.inputs).not.toHaveProperty("key:p");
  expect(next.rearranged).toBe(true);
});

test.each(["a", "g", "0", "7", "-", "*", "x", "enter", "backspace", "escape", "tab"])(
  "%s cannot be a buzzer",
  (key) => {
    const owners = new Owners(scratchFolder());
    expect(() => owners.giveInput(`key:${key}`, 0)).toThrow(/cannot be given away/);
  },
);

test.each([
  ["cut short", '{"format":1,"sea'],
  ["from a newer version", '{"format":2}'],
  ["giving one seat two buzzers", '{"format":1,"wired":[0,0,2,3,4,5,"reveal"],"inputs":{}}'],
])("a file %s leaves the usual buttons, and is kept until it is reset", (_, text) => {
  const folder = scratchFolder();
  const path = join(folder, "buttons.json");
  writeFileSync(path, text);
  const owners = new Owners(folder);
  expect(owners.wired).toEqual([0, 1, 2, 3, 4, 5, "reveal"]);
  owners.giveButton(1, 0);
  expect(owners.trouble).toMatch(/not be remembered/);
  expect(readFileSync(path, "utf8")).toBe(text);
  owners.forget();
  expect(new Owners(folder).trouble).toBeNull();
});
