import { pathToFileURL } from "node:url";
import { expect } from "vitest";
import { TIMES } from "../../host/protocol/index.ts";
import { oneFile } from "../support/one-file.ts";
import { ends, linesFor } from "../support/pages.ts";
import { ON_PAGE } from "./browser-round.ts";
import { ENTER } from "./browsers.ts";

const F7 = "\uE037";

/** Resolves with the first bytes of a PDF, which a new worker has made. */
export const printMats = (desk) =>
  desk.evaluate(async () => {
    const [console] = findAll("teacher-console");
    const order = JSON.stringify({ what: "mats", paper: "a4", theme: "regular" });
    return (await console.connection.fetchFile("/api/print", order)).file.slice(0, 5).text();
  });

/** From `file://`: a disk is won with the keys, and the game outlives its window. */
export async function playOneFile(open) {
  const { href } = pathToFileURL(oneFile());
  let desk = await open(href);
  await desk.see("[role=status]", "This browser has no classes");
  await desk.click("button", "No, only I see it");
  await desk.click("button", "Change");
  await desk.click("button", "Buzzers");
  const hasSerial = await desk.evaluate(() => "serial" in navigator);
  await desk.see("button, p", hasSerial ? "Connect buzzers" : "cannot use wired buzzers");
  const board = () => findAll("teacher-console")[0].connection.parts.boards.connected[0].state;
  await expect.poll(() => desk.evaluate(board)).toBe("virtual");
  await desk.click("button.start");
  await desk.see(ON_PAGE.phase("ready"));
  // A window may be opened only in answer to a real key or click.
  async function fromConsole() {
    await desk.evaluate(() => {
      const { transport } = findAll("teacher-console")[0].connection;
      addEventListener("keydown", () => transport.openProjector(), { once: true });
    });
    await desk.type(F7);
  }
  const openProjector = () => open(href, fromConsole);
  let projector = await openProjector();
  const expectScores = (page, scores) =>
    expect.poll(async () => (await page.texts(ON_PAGE.score)).map(Number)).toEqual(scores);

  await desk.click("button", "Turn the disk");
  await projector.see(ON_PAGE.phase("race"));
  await new Promise((resolve) => setTimeout(resolve, TIMES.falseStart + 20));
  const [[disk], digits] = [await projector.texts(".disk"), await projector.texts(ON_PAGE.digit)];
  const [line] = linesFor({ disk: Number(disk), grid: digits.map(Number) });
  await desk.type("z");
  await desk.see(ON_PAGE.phase("claim"));
  await desk.type(ends(line) + ENTER);
  for (const page of [desk, projector]) await expectScores(page, [0, 0, 1, 0]);
  for (const page of [desk, projector]) expect(await page.errors()).toEqual([]);

  for (const page of [projector, desk]) {
    await page.evaluate(
      () => void (document.body.replaceChildren(), setTimeout(() => location.reload())),
    );
    await page.see(ON_PAGE.score);
  }
  await projector.see(ON_PAGE.phase("paused"));

  await desk.evaluate(() => void setTimeout(() => location.replace("about:blank")));
  await projector.see("[role=alert]");
  desk = await open(href);
  await desk.see(ON_PAGE.phase("paused"));
  projector = await openProjector();
  for (const page of [desk, projector]) {
    await page.see(ON_PAGE.phase("paused"));
    await expectScores(page, [0, 0, 1, 0]);
  }
  expect(await printMats(desk)).toBe("%PDF-");
}
