// What must outlast a reload, and must not be seen by another page. All local pages share their
// storage, even `sessionStorage` within one tab, but none can read or plant our `history.state`.

interface TabState {
  ticket?: string;
  isProjector?: true;
  /** The console's build, for which this projector has already been reloaded. */
  reloadedFor?: string;
  folder?: FileSystemDirectoryHandle;
  drafts?: Map<string, string>;
}

export const tabState = { ...(history.state as TabState | null) };

export function remember(more: TabState = {}, address?: string): void {
  history.replaceState(Object.assign(tabState, more), "", address);
}

// Each of the console's screens has its own entry in the history.
addEventListener("hashchange", () => remember());
