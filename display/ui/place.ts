// Where the teacher is in the console. It is kept in the hash, so Reload and Back keep it, even
// for a page that was opened from a file.
/** Such as `class/teams`. Empty until she has gone anywhere. */
export const place = (): string => /^#([a-z/-]+)$/.exec(location.hash)?.[1] ?? "";

/** With `replace`, Back does not return to the place that she leaves. */
export function go(to: string, replace = false): void {
  if (to === place()) return;
  history[replace ? "replaceState" : "pushState"](null, "", `#${to}`);
  window.dispatchEvent(new Event("hashchange"));
}
