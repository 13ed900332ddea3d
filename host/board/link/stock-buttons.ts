import type { Clock } from "../../ports/clock.ts";
import { UNO } from "../../protocol/board.ts";
import { itemAt } from "../../rules/lists.ts";
import { Questions, type ButtonListener, type Buttons, type FirmataAdapter } from "./firmata.ts";

const TIMING = {
  /** Stock Firmata polls, so it can miss a contact until its bounce is over; and its reports queue. */
  resolutionMs: 5,
  /** A USB adapter may hold bytes back for this long. */
  accuracyMs: 16,
};
const PIN_STATE_QUERY = 0x6d;
const QUIET_MS = 20;
/** Enough for a contact to stop bouncing. A verdict waits for these, so noise must not go on adding to them. */
const MAX_CHECKS = 5;
/** Slower than a USB adapter that a burst has clogged. A slap can be over before such a check reaches the board. */
const SLOW_CHECK_MS = 50;
/** A slap closes its contact this many times, with its bounces. A spike gives fewer, and a burst more. */
const SLAP_CLOSURES = { least: 2, most: 10 };

/** A press that has been reported, and may be noise. */
interface Doubt {
  seenAt: number;
  closures: number;
  checks: number;
  waiting: (() => void)[];
}

/**
 * One button on stock Firmata, whose reports carry no time and no checksum. The only length of
 * time that the host can be sure of is a round trip, so a level is believed once it has lasted one.
 */
class StockContact {
  /** Undefined until the first report, so that a button held from the start never counts. */
  private down: boolean | undefined;
  private closed = false;
  private changedAt = 0;
  private reports = 0;
  private checking = false;
  private doubt: Doubt | undefined;
  private release: { due: boolean; cancel: () => void } | undefined;

  constructor(
    private readonly button: number,
    private readonly clock: Clock,
    private readonly listener: ButtonListener,
    /** Has the board report the pin again, and calls back once it has shown that the pin is sound. */
    private readonly askAgain: (done: () => void) => void,
  ) {}

  hear(closed: boolean, at: number): void {
    this.reports++;
    if (closed !== this.closed) {
      this.closed = closed;
      this.changedAt = at;
      if (closed && this.doubt) this.doubt.closures++;
    }
    if (this.down === undefined) this.believe(closed);
    this.proceed();
  }

  /** Calls back when any press that has been reported so far has been told or rejected. */
  whenDecided(done: () => void): void {
    if (this.doubt) this.doubt.waiting.push(done);
    else done();
  }

  stop(): void {
    this.release?.cancel();
    this.release = undefined;
  }

  private believe(down: boolean): void {
    this.stop();
    this.down = down;
    this.listener.level(this.button, down);
  }

  private proceed(): void {
    if (this.closed && !this.down) {
      this.doubt ??= { seenAt: this.changedAt, closures: 1, checks: 0, waiting: [] };
    }
    if (this.down && !this.closed && !this.release) {
      const cancel = this.clock.after(QUIET_MS, () => {
        this.release = { due: true, cancel };
        this.proceed();
      });
      this.release = { due: false, cancel };
    }
    if (this.doubt || (this.release && (this.closed || this.release.due))) this.check();
  }

  private check(): void {
    if (this.checking) return;
    this.checking = true;
    const askedAt = this.clock.now();
    const { reports } = this;
    this.askAgain(() => {
      this.checking = false;
      // What came in the same read as the cause of the question happened before it was asked.
      const steady = this.reports > reports && this.changedAt <= askedAt;
      if (this.doubt) this.weigh(this.doubt, steady, this.clock.now() - askedAt);
      // Spikes do not put a release off, or a noisy cable would hold its button down for ever.
      else if (this.closed && steady) this.stop();
      else if (!this.closed && this.release?.due && this.reports > reports) this.believe(false);
      this.proceed();
    });
  }

  private weigh(doubt: Doubt, steady: boolean, checkMs: number): void {
    const { least, most } = SLAP_CLOSURES;
    const wasSlap = checkMs > SLOW_CHECK_MS && doubt.closures >= least && doubt.closures <= most;
    const pressed = (steady && this.closed) || wasSlap;
    if (!pressed && !steady && ++doubt.checks < MAX_CHECKS) return;
    this.doubt = undefined;
    if (pressed) {
      this.listener.press({ button: this.button, at: doubt.seenAt, ...TIMING });
      this.believe(true);
    } else {
      this.listener.rejected(this.button, doubt.closures);
    }
    for (const done of doubt.waiting) done();
  }
}

/** The buttons of stock StandardFirmata, stamped as their first reports arrive. */
export class StockButtons implements Buttons {
  private readonly contacts: StockContact[];
  private readonly questions = new Questions();
  private asked = 0;

  constructor(
    private readonly firmata: FirmataAdapter,
    clock: Clock,
    listener: ButtonListener,
  ) {
    firmata.mount(this);
    this.contacts = UNO.buttonPins.map((pin, button) => {
      const contact = new StockContact(button, clock, listener, (done) => {
        firmata.io.reportDigitalPin(pin, 1);
        // A pin that has lost its pull-up to noise would read as pressed however often it was read.
        this.ask(done, button);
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

  stop(): void {
    for (const contact of this.contacts) contact.stop();
  }

  /** The question is whether a pin is still set up. Unless one is named, each takes its turn. */
  private ask(done: () => void, button = this.asked++ % UNO.buttonPins.length): void {
    const pin = itemAt(UNO.buttonPins, button);
    this.questions.waiting.push({ token: pin, done });
    this.firmata.io.sysexCommand([PIN_STATE_QUERY, pin]);
  }
}
