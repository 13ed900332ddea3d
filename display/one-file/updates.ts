// The installed site: site/service-worker.js fetches each new edition, and this says when to use it.
import type { Connection } from "../client/connection.ts";

/** A lesson is taken to be over once the console has been left alone for this long. */
const QUIET_MS = 3_600_000;
const LOOK_MS = 5000;
const ASK_SERVER_MS = 3_600_000;
/** Stored, since a console that is opened again after a crash is still in its lesson. */
const TOUCHED = "tribulation.touched-at";

function isBetweenLessons({ state, parts: { games } }: Connection): boolean {
  // Whatever could not be saved yet would go with a reload.
  if (state !== "open" || !games || games.saveError) return false;
  if (games.running.some(({ finished, paused }) => !finished && !paused)) return false;
  return Math.abs(Date.now() - Number(localStorage.getItem(TOUCHED))) > QUIET_MS;
}

/** The caches of the editions that have wholly arrived, oldest first. */
async function editions(scope: string): Promise<string[]> {
  const whole = [];
  for (const cacheName of await caches.keys()) {
    const isOurs = cacheName.startsWith(`${scope} `);
    if (isOurs && (await caches.match(`${scope}index.html`, { cacheName }))) whole.push(cacheName);
  }
  return whole;
}

/** Does nothing in the one file itself, which has no manifest, or on plain HTTP. */
export async function keepInstalled(connection: Connection): Promise<void> {
  if (!document.querySelector("link[rel=manifest]") || !("serviceWorker" in navigator)) return;
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, () => localStorage.setItem(TOUCHED, String(Date.now())), true);
  }
  // A browser that is short of space spares an installed site, if it is asked to.
  addEventListener("appinstalled", () => void navigator.storage.persist());
  // Where a school forbids this, the page still works for as long as there is a network.
  const site = await navigator.serviceWorker.register("service-worker.js").catch(() => null);
  if (!site) return;
  const askServer = () => void site.update().catch(() => undefined);
  askServer();
  addEventListener("online", askServer);
  setInterval(askServer, ASK_SERVER_MS);

  const look = async () => {
    const older = (await editions(site.scope)).slice(0, -1);
    if (older.length === 0 || !isBetweenLessons(connection)) return;
    await Promise.all(older.map((name) => caches.delete(name)));
    location.reload();
  };
  // As the console opens is best, before she has begun.
  const stop = connection.listen(() => {
    if (!connection.parts.games) return;
    stop();
    void look();
  });
  setInterval(() => void look(), LOOK_MS);
}
