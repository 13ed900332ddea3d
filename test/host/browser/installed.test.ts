// The site, from a server on loopback, in a real profile.
import { once } from "node:events";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { dirname, join } from "node:path";
import sirv from "sirv";
import { expect, onTestFinished, test } from "vitest";
import { writeSite } from "../../../site.config.ts";
import { goTo } from "../../support/console.ts";
import { oneFile } from "../../support/one-file.ts";
import { firstVisit, newProfile, resume } from "../../support/own-console.ts";
import { startFirstLesson, winDisk } from "../../support/own-console.ts";
import { button, phase, scores, seen } from "../../support/pages.ts";
import { scratchFolder } from "../../support/scratch.ts";

/** Longer than the page takes to act on an update that it may use. */
const A_WHILE_MS = 6500;

/** Serves the built site below the top, as GitHub Pages does. */
async function schoolServer() {
  const top = scratchFolder();
  const folder = join(top, "maths");
  cpSync(join(dirname(oneFile()), "site"), folder, { recursive: true });
  const server = createServer(sirv(top, { dev: true }));
  const start = (port) => once(server.listen(port, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  await start(0);
  onTestFinished(stop);
  const { port } = server.address();
  return {
    address: `http://127.0.0.1:${port}/maths/`,
    folder,
    stop,
    start: () => start(port),
    publish: (build) =>
      writeSite(folder, readFileSync(oneFile(), "utf8").replace(/(?<=data-build=")[^"]+/, build)),
  };
}

const buildOf = (page) =>
  page.evaluate(() => document.documentElement.dataset.build).catch(() => "loading");
const editions = (page) =>
  expect.poll(() =>
    page.evaluate(async () => {
      const found = (await caches.keys()).map((cacheName) =>
        caches.match("index.html", { cacheName }),
      );
      return (await Promise.all(found)).map(Boolean);
    }),
  );
const comeOnline = (page) => page.evaluate(() => dispatchEvent(new Event("online")));
const leaveForTwoHours = (page) =>
  page.evaluate(() => {
    const key = "tribulation.touched-at";
    localStorage.setItem(key, localStorage.getItem(key) - 7_200_000);
  });

test("it is installed, plays offline, and takes an update only after the lesson", async () => {
  const server = await schoolServer();
  const folder = scratchFolder();
  const address = `${server.address}?board=none`;
  // Installing puts a launcher into the home folder.
  const env = { PATH: process.env.PATH, HOME: scratchFolder() };
  let laptop = await newProfile({ folder, env, online: true });
  let desk = await firstVisit(laptop, address);
  const old = await buildOf(desk);
  await editions(desk).toEqual([true]);
  const session = await laptop.context.newCDPSession(desk);
  expect(await session.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });
  const app = { manifestId: server.address };
  await session.send("PWA.install", app);
  await laptop.context.close();

  server.stop();
  laptop = await newProfile({ folder, env, online: true });
  // Only an app that is installed has such a state.
  expect(await laptop.session.send("PWA.getOsAppState", app)).toMatchObject({ badgeCount: 0 });
  desk = await laptop.open(address);
  const projector = await startFirstLesson(desk);
  await winDisk(desk, 1);
  await scores(projector).toEqual([0, 1]);

  server.publish("newer");
  await server.start();
  await comeOnline(desk);
  await editions(desk).toEqual([true, true]);
  server.stop();
  // Not while a game is in play, however long it is since she touched the console.
  await leaveForTwoHours(desk);
  await desk.waitForTimeout(A_WHILE_MS);
  await winDisk(desk, 0);
  // Nor on opening it again in mid-lesson, nor when a game has only just ended.
  await desk.reload();
  await resume(desk);
  for (const name of ["End…", "End now"]) await button(desk, name).click();
  await phase(desk, "over");
  await desk.waitForTimeout(A_WHILE_MS);
  await scores(projector).toEqual([1, 1]);
  expect([await buildOf(desk), await buildOf(projector)]).toEqual([old, old]);

  await leaveForTwoHours(desk);
  for (const page of [desk, projector]) await expect.poll(() => buildOf(page)).toBe("newer");
  await editions(desk).toEqual([true]);
  await goTo(desk, "Today");
  await seen(desk, "today-screen h1").toBe("5b");
  await laptop.session.send("PWA.uninstall", app);
}, 240_000);

test("an update that arrives damaged is not kept, and is fetched again", async () => {
  const server = await schoolServer();
  const desk = await firstVisit(await newProfile({ online: true }), `${server.address}?board=none`);
  await editions(desk).toEqual([true]);
  server.publish("newer");
  writeFileSync(join(server.folder, "index.html"), "Log in to the school's network");
  const outcome = await desk.evaluate(async () => {
    const site = await navigator.serviceWorker.ready;
    const { installing } = await site.update();
    await new Promise((resolve) => (installing.onstatechange = resolve));
    return installing.state;
  });
  expect(outcome).toBe("redundant");
  await editions(desk).toEqual([true]);

  server.publish("newer");
  await leaveForTwoHours(desk);
  await desk.reload();
  await expect.poll(() => buildOf(desk)).toBe("newer");
});
