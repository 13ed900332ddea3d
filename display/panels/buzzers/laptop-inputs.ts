import { customElement, property } from "lit/decorators.js";
import type { Owner } from "../../../host/protocol/index.ts";
import { say } from "../../../host/words/page.ts";
import { ConnectedElement } from "../../client/connected-element.ts";
import type { LinkEvent } from "../../client/connection.ts";
import { isBeingTyped, isPlainKey } from "../../ui/shortcuts.ts";
import { momentOf, onWindow, whileConnected, warn } from "../../ui/window.ts";
import { givenInput, isPlaying, newInput, ownerName, teamsOf } from "./owners.ts";

/** A key or a gamepad's button going down or up, at a time on the page's clock. */
export interface Edge {
  input: string;
  down: boolean;
  at: number;
  /** It went down long before its gamepad was first seen. */
  held: boolean;
}

const POLL_MS = 4;
/** A browser shows a gamepad only once a button is pressed, and that press must count. */
const FIRST_SIGHT_MS = 250;

const MOST_NAME = 120;

/** By the browser's index, which changes from day to day. A gamepad's name does not. */
let plugged = new Map<number, { name: string; nth: number; pad: Gamepad }>();

/** One of two alike keeps its number when the other is unplugged, and so keeps its teams. */
export function connectedPads() {
  const pads = Array.from(navigator.getGamepads?.() ?? []);
  plugged = new Map(
    [...plugged].filter(([index, { name }]) => pads[index]?.id.slice(0, MOST_NAME) === name),
  );
  pads.forEach((pad, index) => {
    if (!pad) return;
    const name = pad.id.slice(0, MOST_NAME);
    const taken = [...plugged.values()]
      .filter((other) => other.name === name)
      .map(({ nth }) => nth);
    const free = [...pads.keys()].find((nth) => !taken.includes(nth)) ?? 0;
    plugged.set(index, { name, nth: plugged.get(index)?.nth ?? free, pad });
  });
  return [...plugged.values()];
}

/** Reports now what would wait for the next poll. */
let pollGamepads: (() => void) | undefined;

/** Browsers send no events for a gamepad's buttons, so they are polled while one is plugged in. */
function watchGamepads(
  report: (edge: Edge) => void,
  unplugged: (inputs: string[]) => void,
): () => void {
  let known = new Map<string, boolean>();
  let timer: ReturnType<typeof setTimeout> | undefined;

  function poll(): void {
    clearTimeout(timer);
    const pads = connectedPads();
    const before = known;
    known = new Map();
    pads.forEach(({ name, nth, pad }) => {
      pad.buttons.forEach(({ pressed: down }, button) => {
        const input = `pad:${button}:${nth}:${name}`;
        known.set(input, down);
        if (down === (before.get(input) ?? false)) return;
        const held = !before.has(input) && performance.now() - pad.timestamp > FIRST_SIGHT_MS;
        // Buttons in one report share its time, and so tie.
        report({ input, down, at: pad.timestamp, held });
      });
    });
    before.forEach((down, input) => {
      if (down && !known.has(input)) {
        report({ input, down: false, at: performance.now(), held: false });
      }
    });
    const gone = [...before.keys()].filter((input) => !known.has(input));
    if (gone.length > 0) unplugged(gone);
    if (pads.length > 0) timer = setTimeout(poll, POLL_MS);
  }

  window.addEventListener("gamepadconnected", poll);
  pollGamepads = poll;
  poll();
  return () => {
    pollGamepads = undefined;
    window.removeEventListener("gamepadconnected", poll);
    clearTimeout(timer);
  };
}

/** These go on working the console during a check. */
const NAVIGATION = /^key:(tab|escape|shift|control|alt|altgraph|meta|capslock)$/;
/** So do these, until the console waits for a button to give away. */
const CLICKING = /^key:(enter|space)$/;

/** The claim's field shares the keyboard with the teams. */
function isNeeded(event: KeyboardEvent): boolean {
  const [target] = event.composedPath();
  return isBeingTyped(event) && !(target instanceof Element && target.matches("[data-claim]"));
}

/** What the host allows a page that cannot catch up. */
const KEY_LAG_MS = 16;

/**
 * In Chromium a key comes through the browser's main thread and a socket's message does not, so the
 * message can overtake it. A question about locks queues on that same thread, behind the key.
 */
async function catchUpInChromium(): Promise<void> {
  try {
    // After a stall the thread takes keys and questions in turn, so one trip may not clear them.
    await navigator.locks.query();
    await navigator.locks.query();
  } catch {
    await new Promise((resolve) => setTimeout(resolve, KEY_LAG_MS));
  }
  pollGamepads?.();
}

/** Only Chromium has `userAgentData`. Other browsers route keys in ways that are not measured. */
export const catchUp = "userAgentData" in navigator ? catchUpInChromium : undefined;

