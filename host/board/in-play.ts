import type { EventEmitter } from "node:events";
import type { Clock } from "../ports/clock.ts";
import type { ButtonView } from "../protocol/board.ts";
import { ButtonHealth } from "./button-health.ts";
import type { ButtonPress, BuzzerEvents } from "./buzzers.ts";
import type { Link } from "./link/link.ts";
import { BUTTON_PINS, REVEAL_BUTTON } from "./pins.ts";

export interface KitEvents extends BuzzerEvents {
  /** The view has changed. */
  change: [];
}

/** The board that is in play: turns its seven buttons into buzzers, a reveal and their health. */
export class InPlay {
  readonly link: Link;
  private readonly clock: Clock;
  private readonly events: Pick<EventEmitter<KitEvents>, "emit">;
  private readonly health: ButtonHealth[];
  private revealing = false;

  constructor(link: Link, clock: Clock, events: InPlay["events"], onChange: () => void) {
    this.link = link;
    this.clock = clock;
    this.events = events;
    this.health = BUTTON_PINS.map(() => new ButtonHealth(clock, onChange));
  }

  get buttons(): ButtonView[] {
    return this.health.map(({ view }) => view);
  }

  press(press: ButtonPress): void {
    if (press.button === REVEAL_BUTTON) this.reveal(true, press.at, press);
    else this.events.emit("press", press);
    this.health[press.button]?.pressed(press.at);
  }

  level(button: number, down: boolean): void {
    if (button === REVEAL_BUTTON && !down) this.reveal(false, this.clock.now());
    this.health[button]?.level(down);
  }

  stop(): void {
    for (const button of this.health) button.stop();
    this.reveal(false, this.clock.now());
  }

  private reveal(down: boolean, at: number, press?: ButtonPress): void {
    if (!down && !this.revealing) return;
    this.revealing = down;
    this.events.emit("reveal", { down, at, press });
  }
}
