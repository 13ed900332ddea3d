import type { WebSocket } from "ws";
import type { Clock } from "../ports/clock.ts";
import {
  PROTOCOL_VERSION,
  type HostMessage,
  type PartName,
  type Parts,
  type Role,
} from "../protocol/index.ts";
import type { Press } from "../rules/arbiter.ts";
import { DeviceClock } from "./device-clock.ts";
import { LIMITS } from "./limits.ts";

/** Browsers round event times, some to a whole millisecond. */
const EVENT_RESOLUTION_MS = 1;
const SILENCE_MS = 10_000;

let pagesOpened = 0;

/** One connected page. */
export class Client {
  readonly id = `client-${++pagesOpened}`;
  readonly role: Role;
  readonly address: string;
  readonly deviceClock = new DeviceClock();

  readonly #socket: WebSocket;
  readonly #clock: Clock;
  readonly #shown = new Map<PartName, string>();
  readonly #pingedAt = new Map<number, number>();
  #pings = 0;
  #heardAt: number;
  #cancelPing = () => {};

  constructor(socket: WebSocket, role: Role, address: string, clock: Clock) {
    this.role = role;
    this.address = address;
    this.#socket = socket;
    this.#clock = clock;
    this.#heardAt = clock.now();
    socket.on("close", () => this.#cancelPing());
    for (const sign of ["message", "pong"]) socket.on(sign, () => (this.#heardAt = clock.now()));
    this.send({ type: "welcome", protocol: PROTOCOL_VERSION, role });
    this.#ping();
  }

  send(message: HostMessage): void {
    this.#write(JSON.stringify(message));
  }

  /** Sends a part, unless the page already has that value. */
  show<Name extends PartName>(name: Name, value: Parts[Name]): void {
    this.showJson(name, JSON.stringify(value));
  }

  /** For a value that many pages share, so that it is turned into JSON once. */
  showJson(name: PartName, json: string): void {
    if (this.#shown.get(name) === json) return;
    this.#shown.set(name, json);
    this.#write(`{"type":"part","name":"${name}","value":${json},"at":${this.#clock.now()}}`);
  }

  /** Puts a press that has just arrived on the host's clock. */
  stamp(deviceAt: number | undefined): Omit<Press, "seat"> {
    const isHonest = this.role === "teacher";
    const { at, accuracyMs } = this.deviceClock.stamp(deviceAt, this.#clock.now(), isHonest);
    return { at, accuracyMs, source: this.id, resolutionMs: EVENT_RESOLUTION_MS };
  }

  /** False if the pong answers no ping of ours. */
  takePong(n: number, deviceAt: number): boolean {
    const sentAt = this.#pingedAt.get(n);
    if (sentAt !== undefined) this.deviceClock.record(sentAt, deviceAt, this.#clock.now());
    return this.#pingedAt.delete(n);
  }

  close(): void {
    this.#socket.terminate();
  }

  #ping(): void {
    const now = this.#clock.now();
    // A program that never answers pings is welcome; its socket's own pong shows that it is alive.
    if (now - this.#heardAt > SILENCE_MS) return this.close();
    if (now - this.#heardAt > SILENCE_MS / 2) this.#socket.ping();
    for (const [n, at] of this.#pingedAt) if (now - at > SILENCE_MS) this.#pingedAt.delete(n);
    this.#pingedAt.set(++this.#pings, now);
    this.send({ type: "ping", n: this.#pings });
    this.#cancelPing = this.#clock.after(this.deviceClock.nextPingMs(), () => this.#ping());
  }

  #write(text: string): void {
    // A page that has stalled gets the present state when it reconnects.
    if (this.#socket.bufferedAmount > LIMITS.unreadBytes[this.role]) this.close();
    else this.#socket.send(text);
  }
}
