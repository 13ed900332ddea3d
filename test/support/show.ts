import { onTestFinished } from "vitest";
import { TIMES } from "../../host/rules/tribulation/settings.ts";
import { launchHost } from "./host.ts";
import { scratchFolder } from "./scratch.ts";
import { startSeats } from "./start.ts";

/** A host on a scratch folder, stopped when the running test ends. */
export async function runningHost(options = {}) {
  const host = await launchHost({ ...options, dataDir: options.dataDir ?? scratchFolder() });
  onTestFinished(() => host.stop("SIGKILL"));
  return host;
}

/** Starts a game that waits for nothing it need not, and returns its id. */
export async function quickGame(teacher, { settings, seats = [{}, {}, {}], ...plan } = {}) {
  const quick = { countdownSeconds: 0, claimSeconds: null, ...settings };
  return startSeats(teacher, { settings: quick, seats, ...plan });
}

export const phaseIs = (name) => (parts) =>
  parts.tribulation?.phase.name === name && parts.tribulation;

/** Waits until a race is open and a press is no longer a false start; returns the view. */
export async function raceIsLive(page) {
  const view = await page.until(phaseIs("race"));
  await new Promise((resolve) => setTimeout(resolve, TIMES.falseStart + 20));
  return view;
}
