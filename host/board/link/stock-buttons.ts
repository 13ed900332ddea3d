import type { Clock } from "../../ports/clock.ts";
import { itemAt } from "../../rules/lists.ts";
import { UNO } from "../../protocol/board-layout.ts";
import { Questions, type ButtonListener, type Buttons } from "./buttons.ts";
import type { FirmataAdapter } from "./firmata.ts";

/** Stock Firmata polls, so it can miss a contact until its bounce is over; and its reports queue. */
const RESOLUTION_MS = 5;
/** A USB adapter may hold bytes back for this long. */
const ACCURACY_MS = 16;
const QUIET_MS = 20;
const PIN_STATE_QUERY = 0x6d;

/** A press that one report has shown. */
interface Doubt {
  seenAt: number;
  seenAgain: boolean;
  pinIsSound: boolean;
}

interface Contact {
  /** "unknown" until the first report, so that a button held from the start never counts. */
  state: "unknown" | "up" | "down" | Doubt;
  cancelRelease?: (() => void) | undefined;
}

/**
 * The buttons of stock StandardFirmata, stamped as their reports arrive. A press counts from its
 * first edge. Reports have no checksum, so each change is believed only when it is seen again.
 */
export class StockButtons implements Buttons {
  private readonly firmata: FirmataAdapter;
  private readonly clock: Clock;
  private readonly listener: ButtonListener;
  private readonly contacts = UNO.buttonPins.map((): Contact => ({ state: "unknown" }));
  private readonly questions = new Questions();
  private asked = 0;

  constructor(firmata: FirmataAdapter, clock: Clock, listener: ButtonListener) {
    this.firmata = firmata;
    this.clock = clock;
    this.listener = listener;
    firmata.mount(this);
    UNO.buttonPins.forEach((pin, button) => {
      firmata.listen(`digital-read-${pin}`, (level) =>
        level ? this.opened(button) : this.closed(button),
      );
      firmata.listen(`pin-state-${pin}`, () => {
        const { mode, state: pulledUp } = itemAt(firmata.io.pins, pin);
        if (mode === firmata.io.MODES.INPUT && pulledUp) this.questions.answer(pin);
        else listener.trouble("reset");
      });
    });
  }

  /** The second trip brings the confirmation of a press that the first one brought. */
  roundTrip(done: () => void): void {
    this.ask(() => {
      const inDoubt = this.contacts.some(({ state }) => typeof state === "object");
      if (inDoubt) this.ask(done);
      else done();
    });
  }

  probeDigits(done: (answer: null) => void): void {
    done(null);
  }

  stop(): void {
    for (const contact of this.contacts) contact.cancelRelease?.();
  }

  /** The question is whether a pin is still set up. Unless one is named, each takes its turn. */
  private ask(done: () => void, button = this.asked++ % UNO.buttonPins.length): void {
    const pin = itemAt(UNO.buttonPins, button);
    this.questions.add(pin, this.clock.now(), done);
    this.firmata.io.sysexCommand([PIN_STATE_QUERY, pin]);
  }

  private askAgain(button: number): void {
    this.firmata.io.reportDigitalPin(itemAt(UNO.buttonPins, button), 1);
  }

  private closed(button: number): void {
    const contact = itemAt(this.contacts, button);
    const { state } = contact;
    contact.cancelRelease?.();
    contact.cancelRelease = undefined;
    if (state === "up") {
      const doubt: Doubt = { seenAt: this.firmata.heardAt, seenAgain: false, pinIsSound: false };
      contact.state = doubt;
      // A pin that has lost its pull-up to noise would read as pressed however often it was read.
      this.ask(() => this.weigh(button, Object.assign(doubt, { pinIsSound: true })), button);
      this.askAgain(button);
    } else if (typeof state === "object") {
      this.weigh(button, Object.assign(state, { seenAgain: true }));
    } else {
      contact.state = "down";
      this.listener.level(button, true);
    }
  }

  /** A bounce is as good as an answer, so a slap counts even if it is over before we can ask. */
  private weigh(button: number, doubt: Doubt): void {
    const contact = itemAt(this.contacts, button);
    if (contact.state !== doubt || !doubt.seenAgain || !doubt.pinIsSound) return;
    contact.state = "down";
    const precision = { resolutionMs: RESOLUTION_MS, accuracyMs: ACCURACY_MS };
    this.listener.press({ button, at: doubt.seenAt, ...precision });
    this.listener.level(button, true);
  }

  private opened(button: number): void {
    const contact = itemAt(this.contacts, button);
    if (contact.state === "unknown") contact.state = "up";
    if (contact.state === "up" || contact.cancelRelease) return;
    const cancel = this.clock.after(QUIET_MS, () => {
      this.askAgain(button);
      this.ask(() => {
        if (contact.cancelRelease !== cancel) return;
        contact.cancelRelease = undefined;
        contact.state = "up";
        this.listener.level(button, false);
      });
    });
    contact.cancelRelease = cancel;
  }
}
