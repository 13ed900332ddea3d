import { EventEmitter } from "node:events";
import type { Clock } from "../../ports/clock.ts";
import type { CheckView, FlashView, KitView, Owner } from "../../protocol/buzzers.ts";
import { refuse } from "../../rules/refusal.ts";
import { messageOf } from "../../words/english.ts";
import type { ButtonPress, Buzzers, Lights } from "../buzzers.ts";
import type { KitEvents } from "../in-play.ts";
import { BUTTON_PINS, LAMP_PINS } from "../pins.ts";
import type { WiredKit } from "../wired-kit.ts";
import type { Owners } from "./owners.ts";

/**
 * The board as the teacher has set it up. To the show it is `Buzzers` that are numbered by seat,
 * whichever pin each is on, and that fall silent during a buzzer check.
 */
export class Kit extends EventEmitter<KitEvents> implements Buzzers {
  private readonly board: WiredKit;
  private readonly owners: Owners;
  private readonly clock: Clock;
  private readonly firstChoice: string;
  private chosen: string;
  private lights: Lights = { digits: { show: "nothing" }, lamps: [] };
  private check: CheckView | null = null;
  private flashed: FlashView | null = null;
  /** The reveal, while it is held. Its level is reported a moment after its press. */
  private revealing: { button: number; seenDown: boolean } | null = null;

  constructor(board: WiredKit, chosen: string, owners: Owners, clock: Clock) {
    super();
    this.board = board;
    this.firstChoice = this.chosen = chosen;
    this.owners = owners;
    this.clock = clock;
    board.on("change", () => {
      this.noticeRelease();
      this.changed();
    });
    board.on("press", (press) => this.pressed(press));
    board.on("reveal", ({ press }) => press && this.pressed(press));
    board.on("lost", (loss) => {
      if (this.flashed?.step === "done") this.flashed = null;
      this.emit("lost", loss);
    });
  }

  get view(): KitView {
    const { wired, inputs, rearranged, trouble } = this.owners;
    const { chosen, check, flashed: flash } = this;
    return { chosen, flash, wired, inputs, rearranged, trouble, check };
  }

  show(lights: Lights): void {
    this.lights = lights;
    this.light();
  }

  heard(): Promise<void> {
    return this.board.heard();
  }

  choose(choice: string): void {
    this.refuseWhileFlashing();
    const ports = this.board.view.candidates.map(({ path }) => path);
    if (!["auto", "virtual", "none", this.firstChoice, ...ports].includes(choice)) {
      refuse("no-board", "That board is not plugged in. Choose one from the list.");
    }
    this.chosen = choice;
    this.flashed = null;
    this.board.use(choice);
    this.changed();
  }

  async flash(): Promise<void> {
    this.refuseWhileFlashing();
    const { port } = this.board.view;
    if (port === null) refuse("no-board", "There is no board to flash. Plug one in first.");
    const report = (flashed: FlashView) => {
      this.flashed = flashed;
      this.changed();
    };
    try {
      report({ step: "waking", percent: 0 });
      await this.board.release();
      const { flashFirmware } = await import("../flash/flash.ts");
      await flashFirmware({ serial: this.board.serial, clock: this.clock }, port, report);
      report({ step: "done" });
    } catch (error) {
      report({ step: "failed", message: messageOf(error) });
      throw error;
    } finally {
      this.board.reclaim();
    }
  }

  startCheck(): void {
    this.check ??= { presses: BUTTON_PINS.map(() => 0), offeredTo: null };
    this.changed();
  }

  endCheck(): void {
    if (!this.check) return;
    this.check = null;
    this.changed();
  }

  /** Resolves with whether the digits answer. */
  testLights(): Promise<boolean | null> {
    if (this.board.view.buttons.length === 0) {
      refuse("no-board", "No board is in play, so there are no lights to test. Plug one in first.");
    }
    this.board.testLights();
    return this.board.digitsAnswer();
  }

  offer(owner: Owner | null): void {
    this.check &&= { ...this.check, offeredTo: owner };
    this.changed();
  }

  /** A key that is refused leaves the offer open for another. */
  give(input: string, owner: Owner | null): void {
    this.owners.giveInput(input, owner);
    if (this.check && owner !== null) this.check = { ...this.check, offeredTo: null };
    this.changed();
  }

  forget(): void {
    this.owners.forget();
    this.changed();
  }

  private pressed(press: ButtonPress): void {
    const owner = this.owners.wired[press.button];
    if (this.check) this.tried(this.check, press.button);
    else if (typeof owner === "number") this.emit("press", { ...press, button: owner });
    else {
      this.revealing = { button: press.button, seenDown: false };
      this.emit("reveal", { down: true, at: press.at });
    }
  }

  private noticeRelease(): void {
    const { revealing } = this;
    if (!revealing) return;
    const button = this.board.view.buttons[revealing.button];
    if (button?.down) revealing.seenDown = true;
    if (button && (button.down || !revealing.seenDown)) return;
    this.revealing = null;
    this.emit("reveal", { down: false, at: this.clock.now() });
  }

  /** A chattering button would take every offer before the teacher had reached the right one. */
  private tried({ presses, offeredTo }: CheckView, button: number): void {
    const taken = offeredTo !== null && !this.board.view.buttons[button]?.chattering;
    if (taken) this.owners.giveButton(button, offeredTo);
    this.check = {
      presses: presses.map((count, pin) => count + Number(pin === button)),
      offeredTo: taken ? null : offeredTo,
    };
    this.changed();
  }

  /** In a check each lamp follows its own button, which shows the two to be wired as a pair. */
  private light(): void {
    const { lights, check } = this;
    const lamps = LAMP_PINS.map((_, pin) => {
      if (check) return this.board.view.buttons[pin]?.down ? "on" : "off";
      const owner = this.owners.wired[pin];
      return typeof owner === "number" ? (lights.lamps[owner] ?? "off") : "off";
    });
    this.board.show({ digits: check ? { show: "nothing" } : lights.digits, lamps });
  }

  private changed(): void {
    this.light();
    this.emit("change");
  }

  private refuseWhileFlashing(): void {
    if (this.flashed && "percent" in this.flashed) {
      refuse("flashing", "The board is being flashed. Wait for that to finish.");
    }
  }
}
