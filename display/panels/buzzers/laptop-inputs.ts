import type { Owner } from "../../../host/protocol/index.ts";
import { say } from "../../../host/words/page.ts";
import { ConnectedElement } from "../../client/connected-element.ts";
import { momentOf } from "../../ui/window.ts";
import { pollGamepads, watchGamepads, type Edge } from "./gamepads.ts";
import { givenInput, isPlaying, newInput } from "./keys.ts";
import { ownerName, teamsOf } from "./names.ts";

declare global {
  interface WindowEventMap {
    /** A key or a gamepad's button during a buzzer check. */
    "input-edge": CustomEvent<Edge>;
  }
}

/** These go on working the console during a check. */
const NAVIGATION = /^key:(tab|escape|shift|control|alt|altgraph|meta|capslock)$/;
/** So do these, until the console waits for a button to give away. */
const CLICKING = /^key:(enter|space)$/;

/** Whether the key is needed where the focus is, to type or to tick. The claim's field shares. */
function isNeeded(event: KeyboardEvent, input: string): boolean {
  const target = event.composedPath()[0];
  if (!(target instanceof HTMLElement) || target.hasAttribute("data-claim")) return false;
  if (target.matches("[type=checkbox], [type=radio]")) return input === "key:space";
  return target.isContentEditable || target.matches("input, textarea, select");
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
  pollGamepads();
}

/** Only Chromium has `userAgentData`. Other browsers route keys in ways that are not measured. */
export const catchUp = "userAgentData" in navigator ? catchUpInChromium : undefined;

/** Turns the laptop's keys, clickers and gamepads into presses. It draws nothing. */
export class LaptopInputs extends ConnectedElement {
  static override properties = { takes: { attribute: false } };
  /** Whether the game on the screen, if there is one, takes presses from that owner. */
  declare takes: (owner: Owner) => boolean;

  /** By the key's place, as its letter can change while it is down. */
  private readonly keysDown = new Map<string, string>();
  private readonly revealing = new Set<string>();
  private stop = () => {};

  override connectedCallback(): void {
    super.connectedCallback();
    const listening = new AbortController();
    const { signal } = listening;
    window.addEventListener("keydown", (event) => this.keyDown(event), { capture: true, signal });
    window.addEventListener("keyup", (event) => this.keyUp(event), { capture: true, signal });
    window.addEventListener("blur", (event) => this.letGo(momentOf(event)), { signal });
    const stopWatching = watchGamepads(
      (edge) => this.take(edge),
      (inputs) => this.unplugged(inputs),
    );
    this.stop = () => {
      listening.abort();
      stopWatching();
    };
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.stop();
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
    window.dispatchEvent(
      new CustomEvent("trouble", { detail: say("buzzers.pad-lost", { teams }) }),
    );
  }

  private keyDown(event: KeyboardEvent): void {
    // A browser filling in a form sends key events that name no key.
    if (!event.key || event.ctrlKey || event.metaKey || event.altKey) return;
    const { inputs = {}, check } = this.parts.buzzers ?? {};
    const offered = (check?.offeredTo ?? null) !== null;
    const input = (!offered && givenInput(inputs, event)) || newInput(event);
    if (offered && input === "key:escape") void this.ask("buzzers.offer", { owner: null });
    if (!this.wants(input) || isNeeded(event, input)) return;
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
    const owner = buzzers?.inputs[input];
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
    const owner = buzzers?.inputs[input];
    if (!down || edge.held || !this.plays(owner)) return;
    if (owner !== "reveal") {
      // Children press out of turn all the time: the teacher need not read about each refusal.
      this.connection.request("input.press", { team: owner, at }).catch(() => undefined);
    } else if (this.revealing.add(input).size === 1) {
      void this.ask("input.reveal", { down });
    }
  }
}

customElements.define("laptop-inputs", LaptopInputs);
