// Kills the one file in mid-game, and checks what it comes back with. Nothing here needs vitest.
import { setTimeout as sleep } from "node:timers/promises";
import { seededRandom } from "../../host/rules/random.ts";
import { TIMES } from "../../host/rules/tribulation/settings.ts";
import { solve } from "../../host/rules/tribulation/sums.ts";
import { launchProfile } from "./browser.ts";
import { oneFileHost } from "./one-file.ts";
import { startSeats } from "./start.ts";

const SEATS = 3;
const DISKS = 50;
const STUCK_MS = 30_000;

const scoresIn = ({ seats }) => seats.map(({ score }) => score);
const wonIn = (view) => scoresIn(view).reduce((sum, score) => sum + score);
/** Each disk has two steps that must never be lost: who has the floor, and then the score. */
const stepsIn = (view) => 2 * wonIn(view) + Number(view.phase.name === "claim");

/** The seats win in turn, so the number of steps says what the whole game must be. */
function isAsPlayed(view) {
  const won = wonIn(view);
  const floorIsRight = view.phase.name !== "claim" || view.phase.seat === won % SEATS;
  return (
    floorIsRight && scoresIn(view).every((score, seat) => score === Math.ceil((won - seat) / SEATS))
  );
}

async function playOn(teacher) {
  for (;;) {
    const view = teacher.parts.tribulation;
    const { id: game, phase, grid, settings, disk } = view;
    if (wonIn(view) === DISKS) return;
    if (phase.name === "ready") await teacher.request("tribulation.turn", { game });
    else if (phase.name === "claim") {
      await teacher.request("tribulation.claim", {
        game,
        cells: solve(grid, settings, disk)[0].line,
      });
    } else if (phase.name === "race") {
      await sleep(TIMES.falseStart + 10);
      await teacher.request("input.press", { team: wonIn(view) % SEATS });
    }
    await teacher.until(({ tribulation }) => tribulation.phase.name !== phase.name);
  }
}

/**
 * Every tenth kill takes the whole browser. Half fall at any moment, and half within 5 ms of a
 * verdict or a score being shown, which is when one that was shown too soon would be lost.
 */
export async function killRepeatedly(profile, kills) {
  const random = seededRandom(7749);
  const counts = { kills, stepsShown: 0, lost: 0, notPaused: 0 };
  let laptop, shown;
  for (let kill = 0; ; kill++) {
    laptop ??= await launchProfile(profile);
    const host = oneFileHost(laptop, { keepsNames: false });
    await laptop.open(host.teacherUrl);
    const teacher = await host.connect();
    await teacher.until(({ featured }) => featured !== undefined);
    let view = teacher.parts.featured && (await teacher.until(({ tribulation }) => tribulation));
    if (view && !view.paused) counts.notPaused += 1;
    if (view?.paused) await teacher.request("game.resume", { game: view.id });
    view &&= teacher.parts.tribulation;
    if (shown && !(view?.id === shown.id && stepsIn(view) >= stepsIn(shown) && isAsPlayed(view))) {
      counts.lost += 1;
    }
    if (kill === kills) break;
    if (!view || wonIn(view) > DISKS - 10) {
      const settings = { countdownSeconds: 0, claimSeconds: null, tieWindowMs: 0 };
      await startSeats(teacher, { settings, seats: Array(SEATS).fill({}) });
    }

    const what = kill % 10 === 1 ? "browser" : "pages";
    const [strike, strikeAll] = [await laptop.killer(what), await laptop.killer("browser")];
    const before = stepsIn(teacher.parts.tribulation);
    void playOn(teacher).catch(() => undefined);
    const target = before + 1 + Math.floor(3 * random());
    if (kill % 2) await teacher.until(({ tribulation }) => stepsIn(tribulation) >= target);
    const delay = Math.floor((kill % 2 ? 5 : 900) * random());
    if (delay > 0) await sleep(delay);
    // Playwright may never hear that a page has died. The browser is then killed as well.
    const isStuck = await Promise.race([
      strike().then(() => false),
      sleep(STUCK_MS, true, { ref: false }),
    ]);
    if (isStuck) await strikeAll();
    teacher.close();
    shown = teacher.parts.tribulation;
    counts.stepsShown += stepsIn(shown) - before;
    if (what === "browser" || isStuck) laptop = undefined;
  }
  await laptop.context.close();
  return counts;
}
