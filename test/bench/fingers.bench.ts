// Two fingers race on the buzzers round the table, as real touches in Chromium.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { TIMES } from "../../host/protocol/index.ts";
import { seededRandom, shuffled } from "../../host/rules/random.ts";
import { launchBrowser } from "../support/browser.ts";
import { fingersOn, middleOf } from "../support/fingers.ts";
import { launchHost } from "../support/host.ts";
import { startLesson } from "../support/start.ts";

const GAP_MS = 5;
const SEATS = [0, 1, 2, 3, 4, 5];

async function race(host, browser, races) {
  const teacher = await host.connect();
  await teacher.request("preferences.set", { ties: { tieWindowMs: 0, tieRule: "prove" } });
  const settings = { countdownSeconds: 0, claimSeconds: null };
  const { game } = await startLesson(teacher, "round-table", { playerCount: 6, settings });
  const page = await browser.newPage({ viewport: { width: 1024, height: 768 }, hasTouch: true });
  await page.goto(host.teacherUrl);
  const pads = await Promise.all(
    SEATS.map((seat) => middleOf(page.locator(`[data-seat="${seat}"]`))),
  );
  const fingers = await fingersOn(page);
  const random = seededRandom(5);
  const figures = { races, wrongPlayer: 0, ties: 0 };

  await teacher.request("tribulation.turn", { game });
  for (let done = 0; done < races; done++) {
    await page.locator('[data-phase="race"]').waitFor();
    await sleep(TIMES.falseStart + 20);
    const [first, second] = shuffled(random, SEATS);
    const at = Date.now() - GAP_MS;
    await Promise.all([
      fingers.down(0, pads[first], at),
      fingers.down(1, pads[second], at + GAP_MS),
    ]);
    await page.locator('[data-phase="claim"]').waitFor();
    const phase = await teacher.until(
      ({ tribulation: { phase } }) => phase.name === "claim" && phase,
    );
    if (phase.proving.length > 0) figures.ties++;
    else if (phase.seat !== first) figures.wrongPlayer++;
    await Promise.all([fingers.up(0), fingers.up(1)]);
    await teacher.request("game.undo", { game });
  }
  return figures;
}

export async function measure({ quick }) {
  const dataDir = mkdtempSync(join(tmpdir(), "tribulation-"));
  const [host, browser] = await Promise.all([launchHost({ dataDir }), launchBrowser()]);
  try {
    const figures = await race(host, browser, quick ? 50 : 500);
    const lost = figures.wrongPlayer + figures.ties;
    return { figures, misses: lost > 0 ? [`the first finger did not win ${lost} races`] : [] };
  } finally {
    await Promise.all([browser.close(), host.stop("SIGKILL")]);
    rmSync(dataDir, { recursive: true });
  }
}
