import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { homeworkUrl } from "../support/homework-page.ts";
import { builtWords } from "../support/long-language.ts";
import { button, buzz, cellNumber, linesFor, liveRace, phase } from "../support/pages.ts";
import { scores, seen, typeClaim, useConsoles, wrongLine } from "../support/pages.ts";
import { readPdf } from "../support/pdf-text.ts";
import { scratchFolder } from "../support/scratch.ts";
import { quickGame } from "../support/show.ts";

const openConsole = useConsoles();
const PHONE = { width: 360, height: 640 };
const lang = (page) => expect.poll(() => page.locator("html").getAttribute("lang"));

/** The language of each catalogue that the page has fetched since it was loaded. */
async function fetchedBy(page) {
  const urls = await page.evaluate(() =>
    performance.getEntriesByType("resource").map(({ name }) => name),
  );
  return builtWords()
    .filter(({ file }) => urls.some((url) => url.endsWith(file)))
    .map(({ language }) => language);
}

test("a lesson in German with a French tablet, and its homework", async () => {
  const { host, laptop, newLaptop, desk, teacher } = await openConsole({ locale: "de-DE" });
  const { classId } = await teacher.request("class.add", {
    name: "5B",
    names: ["Brown", "Red", "Jörg"],
  });
  await button(desk, "Einstellungen").click();
  await button(desk, "7 · 8").click();
  const projector = await laptop.open(host.projectorUrl);

  await teacher.request("lesson.choose", { classId: null });
  await teacher.request("room.open", { address: "127.0.0.1" });
  const { code } = await teacher.until(({ invitation }) => invitation);
  const tablet = await (await newLaptop(PHONE, true, "en-GB")).open(`${host.origin}/play/`);
  await lang(tablet).toBe("de");
  expect(await fetchedBy(tablet)).toEqual(["Deutsch"]);
  await tablet.getByLabel("Sprache").selectOption("Français");
  await lang(tablet).toBe("fr");
  await tablet.reload();
  const codeField = tablet.getByLabel("Tape le code");
  await codeField.fill("0");
  await button(tablet, "Suivant").tap();
  await seen(tablet, ".banner").toMatch(/^Ce n’est pas le code/);
  expect(await fetchedBy(tablet)).toEqual(["Français"]);
  await codeField.fill("");
  await codeField.pressSequentially(code.replace(/\d/g, (digit) => "٠١٢٣٤٥٦٧٨٩"[digit]));
  await button(tablet, "Suivant").tap();
  await tablet.getByLabel("Ton nom").fill("Brown");
  await tablet.getByRole("button", { name: "Bleu" }).tap();
  await seen(tablet, "join-form h1").toBe("C’est bon, avec Bleu !");

  const game = await quickGame(teacher, { seats: [{}, {}] });
  await seen(projector, "[data-seat] bdi").toBe("Rot | Blau");
  await seen(tablet, "seat-screen footer").toMatch(/Brown.*Bleu/);
  expect(await tablet.locator("language-chooser").count()).toBe(0);
  await desk.getByRole("button", { name: /^Aufdecken/ }).click();
  const race = await liveRace(desk);
  await buzz(desk, 0);
  await typeClaim(desk, wrongLine(race));
  await seen(projector, ".banner").toContain(`ergeben nicht ${race.disk}.`);
  await liveRace(desk);
  await seen(tablet, "seat-screen h1").toBe(`Trouve ${race.disk}`);
  await tablet.locator("big-buzzer button").tap();
  await phase(desk, "claim");
  await tablet.locator("big-buzzer").waitFor({ state: "detached" });
  const [line] = linesFor(race);
  for (const end of [line[0], line.at(-1)])
    await tablet.locator(`[data-cell="${cellNumber(end)}"]`).tap();
  await scores(projector).toEqual([0, 1]);
  await seen(projector, ".banner").toMatch(
    /^\d · \d = (\d+), dann \1 [+−] \d = \d+ Punkt für Blau!/,
  );
  await seen(tablet, "seat-screen .status p").toMatch(/^\d · \d = (\d+), puis \1 [+−] \d = \d+$/);
  await teacher.request("game.end", { game });
  await teacher.request("game.close", { game });

  await teacher.request("lesson.choose", { classId });
  await teacher.request("class.makeTeams", { classId, count: 2 });
  await button(desk, "Klasse").click();
  for (const name of ["Brown", "Red"])
    await desk.locator("class-register").getByText(name, { exact: true }).waitFor();
  await button(desk, "Drucken").click();
  await button(desk, "Ein Blatt mit Namen für alle in 5B").click();
  const [download] = await Promise.all([
    desk.waitForEvent("download"),
    button(desk, "Hausaufgabe herunterladen").click(),
  ]);
  const { pages } = await readPdf(readFileSync(await download.path()));
  const sheet = pages.find((page) => page.includes("Brown"));
  expect(sheet).toContain("Triff jede Zielzahl");
  expect(sheet).toMatch(/\d\s?·\s?\d/);
  expect(pages.join()).not.toMatch(/×|Homework/);

  const [sheetCode] = /\b\w{3}-\w{3}-\w{3}\b/.exec(sheet);
  const home = await (
    await newLaptop(PHONE, true, "de-AT")
  ).open(homeworkUrl("node", host, sheetCode));
  await lang(home).toBe("de");
  await home.getByLabel("Sprache").selectOption("Français");
  await seen(home, "h2").toMatch(/^Trouve \d+$/);
  await lang(home).toBe("fr");
  for (const page of [desk, projector]) await lang(page).toBe("de");

  // The child goes back to the room's language, and so follows the teacher when she changes it.
  await tablet.getByLabel("Langue").selectOption("Deutsch");
  await button(desk, "Einstellungen").click();
  await button(desk, "English").click();
  for (const page of [desk, projector, tablet]) await lang(page).toBe("en");
});

test("a number field takes Arabic-Indic digits", async () => {
  const { desk, teacher } = await openConsole({ locale: "de-DE" });
  await button(desk, "Einstellungen").click();
  await button(desk, "Buzzer").click();
  const field = desk.getByLabel("Abstand in Millisekunden");
  await field.selectText();
  await field.pressSequentially("١٢٥");
  await field.blur();
  expect(await field.inputValue()).toBe("125");
  await teacher.until((parts) => JSON.stringify(parts).includes('"tieWindowMs":125'));
});

// The journal is cut short in a copy, as the release would have left it at that moment.
test.each([
  ["finished", /6 · 4 = 24, dann 24 \+ 5 = 29 Punkt für Eulen!/],
  ["missed", /Eulen: Es wurde kein Trio gezeigt/],
  ["hinted", /9er-Reihe/],
])(
  "a game from the first release, left at its first %s fact, reads in German",
  async (fact, words) => {
    const [game, dataDir] = ["20261225030643054-fa9dcc", scratchFolder()];
    cpSync(join(import.meta.dirname, "../stored/format-1"), dataDir, { recursive: true });
    const journal = join(dataDir, "games", `${game}.journal`);
    const stored = readFileSync(journal, "utf8");
    writeFileSync(
      journal,
      stored.slice(0, stored.indexOf("\n", stored.indexOf(`"type":"${fact}"`)) + 1),
    );
    const { desk, teacher } = await openConsole({ locale: "de-DE", dataDir });
    await teacher.request("preferences.set", { timesSign: "·" });
    await desk.locator("teacher-console main").first().waitFor();
    await teacher.request("lesson.open", { lesson: game });
    const { paused } = await teacher.until(({ tribulation }) => tribulation);
    if (paused) await teacher.request("game.resume", { game });
    await seen(desk, ".banner").toMatch(words);
  },
);
