import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Chip } from "../../host/board/sim/chip.ts";
import { ourFlash } from "../../host/board/sim/image.ts";
import { Pacer } from "../../host/board/virtual-chip.ts";
import { seededRandom } from "../../host/rules/random.ts";
import { bounce, disturb } from "./contacts.ts";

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

class Arduino {
  folder = mkdtempSync(join(tmpdir(), "tribulation-"));
  path = join(this.folder, "tty");
  /** While set, no byte passes either way, though the port stays open. */
  silent = false;
  /** May be replaced, to change bytes on their way to the host. */
  tamper = (bytes) => bytes;
  disturbances = 0;

  constructor({ seed = 1, ageMs = 0, flash = ourFlash(), ...options }) {
    this.random = seededRandom(seed);
    this.chip = new Chip({ flash, ...options });
    this.chip.runUntil(ageMs);
    this.start();
  }

  start() {
    this.pacer = new Pacer(this.chip, (bytes) => this.silent || this.noise(this.tamper(bytes)));
  }

  /** Stops the chip's time for a while. It starts again level with the real time. */
  async freeze(ms) {
    this.pacer.stop();
    await sleep(ms);
    this.start();
  }

  /** Resolves when the chip has run for this long. */
  async settle(ms) {
    const settledAt = this.chip.now + ms;
    while (this.chip.now < settledAt && !this.closed) {
      await sleep(10);
      this.pacer.act(() => {});
    }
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

  /** Puts bytes on the line to the host. */
  noise(bytes) {
    if (bytes.length > 0) this.socat?.stdin.write(Uint8Array.from(bytes));
  }

  async plugIn() {
    const socat = spawn("socat", ["-t0", `pty,raw,echo=0,link=${this.path}`, "stdio"], {
      stdio: ["pipe", "pipe", "ignore"],
    });
    await once(socat, "spawn");
    socat.stdin.on("error", () => {}); // Bytes in flight as the cable is pulled.
    socat.stdout.on("data", (bytes) => this.silent || this.pacer.act((c) => c.receive(bytes)));
    while (!existsSync(this.path)) {
      if (socat.exitCode !== null) throw new Error("socat could not make a pseudo-terminal");
      await sleep(5);
    }
    this.socat = socat;
  }

  async unplug() {
    const { socat } = this;
    this.socat = undefined;
    if (socat?.kill("SIGKILL")) await once(socat, "exit");
    rmSync(this.path, { force: true });
  }

  /** The chip and the digits have been without power. Give a name to come back as another port. */
  async replug(name) {
    await this.unplug();
    if (name) this.path = join(this.folder, name);
    this.chip.backpack.rewire("loose");
    this.chip.backpack.rewire("sound");
    this.reset("power");
    await this.plugIn();
  }

  async close() {
    this.closed = true;
    clearInterval(this.noiseTimer);
    this.pacer.stop();
    await this.unplug();
    rmSync(this.folder, { recursive: true, force: true });
  }
}
