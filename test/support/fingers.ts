export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export const cellOn = (page, cell) => middleOf(page.locator(`[data-cell="${cell}"]`));

/**
 * Real contacts on the page's screen, each with an id of its own. `at` is the stamp, in milliseconds
 * as `Date.now()` counts them. Left out, it is 10 ms after the last, however busy the computer is.
 */
export async function fingersOn(page) {
  const session = await page.context().newCDPSession(page);
  const places = new Map();
  let latest = 0;
  const send = (type, id, place, at = places.size > 0 ? latest + 10 : Date.now()) => {
    latest = at;
    if (type === "touchEnd") places.delete(id);
    else places.set(id, place);
    const touchPoints = [{ id, ...place }];
    return session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: at / 1000 });
  };
  const fingers = {
    down: (id, place, at?) => send("touchStart", id, place, at),
    move: (id, place, at?) => send("touchMove", id, place, at),
    up: (id, at?) => send("touchEnd", id, places.get(id), at),
    /** It goes down on a line's first cell, along it, and up on its last. */
    async swipe(id, cells) {
      await page.locator("digit-grid [tabindex]").waitFor();
      const [first, ...rest] = await Promise.all(cells.map((cell) => cellOn(page, cell)));
      await fingers.down(id, first);
      for (const place of rest) await fingers.move(id, place);
      await fingers.up(id);
    },
    detach: () => session.detach(),
  };
  return fingers;
}
