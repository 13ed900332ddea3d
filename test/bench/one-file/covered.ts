import { startBareGame } from "../../support/wired-show.ts";

/** A headless browser hides nothing, so this does the worst of what hiding does: no timer or frame comes. */
export const cover = (page) =>
  page.evaluate(() => {
    for (let timer = setTimeout(() => {}); timer > 0; timer--) clearTimeout(timer);
    window.setTimeout = window.setInterval = window.requestAnimationFrame = () => 0;
  });

/** The most by which a one-second countdown overran, as another window heard it. */
export async function lateness(teacher, turns) {
  const game = await startBareGame(teacher, { countdownSeconds: 1 });
  const late = [];
  for (let turn = 0; turn < turns; turn++) {
    const due = performance.now() + 1000;
    await teacher.request("tribulation.turn", { game });
    await teacher.until(({ tribulation }) => tribulation.phase.name === "race");
    late.push(performance.now() - due);
    await teacher.request("tribulation.pass", { game });
  }
  return Math.round(Math.max(...late));
}
