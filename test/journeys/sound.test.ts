import { expect, test } from "vitest";
import { buzz, phase, turnDisk, useLaptops } from "../support/pages.ts";
import { quickGame, runningHost } from "../support/show.ts";

const newLaptop = useLaptops(["--autoplay-policy=document-user-activation-required"]);

/** Runs in the page: reports each note by way of the console, which gives no user gesture. */
function reportNotes() {
  const { start } = Object.getOwnPropertyDescriptors(AudioScheduledSourceNode.prototype);
  OscillatorNode.prototype.start = function (when) {
    console.log(`note ${Math.round(this.frequency.value)}`);
    start.value.call(this, when);
  };
}

function notesOf(page) {
  const notes = [];
  page.on("console", (message) => message.text().startsWith("note") && notes.push(message.text()));
  return notes;
}

test("a projector that was never clicked says how to turn sound on, then plays alone", async () => {
  const host = await runningHost();
  const laptop = await newLaptop();
  await laptop.context.addInitScript(reportNotes);
  const projector = await laptop.open(host.origin);
  const notice = projector.getByText("Click this page to turn sound on");
  await notice.waitFor();
  await projector.mouse.click(300, 300);
  await notice.waitFor({ state: "detached" });

  const desk = await laptop.open(host.teacherUrl);
  const [fromProjector, fromDesk] = [notesOf(projector), notesOf(desk)];
  await quickGame(await host.connect());
  await turnDisk(desk);
  await buzz(desk, 0);
  await expect.poll(() => fromProjector.slice(-2)).toEqual(["note 392", "note 784"]);
  expect(fromDesk).toEqual([]);

  await projector.close();
  await expect
    .poll(() => desk.evaluate(async () => (await navigator.locks.query()).held))
    .toEqual([]);
  await desk.keyboard.press("Shift+X");
  await phase(desk, "race");
  await expect.poll(() => fromDesk.length).toBeGreaterThan(0);
});
