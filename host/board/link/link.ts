import type { Clock } from "../../ports/clock.ts";
import type { FirmwareView } from "../../protocol/board.ts";
import type { ButtonPress } from "../buzzers.ts";
import type { ButtonEars, Buttons } from "./buttons.ts";
import { recogniseFirmware } from "./firmware.ts";
import { FrameReader } from "./frames.ts";
import type { Rig } from "./rig.ts";
import { StampedButtons } from "./stamped-buttons.ts";
import { StockButtons } from "./stock-buttons.ts";
import type { ByteStream } from "../../ports/serial.ts";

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

export interface LinkEars {
  live(link: Link): void;
  press(press: ButtonPress): void;
  level(button: number, down: boolean): void;
  ended(link: Link, ending: Ending): void;
}

/** One spell of trust in a chip, from the greeting to the first sign of trouble. It is used once. */
export class Link {
  readonly rig: Rig;
  firmware: FirmwareView | null = null;
  private stage: "greeting" | "warming" | "live" | "ended" = "greeting";
  private readonly wire: ByteStream;
  private readonly clock: Clock;
  private readonly ears: LinkEars;
  private buttons: Buttons | undefined;
  private readonly levels = new Map<number, boolean>();
  private readonly waiting = new Set<() => void>();
  private answered = false;
  private quietBeats = 0;
  private liveBeats = 0;
  private cancelBeat = () => {};

  constructor(rig: Rig, wire: ByteStream, clock: Clock, ears: LinkEars) {
    this.rig = rig;
    this.wire = wire;
    this.clock = clock;
    this.ears = ears;
    const frames = new FrameReader();
    wire.onBytes = (bytes) => this.hear(frames, bytes);
    wire.onGone = () => this.end("unplugged");
    rig.plugInto(wire);
    rig.listen("queryfirmware", () => this.introduced());
    rig.listen("reportversion", () => this.answered && this.end("reset"));
    this.beat();
  }

  /** Resolves when every press made before the call has been told, or the link has ended. */
  heard(): Promise<void> {
    return this.ask<void>((buttons, done) => buttons.roundTrip(done), undefined);
  }

  digitsAnswer(): Promise<boolean | null> {
    return this.ask<boolean | null>((buttons, done) => buttons.probeDigits(done), null);
  }

  end(ending: Ending): void {
    if (this.stage === "ended") return;
    // Stock Firmata waits for ever on a shorted I2C wire, and the digits are written first of all.
    const hungAtOnce =
      ending === "silent" && this.stage === "live" && this.liveBeats <= SILENT_BEATS;
    if (hungAtOnce && this.firmware?.kind === "stock") this.rig.shunsDigits = true;
    if (ending === "unplugged" || ending === "closed") this.rig.shunsDigits = false;
    this.stage = "ended";
    this.cancelBeat();
    this.buttons?.stop();
    this.rig.unplug();
    this.ears.ended(this, ending);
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

  private hear(frames: FrameReader, bytes: Uint8Array): void {
    const at = this.clock.now();
    for (const frame of frames.read(bytes)) {
      if (this.stage === "ended") return;
      if (frame !== "noise") this.rig.hear(frame, at);
      else if (this.stage !== "greeting") this.end("noise");
    }
  }

  /** An unplugged port may say nothing until it is written to, so the link is never idle. */
  private beat(): void {
    const greeting = this.stage === "greeting";
    if (this.quietBeats++ >= (greeting ? GREETING_BEATS : SILENT_BEATS)) {
      return this.end(greeting ? "mute" : "silent");
    }
    this.cancelBeat = this.clock.after(BEAT_MS, () => this.beat());
    if (greeting) return this.wire.write(GREETING);
    if (this.stage === "live") this.liveBeats++;
    this.buttons?.roundTrip(() => (this.quietBeats = 0));
    // Noise can garble a level, or tell the chip to stop reporting them, and leave no trace.
    this.rig.askForLevels();
  }

  private introduced(): void {
    if (this.answered) return this.end("reset");
    const { firmware, version, isReady } = this.rig.io;
    if (this.stage !== "greeting") return;
    this.firmware = recogniseFirmware(firmware.name, firmware.version, version);
    // A strange name may be only garbled, so the greeting goes on until its time is up.
    if (this.firmware.kind === "other") return;
    // The first time, firmata-io is ready only once it has heard this same message.
    if (!isReady) return this.wire.write(GREETING);

    this.stage = "warming";
    this.quietBeats = 0;
    this.rig.setUpPins();
    const Kind = this.firmware.kind === "stock" ? StockButtons : StampedButtons;
    this.buttons = new Kind(this.rig, this.clock, this.buttonEars());
    this.rig.askForLevels();
    this.warmUp(WARM_UP_TRIPS);
  }

  private warmUp(tripsLeft: number): void {
    this.buttons?.roundTrip(() => {
      // Replies to repeated greetings are all in by now: another means that the chip has restarted.
      this.answered = true;
      if (tripsLeft > 1) return this.warmUp(tripsLeft - 1);
      this.stage = "live";
      this.ears.live(this);
      for (const [button, down] of this.levels) this.ears.level(button, down);
    });
  }

  private buttonEars(): ButtonEars {
    return {
      press: (press) => {
        if (this.stage === "live") this.ears.press(press);
      },
      level: (button, down) => {
        if (this.levels.get(button) === down) return;
        this.levels.set(button, down);
        if (this.stage === "live") this.ears.level(button, down);
      },
      trouble: (kind) => this.end(kind),
    };
  }
}
