import { expect, test } from "vitest";
import { FIVES } from "../support/brute-force.ts";
import { button, buzz, ends, linesFor, liveRace, phase, scores, seen } from "../support/pages.ts";
import { setUp, texts, turnDisk, typeClaim, useLaptops } from "../support/pages.ts";
import { phaseIs, quickGame, runningHost } from "../support/show.ts";

const newLaptop = useLaptops();

async function openConsole(options) {
  const host = await runningHost(options);
  const laptop = await newLaptop();
  return { host, laptop, teacher: await host.connect(), desk: await laptop.open(host.teacherUrl) };
}

test("the key leaves the address bar, and a browser without it is told what to open", async () => {
  const { host, desk } = await openConsole();
  await button(desk, "Start").waitFor();
  expect(desk.url()).toBe(`${host.origin}/teacher/`);

  const stranger = await (await newLaptop()).open(desk.url());
  await seen(stranger, "[role=alert]").toContain("needs the teacher's key");
  await stranger.goto(host.teacherUrl);
  await button(stranger, "Start").waitFor();
  expect(stranger.url()).toBe(desk.url());
});

test("closed and reopened at the seventh disk, the console shows the seventh disk", async () => {
  const { host, laptop, teacher, desk } = await openConsole();
  const game = await quickGame(teacher);
  for (let disk = 1; disk <= 6; disk++) {
    await teacher.request("tribulation.turn", { game });
    await teacher.until(
      ({ tribulation }) => tribulation.disk && tribulation.disksLeft === 50 - disk,
    );
    await teacher.request("tribulation.pass", { game });
  }
  await seen(desk, ".count").toBe("44 disks left");
  const seventh = await turnDisk(desk);
  await desk.close();

  const reopened = await laptop.open(`${host.origin}/teacher/`);
  expect(await liveRace(reopened)).toEqual(seventh);
  await seen(reopened, ".count").toBe("43 disks left");
  expect(await button(reopened, "Start").isVisible()).toBe(false);
});

test("both pages say when the host is lost, and come back to the paused game", async () => {
  const { host, laptop, teacher, desk } = await openConsole();
  const projector = await laptop.open(host.origin);
  await desk.bringToFront();
  await quickGame(teacher);
  const race = await turnDisk(desk);
  await buzz(desk, 2);
  await typeClaim(desk, ends(linesFor(race)[0]));
  await scores(projector).toEqual([0, 0, 1]);

  await host.stop("SIGKILL");
  for (const page of [desk, projector]) await page.getByText("Reconnecting").waitFor();
  await runningHost({ dataDir: host.dataDir, port: host.port });
  for (const page of [desk, projector]) {
    await phase(page, "paused");
    await scores(page).toEqual([0, 0, 1]);
    expect(await page.getByText("Reconnecting").count()).toBe(0);
    expect(await page.locator(".stage [data-cell]").count()).toBe(0);
  }
  await desk.keyboard.press("Space");
  expect((await turnDisk(desk)).grid).toEqual(race.grid);
});

test("a game saved for later is offered back, and can be deleted", async () => {
  const { teacher, desk } = await openConsole();
  await quickGame(teacher, { seats: [{ name: "Owls" }, { name: "Foxes" }] });
  const putAway = async () => {
    await button(desk, "End…").click();
    await button(desk, "Save for later").click();
    await seen(desk, "[data-game]").toContain("Owls, Foxes");
  };
  await putAway();
  await button(desk, "Carry on").click();
  await phase(desk, "paused");

  await putAway();
  await button(desk, "Delete…").click();
  await button(desk, "Delete it").click();
  await expect.poll(() => teacher.parts.hall.saved).toEqual([]);
});