/** Turns the teams' keys and gamepads, and the reveal's, into presses. It draws nothing. */
@customElement("laptop-inputs")
export class LaptopInputs extends ConnectedElement {
  /** Whether the game on the screen, if there is one, takes presses from that owner. */
  @property({ attribute: false }) declare takes: (owner: Owner) => boolean;

  /** Every window that shows sees the gamepads, so the projector's leaves them to the console. */
  @property({ type: Boolean, attribute: "keys-only" }) declare keysOnly: boolean | undefined;

  /** By the key's place, as its letter can change while it is down. */
  private readonly keysDown = new Map<string, string>();
  private readonly revealing = new Set<string>();

  constructor() {
    super();
    onWindow(this, "keydown", (event: KeyboardEvent) => this.keyDown(event), true);
    onWindow(this, "keyup", (event: KeyboardEvent) => this.keyUp(event), true);
    onWindow(this, "blur", (event) => this.letGo(momentOf(event)));
    for (const type of ["focus", "blur", "visibilitychange"]) onWindow(this, type, this.report);
    whileConnected(this, () => {
      this.report();
      return this.keysOnly
        ? () => {}
        : watchGamepads(this.take.bind(this), this.unplugged.bind(this));
    });
  }

  protected override heard(event: LinkEvent): void {
    if (event.type === "link") this.report();
  }

  /** A verdict waits for a window that hears keys, and no team is raced on keys that none hears. */
  private readonly report = (): void => {
    const shows = !document.hidden;
    const hears = { keys: shows && document.hasFocus(), pads: shows && !this.keysOnly };
    this.connection.request("input.hears", hears).catch(() => undefined);
  };

  private get inputs(): Record<string, Owner> {
    return this.parts.buzzers?.inputs ?? this.parts.keys ?? {};
  }

  private plays(owner: Owner | undefined): owner is Owner {
    return owner !== undefined && this.takes(owner) && isPlaying(this.parts, owner);
  }

  /** As with a board, a race cannot be fair while a team's buzzer is dead. */
  private unplugged(inputs: string[]): void {
    const { buzzers, tribulation: game } = this.parts;
    const owners = inputs
      .map((input) => buzzers?.inputs[input])
      .filter((owner) => this.plays(owner));
    const seats = [...new Set(owners)].filter((owner) => owner !== "reveal");
    if (!game || seats.length === 0 || game.phase.name === "over") return;
    if (!game.paused && game.phase.name !== "claim") void this.ask("game.pause", { game: game.id });
    const teams = seats.map((seat) => ownerName(teamsOf(this.parts, false), seat));
    warn(say("buzzers.pad-lost", { teams }));
  }

  private keyDown(event: KeyboardEvent): void {
    if (!isPlainKey(event)) return;
    // A clicker's play button sends it, and a reload would leave full screen.
    if (event.key === "F5") event.preventDefault();
    const offered = (this.parts.buzzers?.check?.offeredTo ?? null) !== null;
    const input = (!offered && givenInput(this.inputs, event)) || newInput(event);
    if (offered && input === "key:escape") void this.ask("buzzers.offer", { owner: null });
    if (!this.wants(input) || isNeeded(event)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (event.repeat || this.keysDown.has(event.code)) return;
    this.keysDown.set(event.code, input);
    this.take({ input, down: true, at: momentOf(event), held: false });
  }

  private keyUp(event: KeyboardEvent): void {
    // A Mac reports no release for a key that goes up while Command is down.
    if (event.key === "Meta") this.letGo(momentOf(event));
    const input = this.keysDown.get(event.code);
    if (input === undefined) return;
    event.preventDefault();
    this.keysDown.delete(event.code);
    this.take({ input, down: false, at: momentOf(event), held: false });
  }

  private letGo(at: number): void {
    this.keysDown.forEach((input) => this.take({ input, down: false, at, held: false }));
    this.keysDown.clear();
  }

  private wants(input: string): boolean {
    const { buzzers } = this.parts;
    const owner = this.inputs[input];
    if (!buzzers?.check) return this.plays(owner);
    if (NAVIGATION.test(input)) return false;
    return buzzers.check.offeredTo !== null || owner !== undefined || !CLICKING.test(input);
  }

  private take(edge: Edge): void {
    const { input, down, at } = edge;
    const { buzzers } = this.parts;
    if (!down && this.revealing.delete(input) && this.revealing.size === 0) {
      void this.ask("input.reveal", { down });
    }
    if (buzzers?.check) {
      window.dispatchEvent(new CustomEvent("input-edge", { detail: edge }));
      const owner = buzzers.check.offeredTo;
      if (down && !edge.held && owner !== null) void this.ask("buzzers.give", { input, owner });
      return;
    }
    const owner = this.inputs[input];
    if (!down || edge.held || !this.plays(owner)) return;
    if (owner !== "reveal") {
      // Children press out of turn all the time: the teacher need not read about each refusal.
      this.connection.request("input.press", { team: owner, at }).catch(() => undefined);
    } else if (this.revealing.add(input).size === 1) {
      void this.ask("input.reveal", { down });
    }
  }
}
