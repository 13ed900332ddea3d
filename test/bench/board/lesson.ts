import { setTimeout as sleep } from "node:timers/promises";
import { UNO } from "../../../host/protocol/board.ts";
import { below } from "../../../host/rules/random.ts";
import { TIMES } from "../../../host/rules/tribulation/settings.ts";
import { lessonOn, startSeats } from "../../support/start.ts";
import { boardIsLive } from "../../support/wired-show.ts";

const PATIENCE_MS = 10_000;
/** A paused race reopens with a countdown. This many faults land in it before it is sat through. */
const FAULTS_PER_COUNTDOWN = 4;

export async function until(check, what) {
  const start = performance.now();
  while (!check()) {
    if (performance.now() - start > PATIENCE_MS) throw new Error(`Gave up waiting for ${what}`);
    await sleep(2);
  }
}

/** A teacher and six teams who keep playing, and keep the score themselves. */
export class Lesson {
  scores = [];
  disksWon = 0;
  /** Every button that has really gone down. */
  made = [];
  wrongLights = 0;
  countdowns = 0;
  races = 0;

  constructor(teacher, arduino, random) {
    Object.assign(this, { teacher, arduino, random });
  }

  get view() {
    return this.teacher.parts.tribulation;
  }

  ask(type, body) {
    return this.teacher.request(type, { game: this.view.id, ...body });
  }

  tap(button) {
    this.made.push(button);
    return this.arduino.tap(button, 20);
  }

  /** Gets the game moving again, and returns the move that the next fault is to land in. */
  async nextMove() {
    if (!this.view || this.view.phase.name === "over") await this.startGame();
    if (this.view.paused) await this.ask("game.resume");
    const buzz = () => this.tap(below(this.random, 6));
    if (this.view.phase.name === "countdown") {
      if (++this.countdowns % FAULTS_PER_COUNTDOWN > 0) return buzz;
      await until(() => this.view.phase.name !== "countdown" || this.view.paused, "the race");
    }
    if (this.view.phase.name === "race") {
      await this.checkLights();
      await sleep(TIMES.falseStart + 20);
      if (++this.races % 2 === 0) return buzz;
      // A seat whose press proved the buzzers live may be locked out for a false start.
      await until(() => this.view.seats.every(({ status }) => status === "in"), "the lock-out");
      await buzz();
      await until(() => this.view.phase.name !== "race" || this.view.paused, "a verdict");
    }
    await this.checkLights();
    const { phase } = this.view;
    if (phase.name === "claim" && this.random() < 0.5) return () => this.claim(phase.seat);
    return phase.name === "ready" ? () => this.tap(UNO.buttonPins.length - 1) : buzz;
  }

  async startGame() {
    this.scores = Array(6).fill(0);
    const settings = { countdownSeconds: 0, claimSeconds: null };
    await startSeats(this.teacher, { settings, seats: this.scores.map(() => ({})) });
  }

  /** Does `work` with the game put away, so that its history is not in the host's memory. */
  async inBreak(work) {
    const lesson = lessonOn(this.teacher).id;
    // The host keeps hold of a game that it has paused, until that game goes on.
    await this.ask("game.resume");
    await this.ask("game.close");
    const result = await work();
    await this.teacher.request("lesson.open", { lesson });
    return result;
  }

  async claim(seat) {
    const { lines } = await this.ask("tribulation.answers");
    await this.ask("tribulation.claim", { cells: lines[0].cells });
    this.scores[seat]++;
    this.disksWon++;
  }

  async checkLights() {
    const areRight = () => {
      const { disk, phase } = this.view;
      const lit = phase.name === "claim" ? [phase.seat] : (phase.result?.seats ?? []);
      const { digits, lamps } = this.arduino.leds;
      const wanted = String(disk ?? phase.result?.disk ?? "");
      return digits === wanted && lamps.every((on, seat) => on === lit.includes(seat));
    };
    await until(areRight, "the lights").catch(() => this.wrongLights++);
  }

  /** Presses a buzzer until the host hears it, and returns the time at which it did. */
  async proveLive(probe) {
    const start = performance.now();
    while (performance.now() - start < PATIENCE_MS) {
      await until(() => boardIsLive(this.teacher.parts), "the board");
      const heard = probe.heard.length;
      // Not the last one pressed, whose news may still be on its way.
      const button = ((this.made.at(-1) ?? 0) + 1 + below(this.random, 4)) % 6;
      await this.tap(button);
      if (probe.heard.slice(heard).includes(button)) break;
    }
    return performance.now();
  }
}
