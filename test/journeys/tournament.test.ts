import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { range } from "../../host/rules/lists.ts";
import { changeLesson, goTo, ownScreen, start } from "../support/console.ts";
import { tapAttack } from "../support/dice-page.ts";
import { deviceIn, nextMove } from "../support/dice-table.ts";
import { button, seen, texts, useLaptops } from "../support/pages.ts";
import { runningHost } from "../support/show.ts";
import { workbook } from "../support/workbook.ts";

const newLaptop = useLaptops();
const PUPILS = [
  ["Ковалевская", "Софья"],
  ["Agnesi", "Maria Gaetana"],
  ...range(3, 29).map((number) => [`Gauß-${number}`, "Carl"]),
];
const NAMES = PUPILS.map(([last, first]) => `${first} ${last}`);

/** A child at a real page, who always multiplies correctly. */
async function touchTablet(url, name, highest) {
  const page = await (await newLaptop({ width: 820, height: 620 })).open(url);
  await button(page, name).click();
  const child = { name, right: 0, wrong: 0 };
  child.move = async () => {
    if (await tapAttack(page, highest)) child.right += 1;
  };
  return child;
}

/** A child at a bare socket, whose very first product is wrong. */
async function socketTablet(host, code, name, number) {
  const device = await deviceIn(host, code, number);
  const child = { name, right: 0, wrong: 0 };
  const offer = await device.until(({ player }) =>
    player?.offers?.pupils.find((one) => one.name === name),
  );
  await device.request("player.join", { pupil: offer.pupil });
  let moved = -1;
  child.comeBack = () => device.until(() => device.state === "open").then(device.knock);
  child.move = async () => {
    const move = nextMove(device.parts.dice);
    if (!move || move.step === moved) return;
    moved = move.step;
    if (move.type === "product" && child.wrong === 0) move.product = 999;
    await device.request("play.dice", { game: device.parts.dice.gameId, move });
    if (move.type === "product") child[move.product === 999 ? "wrong" : "right"] += 1;
  };
  return child;
}

async function playUntil(children, done) {
  while (!done()) {
    await Promise.all(children.map((child) => child.move()));
    await new Promise((resolve) => setTimeout(resolve, 30));
  }
}

const cellsOf = async (page, rows) =>
  Promise.all((await page.locator(rows).all()).map((row) => texts(row, "th, td")));

test("a class of 29 plays a league round on tablets and paper, across a restart", async () => {
  let host = await runningHost({ seed: 29 });
  const laptop = await newLaptop();
  const [desk, projector] = [await laptop.open(host.teacherUrl), await laptop.open(host.origin)];

  await ownScreen(await host.connect());
  await goTo(desk, "Register");
  const rows = [
    ["Class list"],
    [],
    ["Surname", "Forename", "Email"],
    ...PUPILS.map((name) => [...name, "a@example.org"]),
  ];
  const file = {
    name: "5b.xlsx",
    mimeType: "application/zip",
    buffer: Buffer.from(workbook({ rows })),
  };
  await desk.getByLabel("CSV, xlsx or text file").setInputFiles(file);
  await desk.getByText("29 names found").waitFor();
  await button(desk, "Save names").click();
  await seen(desk, "class-register li").toBe(NAMES.join(" | "));

  await goTo(desk, "League");
  await button(desk, "Make the draw").click();
  await seen(desk, "competition-page .small").toContain("No match this round");
  const playing = await texts(desk, "match-card bdi");
  expect(new Set(playing).size).toBe(28);
  const [onPaper, paperWinner, ...onTablets] = playing;
  await button(desk, paperWinner).click();
  await button(desk, "Save").click();

  await desk.getByLabel("Length").selectOption("Short (2 d4)");
  await button(desk, "Play 13 on tablets").click();
  await button(desk, "Let tablets join").click();
  const { code } = await (await host.connect()).until(({ invitation }) => invitation);
  const children = [];
  for (const [place, name] of onTablets.entries())
    children.push(
      await (place < 2
        ? touchTablet(`${host.origin}/play#${code}`, name, place === 0)
        : socketTablet(host, code, name, place)),
    );
  await playUntil(children, () => children.every(({ right }) => right > 0));

  // The devices are left open, to find the new host by themselves.
  host.child.kill("SIGKILL");
  await desk.getByText("Lost the show").waitFor();
  host = await runningHost({ dataDir: host.dataDir, port: host.port });
  const teacher = await host.connect();
  await Promise.all(children.map((child) => child.comeBack?.()));
  await desk.getByText("Lost the show").waitFor({ state: "detached" });
  await desk.getByRole("button", { name: /^Play \d+ on tablets/ }).click();
  await button(desk, "Project the table").click();
  await teacher.until(({ diceMatches }) => diceMatches?.length === 13);
  await playUntil(children, () => teacher.parts.diceMatches.every(({ over }) => over));

  const winners = [
    paperWinner,
    ...teacher.parts.diceMatches.map(({ names, winner }) => names[winner]),
  ];
  const expected = NAMES.map((name) => [
    name,
    playing.includes(name) ? "1" : "0",
    winners.includes(name) ? "3" : "0",
  ]);
  const projected = async () =>
    (await cellsOf(projector, ".league tr:has(td)")).map((row) => row.slice(1));
  const byName = (lines) => Object.fromEntries(lines.map(([name, ...rest]) => [name, rest]));
  await expect.poll(async () => byName(await projected())).toEqual(byName(expected));
  expect((await projected()).slice(0, 14).map(([name]) => name)).toEqual(
    expect.arrayContaining(winners),
  );
  await seen(desk, "competition-page select option:checked").toContain("Round 2");

  await goTo(desk, "Reports");
  const total = (count) => children.reduce((sum, child) => sum + child[count], 0);
  await seen(desk, "reports-panel [role=status]").toContain(
    `13 games, ${total("right") + 24} answers`,
  );
  const report = await cellsOf(desk, ".players tbody tr");
  expect(byName(report.map((row) => row.slice(0, 4)))).toEqual(
    byName(
      children.map(({ name, right, wrong }) => [
        name,
        "1",
        `${right + wrong}`,
        `${Math.round((100 * right) / (right + wrong))}%`,
      ]),
    ),
  );
  expect(report.flat()).not.toContain(onPaper);
  const [download] = await Promise.all([
    desk.waitForEvent("download"),
    button(desk, "CSV of slips").click(),
  ]);
  expect(readFileSync(await download.path(), "utf8")).toContain("Something else,24");

  await desk.getByRole("button", { name: / times table/ }).click();
  await desk.locator("today-screen").waitFor();
  await teacher.request("class.makeTeams", {
    classId: teacher.parts.school.classes[0].id,
    count: 6,
  });
  await changeLesson(desk, "Buzzers");
  await start(desk);
  const { settings, seats } = await teacher.until(({ tribulation }) => tribulation);
  expect(settings.focusTables).toHaveLength(1);
  expect(seats.map(({ speaker }) => NAMES.includes(speaker))).toEqual(Array(6).fill(true));
  await projector.getByText("Owls").first().waitFor();
}, 300_000);
