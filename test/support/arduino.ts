import { Chip } from "../../host/board/sim/chip.ts";
import { ourFlash } from "../../host/board/sim/image.ts";
import { seededRandom } from "../../host/rules/random.ts";
import { bounce, disturb } from "./contacts.ts";
import { PluggedBoard } from "./plugged-board.ts";

/**
 * A simulated Arduino behind a pseudo-terminal at `.path`, running in real time on this thread.
 * Options are the Chip's, with `seed` for the bounces and `ageMs` for time already spent running.
 * Call `close()` when done.
 */
export async function plugInArduino(options = {}) {
  const arduino = new Arduino(options);
  await arduino.plugIn();
  return arduino;
}

class Arduino extends PluggedBoard {
  disturbances = 0;

  constructor({ seed = 1, ageMs = 0, flash = ourFlash(), ...options }) {
    const chip = new Chip({ flash, ...options });
    chip.runUntil(ageMs);
    super(chip);
    this.random = seededRandom(seed);
  }

  /** `{lamps, segments, digits}`, decoded from the pins and the I2C traffic. */
  get leds() {
    return this.chip.leds;
  }

  /**
   * A bouncing press of button 0 to 5, or 6 for the reveal. Returns the time of its first edge on
   * the scale of `performance.now()`.
   */
  press(button, afterMs = 0) {
    return this.move([[button, true, afterMs]]);
  }

  release(button, afterMs = 0) {
    return this.move([[button, false, afterMs]]);
  }

  /** Presses and releases, and resolves when the button can be pressed again. */
  tap(button, holdMs = 60) {
    return this.race([[button, 0]], holdMs);
  }

  /** Taps several buttons at exact offsets: `race([[2, 0], [4, 0.25]])`. */
  async race(presses, holdMs = 60) {
    this.move(
      presses.flatMap(([button, at]) => [
        [button, true, at],
        [button, false, at + holdMs],
      ]),
    );
    await this.settle(Math.max(...presses.map(([, at]) => at)) + holdMs + 40);
  }

  /** Each move is `[button, closed, afterMs]`. */
  move(moves) {
    this.pacer.act((chip) => {
      for (const [button, closed, afterMs] of moves) {
        bounce(chip, this.random, button, closed, chip.now + afterMs);
      }
    });
    return this.pacer.origin + this.chip.now + moves[0][2];
  }

  /** From now on the buttons' cables pick up a spike or a burst every 20 to 60 ms. */
  makeCablesNoisy() {
    let at = 0;
    const planAhead = (chip) => {
      for (at = Math.max(at, chip.now); at < chip.now + 1000; at += 20 + 40 * this.random()) {
        disturb(chip, this.random, { at, isBurst: this.random() < 0.1 });
        this.disturbances++;
      }
    };
    this.pacer.act(planAhead);
    this.noiseTimer = setInterval(() => this.pacer.act(planAhead), 250);
  }

  /** "external" is the reset button or DTR; also "brown-out" and "power". */
  reset(cause = "external") {
    this.pacer.act((chip) => chip.reset(cause));
  }

  /** The chip and the digits have been without power. */
  powerUp() {
    this.chip.backpack.rewire("loose");
    this.chip.backpack.rewire("sound");
    this.reset("power");
  }

  close() {
    clearInterval(this.noiseTimer);
    return super.close();
  }
}
