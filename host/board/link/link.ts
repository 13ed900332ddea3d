import type { Clock } from "../../ports/clock.ts";
import type { ByteStream } from "../../ports/serial.ts";
import { UNO, type BoardLayout, type FirmwareView } from "../../protocol/board.ts";
import { FirmataAdapter, type ButtonListener, type Buttons } from "./firmata.ts";
import { readDescription, recogniseFirmware, SYSEX } from "./frames.ts";
import { Receiver } from "./receiver.ts";
import { StampedButtons } from "./stamped-buttons.ts";
import { StockButtons } from "./stock-buttons.ts";

const BEAT_MS = 250;
/** Silence is counted in beats, not in time, so that a busy host does not blame the board. */
const SILENT_BEATS = 5;
/** A bootloader, and then stock Firmata blinking its version, take about four seconds. */
const GREETING_BEATS = 24;
/** Quick round trips before going live, which give the chip's clock its first readings. */
const WARM_UP_TRIPS = 8;
/** Asks for the protocol's version and the firmware's name. */
const GREETING = Uint8Array.of(0xf9, 0xf0, 0x79, 0xf7);

/** "mute" never answered as a board we can play with; "silent" did, and then stopped. */
export type Ending = "unplugged" | "mute" | "silent" | "reset" | "noise" | "closed";

export interface LinkListener extends Omit<ButtonListener, "trouble"> {
  live(link: Link): void;
  ended(link: Link, ending: Ending): void;
}

/** One spell of trust in a chip, from the greeting to the first sign of trouble. It is used once. */
export class Link {
  firmware: FirmwareView | null = null;
  /** The buttons and lamps of the board, once the link is live. */
  layout: BoardLayout = UNO;
  /** Set if the board is a micro:bit, which has no buttons or lamps of its own. */
  receiver: Receiver | undefined;
  wasLive = false;
  private tellEnding: (ending: Ending) => void = () => {};
  readonly ending = new Promise<Ending>((resolve) => (this.tellEnding = resolve));
  private stage: "greeting" | "warming" | "live" | "ended" = "greeting";
  private buttons: Buttons | undefined;
  /** Presses and spikes go nowhere until the link is live, and then straight to its listener. */
  private readonly fromButtons: ButtonListener = {
    press: () => {},
    rejected: () => {},
    signalled: () => this.listener.signalled(),
    level: (button, down) => this.level(button, down),
    trouble: (kind) => this.end(kind),
  };
  private readonly levels = new Map<number, boolean>();
  private readonly waiting = new Set<() => void>();
  private answered = false;
  private quietBeats = 0;
  private liveBeats = 0;
  private cancelBeat = () => {};

  constructor(
    readonly firmata: FirmataAdapter,
    private readonly stream: ByteStream,
    private readonly clock: Clock,
    private readonly listener: LinkListener,
  ) {
    stream.onGone = () => this.end("unplugged");
    firmata.plugInto(stream, clock, () => this.stage !== "greeting" && this.end("noise"));
    firmata.listen("queryfirmware", () => this.introduced());
    firmata.listen("description", (message: number[]) => this.described(message));
    firmata.listen("reportversion", () => this.answered && this.end("reset"));
    this.beat();
  }

  /** Resolves when every press made before the call has been told, or the link has ended. */
  heard(): Promise<void> {
    const { receiver } = this;
    return this.ask<void>(
      (buttons, done) => (receiver ? receiver.heard(done) : buttons.roundTrip(done)),
      undefined,
    );
  }

  digitsAnswer(): Promise<boolean | null> {
    if (this.receiver || !this.buttons?.probeDigits) return Promise.resolve(null);
    return this.ask<boolean | null>((buttons, done) => buttons.probeDigits?.(done), null);
  }

  end(ending: Ending): void {
    if (this.stage === "ended") return;
    // Stock Firmata waits for ever on a shorted I2C wire, and the digits are written first of all.
    const hungAtOnce =
      ending === "silent" && this.stage === "live" && this.liveBeats <= SILENT_BEATS;
    if (hungAtOnce && this.firmware?.kind === "stock") this.firmata.shunsDigits = true;
    if (ending === "unplugged" || ending === "closed") this.firmata.shunsDigits = false;
    this.stage = "ended";
    this.cancelBeat();
    this.buttons?.stop?.();
    this.firmata.unplug();
    this.tellEnding(ending);
    this.listener.ended(this, ending);
    for (const giveUp of this.waiting) giveUp();
  }

  private ask<Answer>(
    question: (buttons: Buttons, done: (answer: Answer) => void) => void,
    otherwise: Answer,
  ): Promise<Answer> {
    return new Promise((resolve) => {
      if (this.stage !== "live" || !this.buttons) return resolve(otherwise);
      const giveUp = () => resolve(otherwise);
      this.waiting.add(giveUp);
      question(this.buttons, (answer) => {
        this.waiting.delete(giveUp);
        resolve(answer);
      });
    });
  }

