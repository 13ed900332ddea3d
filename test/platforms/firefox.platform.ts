import { test } from "vitest";
import { playInBrowser } from "./browser-round.ts";
import { launchFirefox } from "./browsers.ts";

test("the console, the projector and a player play in Firefox", async () => {
  await playInBrowser(await launchFirefox());
});
