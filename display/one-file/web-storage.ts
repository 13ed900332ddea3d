// Stands in for a browser's small stores where they are blocked, or are shared with other pages.
import { remember, tabState } from "./tab-state.ts";

/** A browser stops a page that changes its history more than ten times a second. */
const REST_MS = 150;

/** Firefox keeps a store for each local file. Every other browser is taken to have one for all. */
export const isStoreShared =
  location.protocol === "file:" && !navigator.userAgent.includes("Firefox/");

function standIn(name: string, items = new Map<string, string>(), changed = () => {}): void {
  const value = {
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, item: string) => (items.set(key, item), changed()),
    removeItem: (key: string) => items.delete(key) && changed(),
    clear: () => (items.clear(), changed()),
  };
  Object.defineProperty(window, name, { value, configurable: true });
}

for (const name of ["localStorage", "sessionStorage"] as const) {
  try {
    window[name].getItem("");
  } catch {
    // A browser that blocks storage throws at the mere mention of it.
    standIn(name);
    // Its locks are refused too, and the pages know how to do without them.
    Reflect.deleteProperty(Navigator.prototype, "locks");
  }
}

/** What she has typed and not saved may be a list of names. */
function hideDrafts(): void {
  // An earlier release may have left some in this tab.
  for (const key of Object.keys(sessionStorage)) {
    if (key.startsWith("tribulation.")) sessionStorage.removeItem(key);
  }
  const drafts = tabState.drafts ?? new Map<string, string>();
  let [isResting, isBehind] = [false, false];
  function store(): void {
    isBehind = isResting;
    if (isResting) return;
    remember({ drafts });
    isResting = true;
    setTimeout(() => {
      isResting = false;
      if (isBehind) store();
    }, REST_MS);
  }
  standIn("sessionStorage", drafts, () => queueMicrotask(store));
}

if (isStoreShared) hideDrafts();
