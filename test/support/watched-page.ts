import { Connection } from "../../display/client/connection.ts";

/**
 * A page's own `Connection`, with additions: `received` lists every event, `ownTime` is its clock,
 * and `until(check)` resolves with the first truthy `check(parts)`.
 */
export async function watchedPage(options) {
  const page = new Connection(options);
  page.received = [];
  page.ownTime = options.now ?? (() => performance.now());
  page.listen((event) => page.received.push(event));
  page.until = (check, timeoutMs = 30_000) =>
    new Promise((resolve, reject) => {
      const look = () => {
        const value = check(page.parts);
        if (!value) return;
        stop();
        clearTimeout(timer);
        resolve(value);
      };
      const stop = page.listen(look);
      const timer = setTimeout(() => {
        stop();
        reject(new Error(`Never saw ${check} in ${JSON.stringify(page.parts).slice(0, 3000)}`));
      }, timeoutMs);
      look();
    });
  await page.until(() => page.state !== "connecting");
  return page;
}
