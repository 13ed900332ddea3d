import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { confirm, goTo, start } from "../support/console.ts";
import { button, seen, texts, EDITIONS, useConsoles } from "../support/pages.ts";
import { readPdf } from "../support/pdf-text.ts";
import { restoreGames } from "../support/term.ts";
import { workbook } from "../support/workbook.ts";

const NAMES = ["Ada Byron", "Alan Turing", "Нина Бари", "=1+1", "<i>Emmy</i>"];

describe.each(EDITIONS)("%s", (edition) => {
  const openHost = useConsoles(edition);

  async function openConsole() {
    const prepare = ({ context }) => context.addInitScript(() => (window.print = () => {}));
    const { host, laptop, desk } = await openHost({ seed: 5, prepare });
    const projector = await laptop.open(host.projectorUrl);
    await desk.bringToFront();
    desk.on("dialog", (dialog) => dialog.accept());
    await goTo(desk, "Register");
    return { host, desk, projector };
  }

  async function withClass() {
    const pages = await openConsole();
    await pages.desk
      .getByLabel("Names", { exact: true })
      .fill([...NAMES, "David Hilbert"].join("\n"));
    await pages.desk.getByLabel("Keep David Hilbert").uncheck();
    await button(pages.desk, "Save names").click();
    await seen(pages.desk, "class-register li").toBe(NAMES.join(" | "));
    return pages;
  }

  async function saved(page, name) {
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      button(page.getByRole("main"), name).click(),
    ]);
    return readFileSync(await download.path());
  }

  test("a knock-out on paper, with an absentee who joins late and a correction", async () => {
    const { desk, projector } = await withClass();
    await desk.getByLabel("Alan Turing").click();
    await desk.getByText("Here today: 4 of 5").waitFor();
    await goTo(desk, "League");
    await desk.getByLabel("Format").selectOption("Knock-out");
    await button(desk, "Make the draw").click();
    await button(desk, "Project the bracket").click();
    await seen(projector, ".bracket h3").toBe("Semi-finals | Final");
    await button(desk, "Enter Alan Turing").click();
    await seen(projector, ".bracket h3").toBe("Quarter-finals | Semi-finals | Final");

    const ticks = () => projector.locator(".side.won").count();
    const open = desk
      .locator("match-card", {
        has: desk.locator(".side button:enabled"),
        hasNot: desk.locator(".won"),
      })
      .first();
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
    await restoreGames(teacher, { classId, pupils, count: 6, days: 30 });
    await goTo(desk, "Teams");
    await desk.getByLabel("How many").selectOption("2");
    await button(desk, "Make balanced teams").click();
    await button(desk, "Project the teams").click();
    await seen(projector, ".team > .side").toBe("Owls | Foxes");

    await goTo(desk, "Reports");
    await seen(desk, ".players tbody th").toBe(NAMES.join(" | "));
    expect((await saved(desk, "CSV of players")).toString()).toMatch(/^\ufeffName,[^]*"'=1\+1",/);
    await button(desk, "Suggest handicaps").click();
    await button(desk, "Play with these handicaps").click();
    await start(desk);
    const { seats } = await teacher.until(({ tribulation }) => tribulation);
    expect(seats.map(({ name }) => name)).toEqual(["Owls", "Foxes"]);
    await projector.getByText(seats[0].speaker).waitFor();

    await goTo(desk, "Reports");
    await desk.getByLabel("Who").selectOption("Alan Turing");
    await seen(desk, ".players tbody th").toBe("Alan Turing");
    await desk.getByRole("button", { name: / times table/ }).click();
    const solo = await teacher.until(({ tribulation: game }) => game?.seats.length === 1 && game);
    expect(solo.seats[0].name).toBe("Alan Turing");
    await desk.locator(".now-playing").waitFor();

    await goTo(desk, "Register");
    await button(desk, "Edit names").click();
    await button(desk, "Delete Alan Turing").click();
    await confirm(desk, "Delete for good");
    await desk.getByText("Here today: 4 of 4").waitFor();
    await teacher.until(({ tribulation }) => tribulation?.seats[0].name === "(deleted)");
    await goTo(desk, "Backups");
    const buffer = await saved(desk, "Save a backup");

    const other = (await openConsole()).desk;
    const file = { name: "backup.zip", mimeType: "application/zip", buffer };
    await goTo(other, "Backups");
    await other.getByLabel("Restore from").setInputFiles(file);
    await button(other, "Restore").click();
    await other.getByText("The backup is restored").waitFor();
    await goTo(other, "Reports");
    await seen(other, ".players tbody th").toBe(NAMES.toSpliced(1, 1).join(" | "));
  });

  test("an awkward workbook is asked about, and loaded again for one newcomer", async () => {
    const { desk } = await openConsole();
    const rows = [
      ["Nr", "Cyfenw", "Enw", "Tref"],
      [1, "Abel", "Niels", "Oslo"],
      [2, "Lie", "Sophus", "Eid"],
      [3, "Klein", "Felix", "Bonn"],
      [4, "Young", "Grace", "Surrey"],
    ];
    async function load() {
      const sheets = { "4a": [["Name"], ["Paul Lévy"]], "4b": { rows, hiddenRows: [4] } };
      const file = {
        name: "4b.xlsx",
        mimeType: "application/zip",
        buffer: Buffer.from(workbook(sheets)),
      };
      await desk.getByLabel("CSV, xlsx or text file").setInputFiles(file);
      await desk.getByText("hold different names").waitFor();
      expect(await button(desk, "Save names").isDisabled()).toBe(true);
      await desk.getByLabel("Sheet", { exact: true }).selectOption("4b");
      await desk.getByText("No heading says which columns").waitFor();
      await desk.getByText("Choose the columns", { exact: true }).click();
      await desk.getByLabel("Column B: Cyfenw").selectOption("Last name");
      await desk.getByLabel("Column C: Enw").selectOption("First name");
    }

    await load();
    await desk.getByLabel("Keep Sophus Lie").press("Space");
    await desk.getByText("1 row was left out", { exact: true }).click();
    await desk.getByLabel("Keep Felix Klein").check();
    await desk.getByLabel("Name in row 5").fill("Grace Chisholm");
    await button(desk, "Save names").click();
    await seen(desk, "class-register li").toBe("Niels Abel | Felix Klein | Grace Chisholm");

    await button(desk, "Add pupils").click();
    await load();
    await desk.getByText("1 new name; 2 are in the class already").waitFor();
    await button(desk, "Save names").click();
    await seen(desk, "class-register li").toBe(
      "Niels Abel | Felix Klein | Grace Chisholm | Sophus Lie",
    );
  });
});