test("each control has its key, and answers reach only the console that asks", async () => {
  const { host, laptop, teacher, desk } = await openConsole();
  const projector = await laptop.open(host.origin);
  await desk.bringToFront();
  await quickGame(teacher);
  const race = await turnDisk(desk);
  expect(await desk.locator(".answers").count()).toBe(0);
  await desk.keyboard.press("l");
  await expect.poll(() => desk.locator(".answers p").count()).toBe(linesFor(race).length);
  expect(await projector.locator(".line").count()).toBe(0);

  await desk.keyboard.press("h");
  await seen(projector, ".banner").toContain("Hint:");
  await buzz(desk, 0);
  await desk.keyboard.press("x");
  await seen(projector, ".banner").toContain("Red: No line was shown");
  await phase(desk, "race");
  await desk.keyboard.press("v");
  await seen(projector, ".banner").toContain(`No way to make ${race.disk}?`);
  await desk.keyboard.press("s");
  await phase(desk, "paused");
  await desk.keyboard.press("s");
  await phase(desk, "race");
  await desk.keyboard.press("k");
  await seen(projector, ".banner").toContain(`Passed: ${race.disk} is removed`);
  await turnDisk(desk);
  expect(await desk.locator(".answers").count()).toBe(0);
});

test("the presentation layout runs the game with no tabs, and outlasts a reload", async () => {
  const { teacher, desk } = await openConsole();
  await quickGame(teacher);
  await phase(desk, "ready");
  await desk.keyboard.press("w");
  await desk.reload();
  const race = await turnDisk(desk);
  expect(await desk.getByRole("navigation").count()).toBe(0);
  expect(await desk.locator(".stage").boundingBox()).toMatchObject({ x: 0, y: 0, width: 1280 });
  await buzz(desk, 0);
  await typeClaim(desk, ends(linesFor(race)[0]));
  await scores(desk).toEqual([1, 0, 0]);
});

test("disks out of reach are named before the first is turned", async () => {
  const { teacher, desk } = await openConsole();
  await setUp(desk, "Length", { "Lowest disk": 29, "Highest disk": 31 });
  await setUp(desk, "Your own grid", { "My own grid": true, "Type or paste": FIVES.join("") });
  await desk.getByText("Out of reach").waitFor();
  await button(desk, "Reports").click();
  await button(desk, "Tribulation").click();
  await button(desk, "Start").click();
  await seen(desk, ".gaps").toContain("Everyone: 29, 31");
  expect((await teacher.until(phaseIs("ready"))).grid).toEqual(FIVES);
});

test("a refused set-up says why and keeps what was typed", async () => {
  const { desk } = await openConsole();
  await desk.getByLabel("Name of seat 1").pressSequentially("Wise owls");
  await setUp(desk, "Length", { "Lowest disk": 40, "Highest disk": 10, "Number of disks": 900 });
  await button(desk, "Start").click();
  await seen(desk, ".toast").toContain("The lowest disk is above the highest");
  expect(await desk.getByLabel("Name of seat 1").inputValue()).toBe("Wise owls");
  expect(await desk.getByLabel("Number of disks").inputValue()).toBe("50");
});

test("a preset brings back its teams and settings", async () => {
  const { teacher, desk } = await openConsole();
  await button(desk, "2 teams").click();
  await desk.getByLabel("Name of seat 2").fill("Foxes");
  await setUp(desk, "Length", { "×7": true, Order: "Easy to hard" });
  await setUp(desk, "Presets", { "Name for this preset": "Sevens" });
  await button(desk, "Save preset").click();
  await button(desk, "Sevens").waitFor();

  await desk.reload();
  await setUp(desk, "Presets", {});
  await button(desk, "Sevens").click();
  await button(desk, "Start").click();
  expect(await teacher.until(phaseIs("ready"))).toMatchObject({
    settings: { tables: [7], order: "easy-first" },
    seats: [{ name: "Red" }, { name: "Foxes" }],
  });
});

test("one click starts a demonstration that plays itself", async () => {
  const { desk } = await openConsole({ args: ["--seed", "3"] });
  await button(desk, "Watch a demonstration").click();
  await phase(desk, "claim");
  expect(await texts(desk, ".scores .note")).toEqual(["computer", "computer", "computer"]);
  expect(await desk.locator("[data-claim]").count()).toBe(0);
});
