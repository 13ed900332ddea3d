import { describe, expect, test } from "vitest";
import { goTo } from "../support/console.ts";
import { buzz, liveRace, phase, turnDisk, EDITIONS, useConsoles } from "../support/pages.ts";
import { quickGame } from "../support/show.ts";
import { startShow } from "../support/show-model.ts";

/** Runs in the page: reports its speaker and each note by way of the console, which gives no user gesture. */
function reportNotes() {
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      console.log("speaker");
    }
  };
  const { start } = Object.getOwnPropertyDescriptors(AudioScheduledSourceNode.prototype);
  OscillatorNode.prototype.start = function (when) {
    console.log(`note ${Math.round(this.frequency.value)}`);
    start.value.call(this, when);
  };
}

/** Runs in the page: `music()` is whether any voice of the music is still to sound. */
function listenForMusic() {
  const [ends, plucked] = [new Map(), new Set()];
  const wrap = ({ prototype }, name, note) => {
    const own = prototype[name];
    prototype[name] = function (...given) {
      note(this, ...given);
      return own.apply(this, given);
    };
  };
  wrap(AudioScheduledSourceNode, "stop", (voice, at) =>
    ends.set(voice, at - voice.context.currentTime),
  );
  // Only the music changes a voice's note.
  wrap(AudioParam, "setValueAtTime", (param) => plucked.add(param));
  window.music = () =>
    [...ends].some(([{ frequency }, left]) => plucked.has(frequency) && left > 0.1);
}

function notesOf(page) {
  const notes = [];
  page.on("console", (message) => message.text().startsWith("note") && notes.push(message.text()));
  return notes;
}

describe.each(EDITIONS)("%s", (edition) => {
  const openConsole = useConsoles(edition, ["--autoplay-policy=document-user-activation-required"]);

  test("a projector that was never clicked says how to turn sound on, then plays alone", async () => {
    const prepare = ({ context }) => context.addInitScript(reportNotes);
    const { host, laptop, desk, teacher } = await openConsole({ prepare, mirrored: null });
    const projector = await laptop.context.newPage();
    // Playwright's first look at a page counts as a click, so it must come after the speaker.
    await Promise.all([
      projector.waitForEvent("console", (message) => message.text() === "speaker"),
      projector.goto(host.projectorUrl),
    ]);
    const notice = projector.getByText("Click this page to turn sound on");
    await notice.waitFor();
    await projector.mouse.click(300, 300);
    await notice.waitFor({ state: "detached" });

    await desk.bringToFront();
    const [fromProjector, fromDesk] = [notesOf(projector), notesOf(desk)];
    await quickGame(teacher);
    await turnDisk(desk);
    await buzz(desk, 0);
    await expect.poll(() => fromProjector.slice(-2)).toEqual(["note 392", "note 784"]);
    expect(fromDesk).toEqual([]);

    await projector.close();
    await expect
      .poll(() => desk.evaluate(async () => (await navigator.locks.query()).held))
      .not.toContainEqual(expect.objectContaining({ name: "tribulation.playing" }));
    await desk.keyboard.press("Shift+X");
    await phase(desk, "race");
    await expect.poll(() => fromDesk.length).toBeGreaterThan(0);
  });

  test("a show's race has music, which stops for a buzz, a pause and Quiet", async () => {
    const prepare = ({ context }) => context.addInitScript(listenForMusic);
    const { desk, teacher } = await openConsole({ prepare });
    const music = () => expect.poll(() => desk.evaluate(() => window.music()));
    await goTo(desk, "Today");
    const lesson = await startShow(teacher, {
      teams: 2,
      show: { minutes: 30, rounds: ["buzzer"] },
    });
    await teacher.request("gameShow.skip", { lesson });
    await teacher.request("quizmaster.move", { move: "forward" });
    await liveRace(desk);
    await music().toBe(true);

    const game = teacher.parts.featured.id;
    await teacher.request("game.pause", { game });
    await music().toBe(false);
    await teacher.request("game.resume", { game });
    await music().toBe(true);
    await teacher.request("preferences.set", { quiet: true });
    await music().toBe(false);
    await teacher.request("preferences.set", { quiet: false });
    await music().toBe(true);
    await liveRace(desk);
    await buzz(desk, 0);
    await music().toBe(false);
  });
});
