/** What lets this device back into its seat. */
export interface Pass {
  token: string;
  code?: string;
}

const STORED = "tribulation.pass";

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
  const { token = "", code } = stored() ?? (history.state as Partial<Pass> | null) ?? {};
  return keepPass({
    token: /^[0-9a-f]{32}$/.test(token) ? token : newToken(),
    code: /^#(\d+)$/.exec(location.hash)?.[1] ?? code,
  });
}
