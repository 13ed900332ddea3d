import { range } from "../../../host/rules/lists.ts";

/** Runs in the page. A message posted from a frame's callback arrives once that frame is drawn. It returns at a frame. */
function watchForClaim() {
  const find = (root) =>
    root.querySelector("[data-phase]") ??
    [...root.querySelectorAll("*")]
      .map(({ shadowRoot }) => shadowRoot && find(shadowRoot))
      .find(Boolean);
  const { dataset } = find(document);
  window.painted = new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(performance.now());
    const frame = () =>
      dataset.phase === "claim" ? port2.postMessage(0) : requestAnimationFrame(frame);
    frame();
  });
  return new Promise(requestAnimationFrame);
}

/** How far the page's clock is ahead of ours, from the quickest of many round trips. */
async function clockLead(page) {
  const trips = [];
  for (const _ of range(1, 40)) {
    const sent = performance.now();
    const there = await page.evaluate(() => performance.now());
    const back = performance.now();
    trips.push({ ms: back - sent, lead: there - (sent + back) / 2 });
  }
  return trips.toSorted((a, b) => a.ms - b.ms)[0].lead;
}

/** Playwright has each socket message copied to it, at a cost that no teacher's browser pays. */
export async function openUnwatched(browser, url) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(url);
  await page._connection.toImpl(page).delegate._mainFrameSession._client.send("Network.disable");
  return page;
}

/**
 * Opens a page, and returns a way to watch it: `(await watch())()` resolves with the time, on our
 * clock, at which a frame naming the first seat was drawn.
 */
export async function paintWatcher(browser, url) {
  const page = await openUnwatched(browser, url);
  const lead = await clockLead(page);
  const watch = async () => {
    await page.locator('[data-phase="race"]').waitFor();
    await page.evaluate(watchForClaim);
    return async () => (await page.evaluate(() => window.painted)) - lead;
  };
  return Object.assign(watch, { page });
}
