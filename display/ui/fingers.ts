// The one reader of fingers, pens and the mouse. Importing it sets it to work for the whole page.
import { momentOf } from "./window.ts";

/**
 * An element marked `data-fingers` gets this as the detail of a `finger` event, for each contact
 * that comes down on it and for as long as that lasts. Places and sizes are in CSS pixels.
 */
export interface Finger {
  id: number;
  /** `lost` is a contact that the browser has taken away. */
  edge: "down" | "move" | "up" | "lost";
  x: number;
  y: number;
  /** How wide it is. Many screens give every contact the same size. */
  size: number;
  /** On the page's clock. */
  at: number;
}
export type FingerEvent = CustomEvent<Finger>;

/** A tap is no longer than this, and neither it nor any other contact moves further meanwhile. */
const TAP = { ms: 700, pixels: 24 };
const DOUBLE_TAP_MS = 400;
const CONTROLS = "button, a[href], summary, label, input";

interface Contact {
  latest: Finger;
  isTouch: boolean;
  owner: Element | undefined;
  /** Another finger has been down with it, and so the browser will not click for it. */
  isCrowded: boolean;
}

interface Tap {
  down: Finger;
  control: HTMLElement;
  /** Where every contact was as it began. */
  places: Map<number, Finger>;
  isDone: boolean;
  /** It has been down so long that later taps no longer wait for it. */
  isResting: boolean;
}

const contacts = new Map<number, Contact>();
/** In the order in which they came down, which is the order in which they click. */
let taps: Tap[] = [];
let lastClick: { tap: Tap; count: number } | undefined;
let crowdedLiftAt = -Infinity;

const apart = (a: Finger, b: Finger) => Math.hypot(a.x - b.x, a.y - b.y);
const within = (event: Event, selector: string) =>
  event.composedPath().find((each) => each instanceof Element && each.matches(selector)) as
    HTMLElement | undefined;

function clickInTurn(): void {
  for (const tap of taps) {
    if (!tap.isDone && !tap.isResting) return;
    if (!tap.isDone) continue;
    taps = taps.filter((other) => other !== tap);
    const { control, down } = tap;
    const before = lastClick?.tap.down;
    const isAgain =
      before && down.at - before.at < DOUBLE_TAP_MS && apart(down, before) < TAP.pixels;
    const count = isAgain ? (lastClick?.count ?? 0) + 1 : 1;
    lastClick = { tap, count };
    if (!control.isConnected || control.matches(":disabled")) continue;
    if (control instanceof HTMLInputElement) control.focus();
    const options = { bubbles: true, cancelable: true, composed: true, detail: count };
    control.dispatchEvent(new MouseEvent("click", options));
  }
}

function dropTaps(isSpoilt: (tap: Tap) => boolean): void {
  taps = taps.filter((tap) => tap.isDone || !isSpoilt(tap));
  clickInTurn();
}

function begin(event: Event, finger: Finger, isTouch: boolean): void {
  const owner = within(event, "[data-fingers]");
  const touches = [...contacts.values()].filter((other) => isTouch && other.isTouch);
  for (const other of touches) other.isCrowded = true;
  contacts.set(finger.id, { latest: finger, isTouch, owner, isCrowded: touches.length > 0 });
  crowdedLiftAt = -Infinity;
  for (const { places } of taps) places.set(finger.id, finger);

  const control = isTouch && !owner && within(event, CONTROLS);
  if (!control) return;
  const places = new Map([...contacts].map(([id, { latest }]) => [id, latest]));
  const tap = { down: finger, control, places, isDone: false, isResting: false };
  taps.push(tap);
  setTimeout(() => {
    tap.isResting = true;
    clickInTurn();
  }, TAP.ms);
}

function feel(event: Event, finger: Finger, isTouch: boolean): void {
  const { id, edge } = finger;
  if (edge === "down") begin(event, finger, isTouch);
  const contact = contacts.get(id);
  if (!contact) return;
  contact.latest = finger;
  if (edge === "up" || edge === "lost") contacts.delete(id);
  contact.owner?.dispatchEvent(new CustomEvent("finger", { detail: finger }));

  // A cuff that brushes a button while its hand swipes has not tapped it.
  if (edge === "move")
    dropTaps(({ places }) => apart(finger, places.get(id) ?? finger) > TAP.pixels);
  if (contacts.has(id)) return;
  if (contact.isCrowded) crowdedLiftAt = performance.now();
  const own = taps.find(({ down, isDone }) => down.id === id && !isDone);
  if (own) own.isDone = contact.isCrowded && edge === "up" && finger.at - own.down.at <= TAP.ms;
  dropTaps((tap) => tap === own);
}

function listen<Heard extends Event>(type: string, listener: (event: Heard) => void): void {
  window.addEventListener(type, listener as EventListener, { capture: true, passive: false });
}

function listenTo(edge: Finger["edge"], pointer: string, touch: string, mouse?: string): void {
  const point = (event: MouseEvent & Partial<PointerEvent>) => {
    if (edge === "down" && event.button !== 0) return;
    const { pointerId: id = -1, clientX: x, clientY: y, width = 1, height = 1 } = event;
    const finger = { id, edge, x, y, size: Math.max(width, height), at: momentOf(event) };
    feel(event, finger, event.pointerType === "touch");
  };
  if ("PointerEvent" in window) return listen(pointer, point);

  // Safari 12, on the oldest iPads that can play, has no pointer events.
  if (mouse) listen(mouse, point);
  listen(touch, (event: TouchEvent) => {
    for (const { identifier: id, clientX: x, clientY: y } of Array.from(event.changedTouches)) {
      feel(event, { id, edge, x, y, size: 1, at: momentOf(event) }, true);
    }
  });
}

listenTo("down", "pointerdown", "touchstart", "mousedown");
listenTo("move", "pointermove", "touchmove", "mousemove");
listenTo("up", "pointerup", "touchend", "mouseup");
listenTo("lost", "pointercancel", "touchcancel");

// Where fingers are read they do nothing else: no zoom, click, menu or change of focus.
for (const type of ["touchstart", "mousedown", "contextmenu"]) {
  listen(type, (event) => within(event, "[data-fingers]") && event.preventDefault());
}

// A browser that does click for a finger among others must not make it two clicks.
listen("click", (event: MouseEvent) => {
  if (!event.isTrusted || performance.now() - crowdedLiftAt > DOUBLE_TAP_MS) return;
  event.preventDefault();
  event.stopImmediatePropagation();
});
