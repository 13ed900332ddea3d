import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { button, seen, texts, useLaptops } from "../support/pages.ts";
import { readPdf } from "../support/pdf-text.ts";
import { runningHost } from "../support/show.ts";
import { storeGames } from "../support/term.ts";

const newLaptop = useLaptops();
const NAMES = ["Ada Byron", "Alan Turing", "Нина Бари", "=1+1", "<i>Emmy</i>"];

async function openConsole() {
  const host = await runningHost({ args: ["--seed", "5"] });
  const laptop = await newLaptop();
  await laptop.context.addInitScript(() => (window.print = () => {}));
  const [projector, desk] = [await laptop.open(host.origin), await laptop.open(host.teacherUrl)];
  desk.on("dialog", (dialog) => dialog.accept());
  await button(desk, "Classes").click();
  return { host, desk, projector };
}

async function withClass() {
  const pages = await openConsole();
  await pages.desk.getByLabel("Names", { exact: true }).fill([...NAMES, "Teacher"].join("\n"));
  await button(pages.desk, "Leave out Teacher").click();
  await button(pages.desk, "Save names").click();
  await seen(pages.desk, "class-register li").toBe(NAMES.join(" | "));
  return pages;
}

async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await download.path());
}

test("a knock-out on paper, with an absentee who joins late and a correction", async () => {
  const { desk, projector } = await withClass();
  await desk.getByLabel("Alan Turing").click();
  await desk.getByText("Here today: 4 of 5").waitFor();
  await button(desk, "League").click();
  await desk.getByLabel("Format").selectOption("Knock-out");
  await button(desk, "Make the draw").click();
  await button(desk, "Project the bracket").click();
  await seen(projector, ".bracket h3").toBe("Semi-finals | Final");
  await button(desk, "Enter Alan Turing").click();
  await seen(projector, ".bracket h3").toBe("Quarter-finals | Semi-finals | Final");

  const ticks = () => projector.locator(".side.won").count();
  const open = desk.locator("match-card", { has: button(desk, "Tablets") }).first();
  for (let played = 1; played <= 4; played++) {
    await open.locator(".side button").first().click();
    await button(desk, "Save").click();
    await expect.poll(ticks).toBe(played);
    await expect.poll(() => desk.locator(".bracket .won").count()).toBe(played);
  }
  const [first, second] = await texts(desk, "match-card bdi");
  await seen(projector, ".winners").toBe(`Winner: ${first}`);
  await desk.locator("match-card .side button").last().click();
  await button(desk, "Save").click();
  for (const page of [projector, desk]) await seen(page, ".winners").toBe(`Winner: ${second}`);

  await button(desk.locator("competition-page"), "Print").click();
  const [text] = (await readPdf(await desk.pdf())).pages;
  for (const words of [`Winner: ${second}`, ...NAMES]) expect(text).toContain(words);
  expect(text).not.toContain("Withdraw");
});

test("teams, a child's report, a deletion, and a backup restored elsewhere", async () => {
  const { host, desk, projector } = await withClass();
  const teacher = await host.connect();
  const { id: classId, pupils } = await teacher.until(({ school }) => school?.classes[0]);
  storeGames(host.dataDir, { classId, pupils, count: 6, days: 30 });
  await desk.getByLabel("How many").selectOption("2");
  await button(desk, "Make balanced teams").click();
  await button(desk, "Project the teams").click();
  await seen(projector, ".team > .side").toBe("Owls | Foxes");

  await button(desk, "Reports").click();
  await seen(desk, ".players tbody th").toBe(NAMES.join(" | "));
  expect((await saved(desk, "CSV of players")).toString()).toMatch(/^\ufeffName,[^]*"'=1\+1",/);
  await button(desk, "Suggest handicaps").click();
  await button(desk, "Play with these handicaps").click();
  await desk
    .locator("game-setup")
    .getByRole("button", { name: /^Start/ })
    .first()
    .click();
  const { seats } = await teacher.until(({ tribulation }) => tribulation);
  expect(seats.map(({ name }) => name)).toEqual(["Owls", "Foxes"]);
  await projector.getByText(seats[0].speaker).waitFor();

  await button(desk, "Reports").click();
  await desk.getByLabel("Who").selectOption("Alan Turing");
  await seen(desk, ".players tbody th").toBe("Alan Turing");
  await desk.getByRole("button", { name: /^Practise the weak facts/ }).click();
  const solo = await teacher.until(({ tribulation: game }) => game?.seats.length === 1 && game);
  expect(solo.seats[0].name).toBe("Alan Turing");
  await desk.locator(".now-playing").waitFor();

  await button(desk, "Classes").click();
  await button(desk, "Edit pupils").click();
  await button(desk, "Delete Alan Turing").click();
  await desk.getByText("Here today: 4 of 4").waitFor();
  await teacher.until(({ tribulation }) => tribulation?.seats[0].name === "(deleted)");
  const buffer = await saved(desk, "Save a backup");

  const other = (await openConsole()).desk;
  const file = { name: "backup.zip", mimeType: "application/zip", buffer };
  await other.getByLabel("Restore from").setInputFiles(file);
  await other.getByText("The backup is restored").waitFor();
  await button(other, "Reports").click();
  await seen(other, ".players tbody th").toBe(NAMES.toSpliced(1, 1).join(" | "));
});
