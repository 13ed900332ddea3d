import { expect, test } from "vitest";
import { button, useLaptops } from "../support/pages.ts";
import { openRoom } from "../support/room.ts";
import { runningHost } from "../support/show.ts";

const newLaptop = useLaptops();
const NAMES = ["Ada", "Ben", "Cy", "Dev", "Eve"];

test("names stay where they are on one phone, as others are taken and given back", async () => {
  const host = await runningHost();
  const teacher = await host.connect();
  const { classId } = await teacher.request("class.add", { name: "5b", names: NAMES });
  await teacher.request("lesson.choose", { classId });
  const { code } = await openRoom(teacher);
  const newPhone = async () =>
    (await newLaptop({ width: 375, height: 600 })).open(`${host.origin}/play/#${code}`);
  const [ada, ben] = [await newPhone(), await newPhone()];
  const placesOn = (phone) =>
    Promise.all(NAMES.slice(1).map((name) => button(phone, name).boundingBox()));

  const before = await placesOn(ben);
  await button(ada, "Ada").click();
  await button(ben, "Ada").waitFor({ state: "hidden" });
  expect(await placesOn(ben)).toEqual(before);

  const late = await newPhone();
  const without = await placesOn(late);
  ada.once("dialog", (dialog) => dialog.accept());
  await button(ada, "Not you?").click();
  for (const phone of [ben, late]) await button(phone, "Ada").waitFor();
  expect([await placesOn(ben), await placesOn(late)]).toEqual([before, without]);
});
