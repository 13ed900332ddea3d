import { Connection } from "../../display/client/connection.ts";
import { sayName } from "../../host/words/english.ts";

const DEFAULT_NAME =
  /^(name\.(team|game|deleted)|class-team|games\.(seat|computer)|lesson\.computer|tablets\.(everyone|table|partner|player))\b/;

/** Puts each default name into English where it stands, as an English page would show it. */
function sayNames(value) {
  if (typeof value !== "object" || value === null) return value;
  for (const [key, held] of Object.entries(value)) {
    if (DEFAULT_NAME.test(held?.code ?? "")) value[key] = sayName(held);
    else sayNames(held);
  }
  return value;
}

/**
 * A page's own `Connection`, with additions: `received` lists every event, `ownTime` is its clock,
 * and `until(check)` resolves with the first truthy `check(parts)`.
 */
export async function watchedPage(options) {
  const page = new Connection(options);
  page.received = [];
  page.ownTime = options.now ?? (() => performance.now());
  page.listen((event) => {
    if (event.type === "part") sayNames(event.value);
    page.received.push(event);
  });
  const request = page.request.bind(page);
  page.request = (type, body) => request(type, body).then(sayNames);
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
