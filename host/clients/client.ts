import type { Connection } from "../ports/clients.ts";
import { reach, type Clock } from "../ports/clock.ts";
import { PROTOCOL_VERSION } from "../protocol/index.ts";
import type { HostMessage, PartName, Parts, Role } from "../protocol/index.ts";
import type { Press } from "../rules/arbiter.ts";
import type { Files } from "../store/files.ts";
import { DeviceClock, MOST_TRUST_MS } from "./device-clock.ts";

/** Limits by address leave room for a whole class behind one router, and spare the laptop itself. */
export const LIMITS = {
  messageBytes: { teacher: 262_144, projector: 2048, player: 2048, pairing: 2048, remote: 2048 },
  unreadBytes: {
    teacher: 4 * 2 ** 20,
    projector: 2 ** 20,
    player: 2 ** 17,
    pairing: 2 ** 17,
    remote: 2 ** 20,
  },
  /** Faster than two thumbs can hammer. */
  messages: { perSecond: 30, burst: 100 },
  /** A page that goes this many messages over is cut off. */
  overdraft: 200,
  bytes: { perSecond: 2 ** 15, burst: 2 ** 18 },
  playerPages: 600,
  playersPerAddress: 64,
  /** A browser opens up to six while it loads the page. */
  connections: 4000,
  connectionsPerAddress: 400,
  newConnections: { perSecond: 50, burst: 500 },
};

/** Browsers round event times, some to a whole millisecond. */
const EVENT_RESOLUTION_MS = 1;
/** Real keys in Chromium were at most 0.3 ms old when a catch-up overtook them. */
const CATCH_UP_MARGIN_MS = 3;
const SILENCE_MS = 10_000;

let opened = 0;

/** One connected page or program. */
export class Client {
  readonly id = `page-${++opened}`;
  readonly deviceClock = new DeviceClock();
  /** It has offered to say when it has sent every press. */
  catchesUp = false;
  /** What reaches a window at the front of the room. A program never says. */
  hears: { keys: boolean; pads: boolean } | undefined;

  private readonly shown = new Map<PartName, string>();
  private readonly pingedAt = new Map<number, number>();
  /** By the number of the ping whose answer each awaits. */
  private readonly catchUps = new Map<number, () => void>();
  private pings = 0;
  private isClosed = false;
  private heardAt: number;
  private cancelPing = () => {};

  constructor(
    readonly connection: Connection,
    readonly role: Role,
    private readonly clock: Clock,
    private readonly whenSaved: Files["whenSaved"],
  ) {
    this.heardAt = clock.now();
    this.sendNow({ type: "welcome", protocol: PROTOCOL_VERSION, role });
    this.ping();
  }

  /** A tablet could date its press early, or answer late on purpose and hold up every verdict. */
  get isHonest(): boolean {
    return this.role === "teacher" || this.role === "projector";
  }

  /** Goes in order with the parts, once what led to it is stored. */
  send(message: HostMessage): void {
    this.whenSaved(() => this.sendNow(message));
  }

  /** For a message that tells of nothing that could be lost. */
  sendNow(message: HostMessage): void {
    this.write(JSON.stringify(message));
  }

  /** Sends a part, unless the page already has that value. */
  show<Name extends PartName>(name: Name, value: Parts[Name]): void {
    this.showJson(name, JSON.stringify(value));
  }

  /** For a value that many pages share, so that it is turned into JSON once. */
  showJson(name: PartName, json: string): void {
    if (this.shown.get(name) === json) return;
    this.shown.set(name, json);
    this.whenSaved(() =>
      this.write(`{"type":"part","name":"${name}","value":${json},"at":${this.clock.now()}}`),
    );
  }

  /** Puts a press that has just arrived on the host's clock. */
  stamp(deviceAt: number | undefined): Omit<Press, "seat"> {
    const { at, accuracyMs } = this.deviceClock.stamp(deviceAt, this.clock.now(), this.isHonest);
    return { at, accuracyMs, source: this.id, resolutionMs: EVENT_RESOLUTION_MS };
  }

  /**
   * Resolves when every press made here by `hostTime` has arrived, or is too late to be believed.
   * A client that does not catch up is given as long as its link usually needs.
   */
  async pressesUpTo(hostTime: number): Promise<void> {
    const clock = this.clock;
    if (!this.catchesUp) return reach(clock, hostTime + this.deviceClock.waitMs());
    // A wired press is older than the margin when it comes, and the question leaves in this turn.
    const askAt = hostTime + CATCH_UP_MARGIN_MS;
    if (clock.now() < askAt) await reach(clock, askAt);
    if (this.isClosed) return;
    const n = ++this.pings;
    const answered = new Promise<void>((resolve) => this.catchUps.set(n, resolve));
    const cancel = clock.after(hostTime + MOST_TRUST_MS - clock.now(), () =>
      this.catchUps.get(n)?.(),
    );
    this.sendNow({ type: "ping", n, catchUp: true });
    await answered;
    cancel();
    this.catchUps.delete(n);
  }

  /** False if the pong answers no ping of ours. */
  takePong(n: number, deviceAt: number): boolean {
    // A catch-up's answer is held back on purpose, so it tells nothing of the clock.
    this.catchUps.get(n)?.();
    const sentAt = this.pingedAt.get(n);
    if (sentAt !== undefined) this.deviceClock.record(sentAt, deviceAt, this.clock.now());
    return this.pingedAt.delete(n);
  }

  heard(): void {
    this.heardAt = this.clock.now();
  }

  closed(): void {
    this.isClosed = true;
    for (const giveUp of this.catchUps.values()) giveUp();
    this.cancelPing();
  }

  private ping(): void {
    const now = this.clock.now();
    // A program that never answers pings is welcome; its socket's own pong shows that it is alive.
    if (now - this.heardAt > SILENCE_MS) return this.connection.close();
    if (now - this.heardAt > SILENCE_MS / 2) this.connection.probe();
    for (const [n, at] of this.pingedAt) if (now - at > SILENCE_MS) this.pingedAt.delete(n);
    this.pingedAt.set(++this.pings, now);
    this.sendNow({ type: "ping", n: this.pings });
    this.cancelPing = this.clock.after(this.deviceClock.nextPingMs(), () => this.ping());
  }

  private write(text: string): void {
    // A page that has stalled gets the present state when it reconnects.
    if (this.connection.unreadBytes() > LIMITS.unreadBytes[this.role]) this.connection.close();
    else this.connection.send(text);
  }
}
