import { chromium } from "playwright-core";
import { findBrowser } from "../../.ci/tools.js";

export async function launchBrowser(extraArgs = []) {
  return chromium.launch({
    executablePath: await findBrowser(),
    args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", ...extraArgs],
  });
}
