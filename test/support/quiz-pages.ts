// The quizmaster and the teams at the console. `teacher` only watches.
import { TIMES } from "../../host/protocol/index.ts";
import { confirm } from "./console.ts";
import { settled } from "./fast-clock.ts";
import { button, phase } from "./pages.ts";

/** In Change, with her own questions chosen. */
export async function typeSet(desk, lines, { mirrored = false } = {}) {
  await button(desk, "New set").click();
  if (mirrored) await confirm(desk, "Show it now");
  await desk.getByLabel("Questions and answers").fill(lines.join("\n"));
  await button(desk, "Save").click();
  await button(desk, "Edit").waitFor();
}

const CLICKER = { forward: "PageDown", back: "PageUp", blank: "." };

/** Presses the clicker once that move counts, and waits for what comes of it. */
export async function clicker(desk, teacher, move) {
  const offered = () => JSON.stringify(teacher.parts.quizmaster);
  await teacher.until(({ quizmaster }) => quizmaster[move]?.ready);
  const before = offered();
  await desk.keyboard.press(CLICKER[move]);
  await teacher.until(() => offered() !== before);
  await settled(desk);
}

/** Presses a team's key once the race is open, and waits until it can be ruled on. */
export async function buzzFor(desk, teacher, team) {
  await phase(desk, "race");
  await desk.waitForTimeout(TIMES.falseStart + 20);
  await desk.keyboard.press("qpzmtn"[team]);
  await desk.locator(`[data-phase="claim"] [data-seat="${team}"].lit`).waitFor();
  await teacher.until(({ quizmaster }) => quizmaster.forward?.label.code === "playing.right");
}
