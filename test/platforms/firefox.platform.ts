import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { oneFile } from "../support/one-file.ts";
import { playInBrowser } from "./browser-round.ts";
import { launchFirefox } from "./browsers.ts";
import { playOneFile, printMats } from "./one-file-round.ts";

/** Under remote control, Firefox would otherwise let all local files share one origin. */
const FILES_APART = { "security.fileuri.strict_origin_policy": true };

test("the console, the projector and a player play in Firefox", async () => {
  await playInBrowser(await launchFirefox());
});

test("the one file plays with keys in Firefox", async () => {
  await playOneFile(await launchFirefox(FILES_APART));
});

// A worker that starts workers hangs in this browser, at one start in some tens.
test("the one file's engine outlasts a hundred background tasks", async () => {
  const open = await launchFirefox(FILES_APART);
  const desk = await open(pathToFileURL(oneFile()).href);
  await desk.see("button.start");
  for (let task = 0; task < 100; task++) expect(await printMats(desk)).toBe("%PDF-");
});

test("the one file says so in a private window", async () => {
  const open = await launchFirefox({ "browser.privatebrowsing.autostart": true });
  const desk = await open(pathToFileURL(oneFile()).href);
  await desk.see("[role=alert]", "seems to be a private window");
  expect(await desk.errors()).toEqual([]);
});
