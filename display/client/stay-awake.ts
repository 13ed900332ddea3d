import NoSleep from "nosleep.js";
import type { Parts } from "../../host/protocol/index.ts";
import type { Connection } from "./connection.ts";

/** Nobody touches the laptop between the rounds either, if she has a clicker or her phone. */
const LINGER_MS = 10 * 60 * 1000;

/**
 * Keeps the screen on while it is wanted, and for a while after. Plain HTTP has no wake lock, so
 * there the library plays a silent video, which a browser lets only a tap begin.
 */
export function stayAwake(connection: Connection, isWanted: (parts: Partial<Parts>) => unknown) {
  let lock: NoSleep | undefined;
  let [wanted, lingers, isHeld] = [false, false, false];
  let timer: ReturnType<typeof setTimeout> | undefined;

  function follow(): void {
    const shouldHold = (wanted || lingers) && !document.hidden;
    if (shouldHold === isHeld) return;
    isHeld = shouldHold;
    const own = (lock ??= new NoSleep());
    if (!isHeld) return own.disable();
    own.enable().then(
      () => isHeld || own.disable(),
      () => (isHeld = false),
    );
  }

  function stopLingering(): void {
    lingers = false;
    follow();
  }

  connection.listen(() => {
    const now = connection.state === "open" && Boolean(isWanted(connection.parts));
    if (now === wanted) return;
    [wanted, lingers] = [now, !now];
    clearTimeout(timer);
    if (lingers) timer = setTimeout(stopLingering, LINGER_MS);
    follow();
  });
  for (const type of ["visibilitychange", "touchend", "click", "keyup"]) {
    document.addEventListener(type, follow, true);
  }
}
