import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { TIMES } from "../../host/protocol/index.ts";
import { launchBrowser } from "../support/browser.ts";
import { changeLesson, ownScreen, start } from "../support/console.ts";
import { button, scores, seen, setUp } from "../support/pages.ts";
import { startProxy } from "../support/proxy.ts";
import { openRoom, rightClaim } from "../support/room.ts";
import { boardIs } from "../support/round.ts";
import { phaseIs, quickGame, runningHost } from "../support/show.ts";
import { arduinoForTest } from "../support/wired-kit.ts";

const PHONE = { viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true };

let browser;
beforeAll(async () => (browser = await launchBrowser()));
afterAll(() => browser.close());

/** Takes away what Safari 12.1 and Chrome 71 lack, and what plain HTTP does. */
function ageBrowser() {
  const lacking = [
    [Array.prototype, "at findLast findLastIndex toSorted toReversed toSpliced with"],
    [String.prototype, "at matchAll replaceAll"],
    [Object, "fromEntries hasOwn groupBy"],
    [Promise, "allSettled any withResolvers"],
    [Intl, "ListFormat Segmenter"],
    [window, "ResizeObserver PointerEvent WeakRef structuredClone"],
    [Element.prototype, "replaceChildren animate"],
    [Document.prototype, "adoptedStyleSheets"],
    [Crypto.prototype, "randomUUID subtle"],
    [Navigator.prototype, "wakeLock"],
  ];
  for (const [owner, names] of lacking) for (const name of names.split(" ")) delete owner[name];
}

