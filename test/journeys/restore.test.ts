import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { confirm, goTo } from "../support/console.ts";
import { button, useConsoles } from "../support/pages.ts";

const openHost = useConsoles("node");

test("she sees what a backup brings, says that two 5Bs are one, and gets back a class that she deleted", async () => {
  const [here, there] = [await openHost({}), await openHost({})];
  const [mine, theirs] = [await here.host.connect(), await there.host.connect()];
  const { desk } = here;
  const restore = (buffer) =>
    desk
      .getByLabel("Restore from")
      .setInputFiles({ name: "a.zip", mimeType: "application/zip", buffer });
  const classes = () => mine.parts.school.classes.map(({ name, pupils }) => [name, pupils.length]);
  await mine.request("class.add", { name: "5B", names: ["Ann", "Bob"] });
  await theirs.request("class.add", { name: "5B", names: ["Ann", "Bob", "Fay"] });
  await theirs.request("class.add", { name: "6A", names: ["Kim"] });

  await goTo(desk, "Backups");
  await restore(Buffer.from(await (await theirs.post("/api/backup")).arrayBuffer()));
  await desk.getByText("The class 6A, with 1 pupil").waitFor();
  expect(classes()).toEqual([["5B", 2]]);
  await desk.getByLabel("pupils of the same name are the same child").check();
  await confirm(desk, "Restore");
  await expect.poll(classes).toEqual([
    ["5B", 3],
    ["6A", 1],
  ]);

  await goTo(desk, "Register");
  await button(desk, "Edit names").click();
  await button(desk, "Delete the class…").click();
  const download = desk.waitForEvent("download");
  await desk.getByRole("dialog").getByRole("button", { name: "Save a backup" }).click();
  const saved = readFileSync(await (await download).path());
  await confirm(desk, "Delete for good");
  await expect.poll(classes).toEqual([["6A", 1]]);

  await goTo(desk, "Backups");
  await restore(saved);
  await desk.getByLabel("Bring back 5B, which was deleted").check();
  await confirm(desk, "Restore");
  await expect.poll(classes).toEqual([
    ["5B", 3],
    ["6A", 1],
  ]);
});
