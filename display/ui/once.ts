/**
 * Drops the second half of a double click on a button that makes, starts or destroys something.
 * By then another button may have taken its place, so it is dropped wherever it lands.
 */
export function ignoreSecondClicks(): void {
  let guarded = false;
  const isWeighty = (target: EventTarget) =>
    target instanceof Element && target.matches(".primary, .danger, [data-once]");
  const look = (event: MouseEvent) => {
    if (event.detail < 2) guarded = event.composedPath().some(isWeighty);
    else if (guarded) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  };
  window.addEventListener("click", look, { capture: true });
}
