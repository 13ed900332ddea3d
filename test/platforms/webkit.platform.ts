import { test } from "vitest";
import { playInBrowser } from "./browser-round.ts";
import { launchWebKit } from "./browsers.ts";

test("the console, the projector and a player play in WebKit", async () => {
  await playInBrowser(await launchWebKit());
});
