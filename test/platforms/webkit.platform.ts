import { test } from "vitest";
import { playInBrowser } from "./browser-round.ts";
import { launchWebKit } from "./browsers.ts";
import { playOneFile } from "./one-file-round.ts";

test("the console, the projector and a player play in WebKit", async () => {
  await playInBrowser(await launchWebKit());
});

test("the one file plays with keys in WebKit", async () => {
  await playOneFile(await launchWebKit());
});
