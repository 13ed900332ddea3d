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

/** A finger goes down on a line's first cell, along it, and up on its last. */
export async function swipe(page, cells) {
  const points = [];
  await page.locator("digit-grid [tabindex]").waitFor();
  for (const cell of cells) {
    const { x, y, width, height } = await page.locator(`[data-cell="${cell}"]`).boundingBox();
    points.push({ x: x + width / 2, y: y + height / 2 });
  }
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", points[0]);
  for (const point of points.slice(1)) await touch("touchMove", point);
  await touch("touchEnd");
  await session.detach();
}
