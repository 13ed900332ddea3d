/**
 * Runs first in each page. `watch(selector, text)` times from her next input, or from the start of
 * loading, to the first frame in which what matches has changed, and holds the text.
 */
export function addStopwatch() {
  const roots = new Set();
  let changed = () => {};
  const edits = new MutationObserver(() => changed());
  const add = (root) => {
    edits.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
    roots.add(root);
  };
  add(document);
  const { attachShadow } = Object.getOwnPropertyDescriptors(Element.prototype);
  Element.prototype.attachShadow = function (how) {
    const root = attachShadow.value.call(this, how);
    add(root);
    return root;
  };
  const all = (selector) =>
    [...roots].flatMap((root) => (root.isConnected ? [...root.querySelectorAll(selector)] : []));
  const look = (selector) => all(selector).reduce((text, { outerHTML }) => text + outerHTML, "");
  const isBusy = () =>
    all("progress").length > 0 ||
    /Loading|Making|Reading|Restoring|Laying/.test(
      look("[role=status], .toast, button.start, body > p, body > * > p"),
    );

  // A file or a sheet is ready when the browser is handed it.
  const handOver = () => document.body.append(document.createElement("handed-over"));
  const { click } = Object.getOwnPropertyDescriptors(HTMLElement.prototype);
  window.print = window.handOver = handOver;
  HTMLAnchorElement.prototype.click = function () {
    handOver();
    if (this.download.endsWith(".zip")) click.value.call(this);
  };

  let inputAt = 0;
  for (const type of ["pointerup", "keydown", "change", "drop"]) {
    addEventListener(type, ({ timeStamp }) => (inputAt ??= timeStamp), true);
  }
  // A file field's event does not leave its shadow root.
  window.inputIsNow = () => (inputAt = performance.now());

  window.watch = (selector, text = "", isTap = false, since = null) => {
    inputAt = since;
    const before = look(selector);
    const { promise: timed, resolve } = Promise.withResolvers();
    let progressMs;
    // It runs once the frame is drawn, and ahead of the messages that have come meanwhile.
    const stop = () =>
      void scheduler.postTask(() => resolve({ ms: performance.now() - inputAt, progressMs }), {
        priority: "user-blocking",
      });
    let isAwaited = false;
    const frame = () => {
      const now = inputAt === null ? before : look(selector);
      if (now && now !== before && now.includes(text)) return stop();
      if (inputAt !== null && !isTap && progressMs === undefined && isBusy())
        progressMs = performance.now() - inputAt;
      isAwaited = false;
    };
    // Asking for every frame would take half of a slowed processor, as the screen is not slowed.
    changed = () => {
      if (!isAwaited) requestAnimationFrame(frame);
      isAwaited = true;
    };
    changed();
    return timed;
  };
  window.opened = window.watch("button.start:enabled, .choices button", "", false, 0);
}
