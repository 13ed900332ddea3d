import { EventEmitter } from "node:events";
import type { CheckView, FlashView, KitView, Owner } from "../../protocol/kit.ts";
import { refuse } from "../../rules/refusal.ts";
import type { ButtonPress, Buzzers, Lights } from "../buzzers.ts";
import type { KitEvents } from "../in-play.ts";
import { BUTTON_PINS, REVEAL_BUTTON } from "../pins.ts";
import type { WiredKit } from "../wired-kit.ts";
import type { Owners } from "./owners.ts";

/**
 * The board as the teacher has set it up. To the show it is `Buzzers` that are numbered by seat,
 * whichever pin each is on, and that fall silent during a buzzer check.
 */
export class Kit extends EventEmitter<KitEvents> implements Buzzers {
  private readonly board: WiredKit;
  private readonly owners: Owners;
  private readonly firstChoice: string;
  private chosen: string;
  private lights: Lights = { digits: { show: "nothing" }, lamps: [] };
  private check: CheckView | null = null;
  private flashed: FlashView | null = null;
  private revealing = false;

  constructor(board: WiredKit, chosen: string, owners: Owners) {
    super();
    this.board = board;
    this.firstChoice = this.chosen = chosen;
    this.owners = owners;
    board.on("change", () => this.changed());
    board.on("press", (press) => this.pressed(press));
    board.on("reveal", ({ down, at }) => {
      if (this.check && down) this.count(this.check, REVEAL_BUTTON);
      else if (down || this.revealing) this.emit("reveal", { down: (this.revealing = down), at });
    });
    board.on("lost", (loss) => this.emit("lost", loss));
  }

  get view(): KitView {
    const { seats, inputs, trouble } = this.owners;
    const { chosen, check, flashed: flash } = this;
    return { chosen, flash, seats, inputs, trouble, check };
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
    const report = (flashed: FlashView) => {
      this.flashed = flashed;
      this.changed();
    };
    try {
      if (port === null) refuse("no-board", "There is no board to flash. Plug one in first.");
      report({ step: "waking", percent: 0 });
      await this.board.release();
      const { flashFirmware } = await import("../flash/flash.ts");
      await flashFirmware(port, report);
      report({ step: "done" });
    } catch (error) {
      report({ step: "failed", message: error instanceof Error ? error.message : String(error) });
      throw error;
    } finally {
      if (port !== null) this.board.reclaim();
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
    const { check } = this;
    if (!check) {
      this.emit("press", { ...press, button: this.owners.seats[press.button] ?? press.button });
    } else if (typeof check.offeredTo === "number") {
      this.owners.giveButton(press.button, check.offeredTo);
      this.count({ ...check, offeredTo: null }, press.button);
    } else {
      this.count(check, press.button);
    }
  }

  private count(check: CheckView, button: number): void {
    this.check = { ...check, presses: check.presses.map((n, at) => n + Number(at === button)) };
    this.changed();
  }

  /** In a check each lamp follows its own button, which shows the two to be wired as a pair. */
  private light(): void {
    const { seats } = this.owners;
    if (!this.check) {
      const lamps = seats.map((seat) => this.lights.lamps[seat] ?? "off");
      return this.board.show({ ...this.lights, lamps });
    }
    const { buttons } = this.board.view;
    const lamps = seats.map((_, pin) => (buttons[pin]?.down ? "on" : "off"));
    this.board.show({ digits: { show: "nothing" }, lamps });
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
