import { fingersOn } from "./fingers.ts";
import { button } from "./pages.ts";

let taps = 0;

/**
 * Taps the first of that name: the large button may repeat one of the others. It goes from side to
 * side, as two quick taps in one place are a double tap, and act once.
 */
export async function tap(page, name) {
  const target = button(page, name).first();
  const { width, height } = await target.boundingBox();
  await target.tap({ position: { x: width * (taps++ % 2 ? 0.2 : 0.8), y: height / 2 } });
}

export async function swipe(page, cells) {
  const fingers = await fingersOn(page);
  await fingers.swipe(0, cells);
  await fingers.detach();
}
