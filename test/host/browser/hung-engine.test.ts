import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { cover } from "../../bench/one-file/covered.ts";
import { goTo } from "../../support/console.ts";
import { BLOCKED_STORAGE, fileAddress, firstVisit, newProfile } from "../../support/own-console.ts";
import { resume, startFirstLesson, startTwoTeams } from "../../support/own-console.ts";
import { winDisk, workerNamed } from "../../support/own-console.ts";
import { scores, seen } from "../../support/pages.ts";

/** Longer than an engine may be silent. */
const LONG_MS = 13_000;

const hang = (worker) =>
  worker.evaluate(() =>
    setTimeout(() => {
      for (;;);
    }),
  );

const isAnswered = () =>
  document
    .querySelector("teacher-console")
    .connection.request("input.reveal", { down: false })
    .then(
      () => true,
      () => false,
    );

test.each([
  ["the browser's store", {}],
  ["memory, as the browser blocks storage", BLOCKED_STORAGE],
])("a hung engine starts again with all that was in %s", async (_, preferences) => {
  const desk = await firstVisit(await newProfile({ preferences }), fileAddress("virtual"));
  const projector = await startFirstLesson(desk);
  await winDisk(desk, 1);
  const [engine, board] = [
    await workerNamed(desk, "engine"),
    await workerNamed(desk, "virtual-board"),
  ];
  expect(board).toBeDefined();
  await hang(engine);

  await resume(desk);
  await winDisk(desk, 0);
  for (const page of [desk, projector]) await scores(page).toEqual([1, 1]);
  await expect.poll(() => [engine, board].some((old) => desk.workers().includes(old))).toBe(false);
  await goTo(desk, "Today");
  await seen(desk, "today-screen h1").toBe("5b");
});

test("a hang is found in a covered console, whose own timers do not come", async () => {
  const desk = await firstVisit(await newProfile());
  const projector = await startTwoTeams(desk, { projected: true });
  await winDisk(desk, 0);
  const engine = await workerNamed(desk, "engine");
  await cover(desk);
  await hang(engine);
  await expect.poll(() => projector.locator('[data-phase="paused"]').count()).toBe(1);
  await scores(projector).toEqual([1, 0]);
});

test("neither a computer that sleeps nor a page that is held up is taken for a hang", async () => {
  const laptop = await newProfile();
  const desk = await firstVisit(laptop);
  const engine = await workerNamed(desk, "engine");

  const { processInfo } = await laptop.session.send("SystemInfo.getProcessInfo");
  const pages = processInfo.filter(({ type }) => type === "renderer");
  for (const { id } of pages) process.kill(id, "SIGSTOP");
  await sleep(LONG_MS);
  for (const { id } of pages) process.kill(id, "SIGCONT");

  await desk.evaluate((ms) => {
    for (const until = Date.now() + ms; Date.now() < until;);
  }, LONG_MS);
  // The engine drops a silent page, so wait until this one is heard again.
  await expect.poll(() => desk.evaluate(isAnswered)).toBe(true);
  await startTwoTeams(desk);
  await winDisk(desk, 0);
  expect(await workerNamed(desk, "engine")).toBe(engine);
});
