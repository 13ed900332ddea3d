import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Pacer } from "../../host/board/virtual-chip.ts";

/** A simulated chip behind a pseudo-terminal at `.path`, running in real time on this thread. */
export class PluggedBoard {
  folder = mkdtempSync(join(tmpdir(), "tribulation-"));
  path = join(this.folder, "tty");
  /** While set, no byte passes either way, though the port stays open. */
  silent = false;
  /** May be replaced, to change bytes on their way to the host. */
  tamper = (bytes) => bytes;

  constructor(chip) {
    this.chip = chip;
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

  /** Give a name to come back as another port. */
  async replug(name) {
    await this.unplug();
    if (name) this.path = join(this.folder, name);
    this.powerUp();
    await this.plugIn();
  }

  async close() {
    this.closed = true;
    this.pacer.stop();
    await this.unplug();
    rmSync(this.folder, { recursive: true, force: true });
  }
}
