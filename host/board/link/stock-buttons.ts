import type { Clock } from "../../ports/clock.ts";
import { itemAt } from "../../rules/lists.ts";
import { UNO } from "../../protocol/board.ts";
import { Questions, type ButtonListener, type Buttons } from "./buttons.ts";
import type { FirmataAdapter } from "./firmata.ts";
import { StockContact } from "./stock-contact.ts";

/** Stock Firmata polls, so it can miss a contact until its bounce is over; and its reports queue. */
const RESOLUTION_MS = 5;
/** A USB adapter may hold bytes back for this long. */
const ACCURACY_MS = 16;
const PIN_STATE_QUERY = 0x6d;

/** The buttons of stock StandardFirmata, stamped as their first reports arrive. */
export class StockButtons implements Buttons {
  private readonly firmata: FirmataAdapter;
  private readonly clock: Clock;
  private readonly contacts: StockContact[];
  private readonly questions = new Questions();
  private asked = 0;

  constructor(firmata: FirmataAdapter, clock: Clock, listener: ButtonListener) {
    this.firmata = firmata;
    this.clock = clock;
    firmata.mount(this);
    this.contacts = UNO.buttonPins.map((pin, button) => {
      const contact = new StockContact(clock, {
        check: (done) => {
          firmata.io.reportDigitalPin(pin, 1);
          // A pin that has lost its pull-up to noise would read as pressed however often it was read.
          this.ask(done, button);
        },
        press: (at) =>
          listener.press({ button, at, resolutionMs: RESOLUTION_MS, accuracyMs: ACCURACY_MS }),
        level: (down) => listener.level(button, down),
        rejected: (count) => listener.rejected(button, count),
      });
      firmata.listen(`digital-read-${pin}`, (level) => contact.hear(!level, firmata.heardAt));
      firmata.listen(`pin-state-${pin}`, () => {
        const { mode, state: pulledUp } = itemAt(firmata.io.pins, pin);
        if (mode === firmata.io.MODES.INPUT && pulledUp) this.questions.answer(pin);
        else listener.trouble("reset");
      });
      return contact;
    });
  }

  /** The trip may bring presses that have yet to prove real. */
  roundTrip(done: () => void): void {
    this.ask(() => {
      let undecided = this.contacts.length;
      for (const contact of this.contacts) contact.whenDecided(() => --undecided === 0 && done());
    });
  }

  probeDigits(done: (answer: null) => void): void {
    done(null);
  }

  stop(): void {
    for (const contact of this.contacts) contact.stop();
  }

  /** The question is whether a pin is still set up. Unless one is named, each takes its turn. */
  private ask(done: () => void, button = this.asked++ % UNO.buttonPins.length): void {
    const pin = itemAt(UNO.buttonPins, button);
    this.questions.add(pin, this.clock.now(), done);
    this.firmata.io.sysexCommand([PIN_STATE_QUERY, pin]);
  }
}