async function open(url, device = {}) {
  const context = await browser.newContext({ reducedMotion: "reduce", ...device });
  const errors = [];
  context.on("weberror", (failure) => errors.push(failure.error().stack));
  onTestFinished(async () => {
    await context.close();
    expect(errors).toEqual([]);
  });
  if (device === PHONE) await context.addInitScript(ageBrowser);
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

const says = (phone) => seen(phone, "seat-screen h1");
const cell = (phone, number) => phone.locator(`[data-cell="${number}"]`);

async function join(phone, name, team?) {
  await phone.getByLabel("Your name").fill(name);
  await phone.getByRole("button", { name: team ?? "Join" }).tap();
  await phone.getByText("You are in").waitFor();
}

async function tapLine(phone, cells) {
  for (const end of [cells[0], cells.at(-1)]) await cell(phone, end).tap();
}

async function swipeLine(phone, cells) {
  const touch = await phone.context().newCDPSession(phone);
  for (const [place, number] of cells.entries()) {
    const { x, y, width, height } = await cell(phone, number).boundingBox();
    await touch.send("Input.dispatchTouchEvent", {
      type: place === 0 ? "touchStart" : "touchMove",
      touchPoints: [{ x: x + width / 2, y: y + height / 2 }],
    });
  }
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

async function answer(phone, { cells, sum }) {
  await tapLine(phone, cells);
  for (const key of sum.match(/[\d+−]/g)) {
    await phone.locator("sum-builder button:enabled", { hasText: key }).first().tap();
  }
  await button(phone, "Send").tap();
}

test("a wired buzzer plays two phones, and one of them goes offline and returns", async () => {
  const arduino = await arduinoForTest();
  const host = await runningHost({ board: arduino.path });
  const teacher = await host.connect();
  await teacher.until(boardIs("live"));
  const { code, url } = await openRoom(teacher);
  const wifi = await startProxy(host.port, { down: () => 20, up: () => 20 });
  onTestFinished(() => wifi.close());
  const projector = await open(host.origin);
  await seen(projector, "join-card .code").toBe(`${code.slice(0, 3)} ${code.slice(3)}`);

  const scanner = await open(url, PHONE);
  await join(scanner, "Ada", "Blue");
  const typist = await open(`http://127.0.0.1:${wifi.port}/play/`, PHONE);
  for (const typed of ["000000", code]) {
    await typist.getByLabel("Type the code").fill(typed);
    await button(typist, "Next").tap();
    await seen(typist, ".banner").toMatch(typed === code ? /^$/ : /not the code/);
  }
  await join(typist, "李明", "Green");
  const seats = [{}, {}, { handicap: { wrongSide: true } }];
  const game = await quickGame(teacher, { seats });

  async function turn(phone) {
    await teacher.request("tribulation.turn", { game });
    const { disk } = await teacher.until(phaseIs("race"));
    await says(phone).toBe(`Make ${disk}`);
    await phone.waitForTimeout(TIMES.falseStart + 50);
    return { disk, ...rightClaim(teacher) };
  }
  async function buzz(phone, seat) {
    await phone.getByRole("button", { name: "Buzzer: BUZZ" }).tap();
    await says(phone).toBe("Show your line");
    await expect.poll(() => arduino.leds.lamps.findIndex(Boolean)).toBe(seat);
  }

  const first = await turn(scanner);
  expect((await cell(scanner, 0).boundingBox()).width).toBeGreaterThan(40);
  await buzz(scanner, 1);
  await says(typist).toBe("Over to Blue");
  await swipeLine(scanner, first.cells);
  await scores(projector).toEqual([0, 1, 0]);

  wifi.cut();
  await seen(typist, ".banner").toBe("Finding the show again…");
  await teacher.until(({ room }) => room.players[1].link === null);
  const second = await turn(scanner);
  await arduino.tap(0);
  await says(scanner).toBe("Over to Red");
  await teacher.request("tribulation.claim", { game, cells: second.cells });

  wifi.mend();
  await says(typist).toBe(`${second.disk} goes to Red`);
  const third = await turn(typist);
  await buzz(typist, 2);
  await typist.reload();
  await says(typist).toBe("Show your line");
  const [a1, g7] = [await cell(typist, 0).boundingBox(), await cell(typist, 48).boundingBox()];
  expect(a1.y).toBeGreaterThan(g7.y);
  await tapLine(typist, third.cells);
  await scores(projector).toEqual([1, 1, 1]);
  await seen(typist, ".score").toBe("Score 1");
});

test("Everyone plays, from the console's tab to the last standings", async () => {
  const host = await runningHost();
  const teacher = await host.connect();
  const { url } = await openRoom(teacher);
  const [desk, projector] = [await open(host.teacherUrl), await open(host.origin)];
  const [ada, bob] = [await open(url, PHONE), await open(url, PHONE)];
  await join(ada, "<b>Ada</b>");
  await join(bob, "Bob");
  await ownScreen(teacher);
  await changeLesson(desk, "Tablets", "No time limit");
  await seen(desk, "player-list strong").toBe("<b>Ada</b> | Bob");
  await seen(desk, "player-list li").toMatch(/(good|fair|poor), \d+ ms/);
  await setUp(desk, "Clocks", { "Seconds to think": 300 });
  await start(desk);

  for (const disk of [1, 2]) {
    await desk.getByRole("button", { name: "Turn the disk" }).click();
    const view = await teacher.until(phaseIs("race"));
    for (const phone of [ada, bob]) await says(phone).toBe(`Make ${view.disk}`);
    const claims = [rightClaim(teacher, 0), rightClaim(teacher, 1)];
    if (disk === 1) {
      const sum = claims[1].sum.replace(/[+−]/, (sign) => (sign === "+" ? "−" : "+"));
      await answer(bob, { ...claims[1], sum });
      await says(bob).toBe("Not that one");
    }
    await answer(ada, claims[0]);
    await says(ada).toBe("You found it!");
    await says(bob).toBe(`Make ${view.disk}`);
    await answer(bob, claims[1]);
    await says(ada).toBe("You were first!");
    const inSteps = ({ sum }) => {
      const [a, , b, sign, c] = sum;
      return `${a} × ${b} = ${a * b} ${a * b} ${sign} ${c} = ${view.disk}`;
    };
    await seen(projector, ".other-line b").toBe(claims.map(inSteps).join(" | "));
  }

  await teacher.request("game.end", { game: teacher.parts.featured.id });
  await seen(ada, "seat-screen .status").toContain("You scored 6.");
  await seen(bob, "seat-screen .status").toContain("You scored 2.");
  await projector.locator('[data-phase="over"]').getByText("<b>Ada</b>").first().waitFor();
  expect(await projector.getByText("Bob").count()).toBe(0);
});

test("a phone takes a new socket on waking, and finds its seat after a restart", async () => {
  const host = await runningHost();
  const teacher = await host.connect();
  const phone = await open((await openRoom(teacher)).url, PHONE);
  await join(phone, "Ada", "Green");
  await quickGame(teacher);
  await says(phone).toBe("Ready to play");

  const fresh = phone.waitForEvent("websocket");
  await phone.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await (await fresh).waitForEvent("framereceived", ({ payload }) => payload.includes('"you":2'));

  await host.stop("SIGKILL");
  await seen(phone, ".banner").toBe("Finding the show again…");
  await runningHost({ dataDir: host.dataDir, port: host.port });
  await says(phone).toBe("Paused");
  await seen(phone, "footer .name").toContain("Ada for Green");
});