  /** An unplugged port may say nothing until it is written to, so the link is never idle. */
  private beat(): void {
    const greeting = this.stage === "greeting";
    if (this.quietBeats++ >= (greeting ? GREETING_BEATS : SILENT_BEATS)) {
      return this.end(greeting ? "mute" : "silent");
    }
    this.cancelBeat = this.clock.after(BEAT_MS, () => this.beat());
    if (greeting) return this.stream.write(GREETING);
    if (this.stage === "live") this.liveBeats++;
    this.buttons?.roundTrip(() => (this.quietBeats = 0));
    // Noise can garble a level, or tell the chip to stop reporting them, and leave no trace.
    this.firmata.askForLevels();
    this.buttons?.askForRejected?.();
    this.receiver?.beat();
  }

  private introduced(): void {
    if (this.answered) return this.end("reset");
    const { firmware, version, isReady } = this.firmata.io;
    if (this.stage !== "greeting") return;
    this.firmware = recogniseFirmware(firmware.name, firmware.version, version);
    // A strange name may be only garbled, so the greeting goes on until its time is up.
    if (this.firmware.kind === "other") return;
    // The first time, firmata-io is ready only once it has heard this same message.
    if (!isReady) return this.stream.write(GREETING);
    if (this.firmware.kind === "portable") return this.firmata.io.sysexCommand([SYSEX.describe]);
    this.setUp(this.firmware);
  }

  private described(message: number[]): void {
    const description = readDescription(message);
    // It may be the answer to an earlier program, as a board with native USB is not reset.
    const isAwaited = this.stage === "greeting" && this.firmata.io.isReady;
    if (!isAwaited || this.firmware?.kind !== "portable" || !description) return;
    this.layout = description.layout;
    this.firmware.precisionMs = description.precisionMs;
    this.setUp(this.firmware);
  }

  private setUp({ kind, precisionMs }: FirmwareView): void {
    const { firmata, clock, fromButtons } = this;
    this.stage = "warming";
    this.quietBeats = 0;
    if (kind === "radio") this.layout = { ...UNO, buttonPins: [], lampPins: [] };
    firmata.setUpPins(this.layout);
    if (kind === "radio") this.buttons = this.receiver = new Receiver(firmata, clock, fromButtons);
    else if (kind === "stock") this.buttons = new StockButtons(firmata, clock, fromButtons);
    else this.buttons = new StampedButtons(firmata, clock, fromButtons, precisionMs);
    firmata.askForLevels();
    this.warmUp(WARM_UP_TRIPS);
  }

  private warmUp(tripsLeft: number): void {
    this.buttons?.roundTrip(() => {
      // Replies to repeated greetings are all in by now: another means that the chip has restarted.
      this.answered = true;
      if (tripsLeft > 1) return this.warmUp(tripsLeft - 1);
      this.stage = "live";
      this.wasLive = true;
      const { press, rejected } = this.listener;
      Object.assign(this.fromButtons, { press, rejected });
      this.listener.live(this);
      for (const [button, down] of this.levels) this.listener.level(button, down);
    });
  }

  private level(button: number, down: boolean): void {
    if (this.levels.get(button) === down) return;
    this.levels.set(button, down);
    if (this.stage === "live") this.listener.level(button, down);
  }
}

/** Firmware 1.0 is 2.9% slower than a genuine Uno's USB chip, and there may never get through. */
const TRIES_FOR_OLD_FIRMWARE = 4;

export interface Outcome {
  ending: Ending;
  firmware: FirmwareView | null;
}

export type LinkRunner = (stream: ByteStream, stop: AbortSignal) => Promise<Outcome>;

/**
 * Runs one link after another for one board, until its stream is of no more use, and closes that.
 * After noise or a restart the chip is greeted again on the same stream, as reopening a port would
 * restart it and take seconds.
 */
export function linkRunner(clock: Clock, listener: LinkListener): LinkRunner {
  const firmata = new FirmataAdapter();
  return async (stream, stop) => {
    let outcome: Outcome = { ending: "closed", firmware: null };
    for (let failures = 0; !stop.aborted;) {
      const link = new Link(firmata, stream, clock, listener);
      const close = () => link.end("closed");
      stop.addEventListener("abort", close);
      const ending = await link.ending;
      stop.removeEventListener("abort", close);
      const { firmware, wasLive } = link;
      const canRetry = ending === "noise" || ending === "reset";
      failures = firmware?.outdated && !wasLive ? failures + 1 : 0;
      const hopeless = canRetry
        ? failures >= TRIES_FOR_OLD_FIRMWARE
        : failures && ending === "silent";
      outcome = { ending: hopeless ? "mute" : ending, firmware };
      if (hopeless || !canRetry) break;
    }
    await stream.close();
    return outcome;
  };
}
