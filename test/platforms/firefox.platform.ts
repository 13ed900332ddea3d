import { test } from "vitest";
import { playInBrowser } from "./browser-round.ts";
import { launchFirefox } from "./browsers.ts";
import { playOneFile } from "./one-file-round.ts";

test("the console, the projector and a player play in Firefox", async () => {
  await playInBrowser(await launchFirefox());
});

test("the one file plays with keys in Firefox", async () => {
  await playOneFile(await launchFirefox());
});
