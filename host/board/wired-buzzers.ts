import { EventEmitter } from "eventemitter3";
import type { Clock } from "../ports/clock.ts";
import { UNO } from "../protocol/board-layout.ts";
import type { CheckView, FlashView, KitView, Owner } from "../protocol/buzzers.ts";
import { refuse } from "../rules/refusal.ts";
import { messageOf, phraseOf } from "../words/english.ts";
import type { ButtonPress, BuzzerEvents, Buzzers, Lights } from "../show/controls.ts";
import type { BoardConnection } from "./connection.ts";
import type { ButtonMap } from "./button-map.ts";

/**
 * The board as the teacher has set it up. To the show it is `Buzzers` that are numbered by seat,
 * whichever pin each is on, and that fall silent during a buzzer check.
 */
export class WiredBuzzers extends EventEmitter<BuzzerEvents & { change: [] }> implements Buzzers {
  private readonly board: BoardConnection;
  private readonly map: ButtonMap;
  private readonly clock: Clock;
  private readonly firstChoice: string;
  private lights: Lights = { digits: { show: "nothing" }, lamps: [] };
  private check: CheckView | null = null;
  private flashed: FlashView | null = null;
  /** The button that is being held as the reveal. */
  private revealing: number | null = null;

  constructor(board: BoardConnection, map: ButtonMap, clock: Clock) {
    super();
    this.board = board;
    this.firstChoice = board.choice;
    this.map = map;
    this.clock = clock;
    board.on("change", () => this.changed());
    board.on("press", (press) => this.pressed(press));
    board.on("release", (button) => this.released(button));
    board.on("lost", (loss) => {
      if (this.flashed?.step === "done") this.flashed = null;
      this.emit("lost", loss);
    });
  }

  get view(): KitView {
    const { wired, inputs, rearranged, trouble } = this.map;
    const { check, flashed: flash } = this;
    return { chosen: this.board.choice, flash, wired, inputs, rearranged, trouble, check };
  }

  get hasBoard(): boolean {
    return this.board.view.buttons.length > 0;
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
      refuse("no-board.chosen");
    }
    this.flashed = null;
    this.board.use(choice);
    this.changed();
  }

  async flash(): Promise<void> {
    this.refuseWhileFlashing();
    const { port } = this.board.view;
    if (port === null) refuse("no-board.to-flash");
    const report = (flashed: FlashView) => {
      this.flashed = flashed;
      this.changed();
    };
    try {
      report({ step: "waking", percent: 0 });
      await this.board.flash(port, report);
      report({ step: "done" });
    } catch (error) {
      report({ step: "failed", phrase: phraseOf(error), message: messageOf(error) });
      throw error;
    }
  }

  startCheck(): void {
    this.check ??= { presses: UNO.buttonPins.map(() => 0), offeredTo: null };
    this.changed();
  }

  endCheck(): void {
    if (!this.check) return;
    this.check = null;
    this.changed();
  }

  /** Resolves with whether the digits answer. */
  testLights(): Promise<boolean | null> {
    this.board.testLights();
    return this.board.digitsAnswer();
  }

  offer(owner: Owner | null): void {
    this.check &&= { ...this.check, offeredTo: owner };
    this.changed();
  }

  /** A key that is refused leaves the offer open for another. */
  give(input: string, owner: Owner | null): void {
    this.map.giveInput(input, owner);
    if (this.check && owner !== null) this.check = { ...this.check, offeredTo: null };
    this.changed();
  }

  async forget(): Promise<void> {
    await this.map.forget();
    this.changed();
  }

  private pressed(press: ButtonPress): void {
    const owner = this.map.wired[press.button];
    if (this.check) this.tried(this.check, press.button);
    else if (typeof owner === "number") this.emit("press", { ...press, button: owner });
    else {
      this.revealing = press.button;
      this.emit("reveal", { down: true, at: press.at });
    }
  }

  private released(button: number): void {
    if (button !== this.revealing) return;
    this.revealing = null;
    this.emit("reveal", { down: false, at: this.clock.now() });
  }

  /** A chattering button would take every offer before the teacher had reached the right one. */
  private tried({ presses, offeredTo }: CheckView, button: number): void {
    const taken = offeredTo !== null && !this.board.view.buttons[button]?.chattering;
    if (taken) this.map.giveButton(button, offeredTo);
    this.check = {
      presses: presses.map((count, pin) => count + Number(pin === button)),
      offeredTo: taken ? null : offeredTo,
    };
    this.changed();
  }

  /** In a check each lamp follows its own button, which shows the two to be wired as a pair. */
  private light(): void {
    const { lights, check } = this;
    const lamps = UNO.lampPins.map((_, pin) => {
      if (check) return this.board.view.buttons[pin]?.down ? "on" : "off";
      const owner = this.map.wired[pin];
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
      refuse("flashing.already");
    }
  }
}
