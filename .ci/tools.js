// Finds the programs that tests need beyond Node, and fetches those that are missing.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export const root = join(import.meta.dirname, "..");

/** Runs a command with its output on standard error, which keeps `--json` output clean. */
export function succeeds(command) {
  return spawnSync(command, { cwd: root, shell: true, stdio: ["inherit", 2, 2] }).status === 0;
}

export function onPath(program) {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, program))
    .find((file) => existsSync(file));
}

export function installFromDebian(packages) {
  if (!onPath("apt-get")) return false;
  const sudo = process.getuid?.() === 0 ? "" : "sudo ";
  const apt = `${sudo}env DEBIAN_FRONTEND=noninteractive apt-get -qq`;
  return succeeds(`${apt} update; ${apt} install -y --no-install-recommends ${packages}`);
}

export async function findBrowser() {
  const { chromium } = await import("playwright-core");
  return [
    process.env.CHROMIUM,
    ...["chromium", "google-chrome", "google-chrome-stable"].map(onPath),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
    chromium.executablePath(),
  ].find((file) => file && existsSync(file));
}

/** The same engine without the browser's own windows, which cost as much to draw as the pages. */
export const findLightBrowser = () =>
  (!process.env.CHROMIUM && onPath("chromium-headless-shell")) || findBrowser();

export async function ensureBrowser() {
  if (await findBrowser()) return;
  const download = () => succeeds("npx playwright-core install --no-shell chromium");
  const install = () =>
    installFromDebian("chromium chromium-headless-shell fonts-noto-core fonts-noto-cjk") ||
    installFromDebian("chromium fonts-noto-core fonts-noto-cjk");
  // Installing asks anyone but root for a password, so they try the download first.
  for (const attempt of process.getuid?.() === 0 ? [install, download] : [download, install]) {
    if (attempt() && (await findBrowser())) return;
  }
  throw new Error("No browser could be fetched. Install Chrome, or set CHROMIUM to its path.");
}

export function ensureSocat() {
  if (process.platform === "win32" || onPath("socat")) return;
  if (installFromDebian("socat") || (onPath("brew") && succeeds("brew install socat"))) return;
  throw new Error("The serial tests need socat for a pseudo-terminal. Install it and try again.");
}

export function ensureCompilers() {
  const packages = "gcc-avr avr-libc arduino-core-avr arduino-builder gcc-arm-none-eabi";
  if (["avr-g++", "arduino-builder", "arm-none-eabi-g++"].every(onPath)) return;
  if (installFromDebian(packages)) return;
  throw new Error(`Checking the firmware needs these of Debian's packages: ${packages}.`);
}
