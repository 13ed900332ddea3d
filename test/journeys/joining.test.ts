import { expect, test } from "vitest";
import { button, useLaptops } from "../support/pages.ts";
import { openRoom } from "../support/room.ts";
import { runningHost } from "../support/show.ts";
import { startLesson } from "../support/start.ts";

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

test("a phone keeps its team's name, colour and shape when another team is absent", async () => {
  const host = await runningHost();
  const teacher = await host.connect();
  const { classId } = await teacher.request("class.add", { name: "5b", names: NAMES });
  await teacher.request("class.makeTeams", { classId, count: 4 });
  const { code } = await openRoom(teacher);
  const { teams, pupils } = teacher.parts.school.classes[0];
  const { name } = pupils.find(({ id }) => id === teams[2].pupils[0]);
  const phone = await (await newLaptop()).open(`${host.origin}/play/#${code}`);
  await button(phone, name).click();

  async function lookInAGame(title) {
    await startLesson(teacher, "buzzer", { classId, title });
    await phone.getByText(title).waitFor();
    const footer = phone.locator("seat-screen footer");
    return {
      colour: await phone.locator("big-buzzer button").getAttribute("style"),
      shape: await footer.locator("svg").innerHTML(),
      says: (await footer.innerText()).replace(title, ""),
    };
  }
  const withAll = await lookInAGame("Monday");
  for (const pupilId of teams[1].pupils) {
    await teacher.request("pupil.absent", { classId, pupilId, absent: true });
  }
  expect(await lookInAGame("Tuesday")).toEqual(withAll);
  expect(teacher.parts.tribulation.seats.map(({ team }) => team)).toEqual([0, 2, 3]);
});
