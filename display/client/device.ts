// What a tablet and her phone have in common: a pass that they keep, and a habit of sleeping.
import type { Connection } from "./connection.ts";

/** What lets this device back in. */
export interface Pass {
  token: string;
  code?: string;
  /** Her phone's: she has confirmed it. */
  isPaired?: boolean;
}

const STORED = location.pathname.startsWith("/remote") ? "tribulation.remote" : "tribulation.pass";

function stored(): Partial<Pass> | null {
  try {
    return JSON.parse(localStorage.getItem(STORED) ?? "null") as Pass | null;
  } catch {
    return null;
  }
}

export function keepPass(pass: Pass): Pass {
  // The tab's history outlives a reload even where a school forbids storage.
  history.replaceState(pass, "", location.pathname);
  try {
    localStorage.setItem(STORED, JSON.stringify(pass));
  } catch {
    // The history has it.
  }
  return pass;
}

function newToken(): string {
  const bytes = Array.from(crypto.getRandomValues(new Uint8Array(16)));
  return bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The pass from before, with the code from a scanned address if there is one. */
export function loadPass(): Pass {
  const { token = "", code, isPaired } = stored() ?? (history.state as Partial<Pass> | null) ?? {};
  return keepPass({
    token: /^[0-9a-f]{32}$/.test(token) ? token : newToken(),
    code: /^#(\d+)$/.exec(location.hash)?.[1] ?? code,
    isPaired,
  });
}

export function followDevice(connection: Connection): void {
  // The code in a newly scanned address is read as the page starts.
  window.addEventListener("hashchange", () => location.reload());
  // A socket can outlive a sleep in name only, and the page's clock may have stood still: a new one
  // gets the clock measured afresh.
  document.addEventListener("visibilitychange", () => {
    if (document.visibilityState === "visible") connection.reconnect();
  });
  window.addEventListener("online", () => connection.reconnect());
  window.addEventListener("offline", () => connection.reconnect());
}
