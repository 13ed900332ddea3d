import { seededRandom } from "../../../host/rules/random.ts";
import { Microbit } from "./microbit.ts";

/** A radio takes longer than this to start sending, so chips may run this far apart. In µs. */
const STRIDE = 125;
const LONGEST_TURN = 4000;

/**
 * Some micro:bits and the air between them. Packets that overlap on one frequency are destroyed for
 * everybody, and each listener loses a share of the rest. Its callers' times are in milliseconds,
 * and those of its chips and packets in microseconds.
 */
export class Air {
  microbits = [];
  time = 0;
  /** While set, nothing passes from one room to another. */
  isWalled = false;
  /** Is told of each packet as it starts. */
  onPacket = (_packet) => {};
  /** The moment from which taps are timed. */
  present = () => this.now;
  #packets = [];

  constructor({ seed = 1, loss = 0 } = {}) {
    this.random = seededRandom(seed);
    this.loss = loss;
  }

  get now() {
    return this.time / 1000;
  }

  /** V1 and V2 alternate, and so do crystals that are 50 ppm fast and slow. */
  add(options = {}) {
    const count = this.microbits.length;
    const id = 1 + Math.floor(this.random() * (2 ** 28 - 1));
    const usual = { id, version: 1 + (count % 2), ppm: count & 2 ? 50 : -50, room: 0 };
    const microbit = new Microbit(this, { ...usual, ...options });
    this.microbits.push(microbit);
    return microbit;
  }

  /** Takes `{start, end, frequency, format, address, bytes, room}`, a stride or more ahead. */
  send(packet) {
    const sent = { ...packet, isSpoilt: false, hasStarted: false };
    for (const other of this.#packets) {
      const overlaps = other.start < sent.end && sent.start < other.end;
      if (!overlaps || other.frequency !== sent.frequency || !this.#reaches(sent, other)) continue;
      other.isSpoilt = sent.isSpoilt = true;
    }
    this.#packets.push(sent);
    return sent;
  }

  /** What one listener makes of a packet. Of those that it loses, it never notices half. */
  fateOf(packet) {
    const luck = this.random();
    if (luck < this.loss / 2) return "unnoticed";
    return luck < this.loss || packet.isSpoilt ? "damaged" : "whole";
  }

  /** With `inTurns` it may stop early, so that other work gets a turn. Says whether it got there. */
  runUntil(ms, inTurns?) {
    const end = Math.min(ms * 1000, inTurns ? this.time + LONGEST_TURN : Infinity);
    while (this.time < end) {
      const until = Math.min(end, this.time + STRIDE);
      for (const packet of this.#packets) if (packet.start < until) this.#start(packet);
      for (const { chip } of this.microbits) if (chip && chip.busyAt < until) chip.runUntil(until);
      this.time = until;
      while (this.#packets[0]?.end < until) this.#packets.shift();
    }
    return end === ms * 1000;
  }

  run(ms) {
    this.runUntil(this.now + ms);
  }

  #reaches(packet, { room }) {
    return !this.isWalled || packet.room === room;
  }

  #start(packet) {
    if (packet.hasStarted) return;
    packet.hasStarted = true;
    this.onPacket(packet);
    for (const microbit of this.microbits) {
      const radio = microbit.chip?.radio;
      if (radio?.listensOn !== packet.frequency || !this.#reaches(packet, microbit)) continue;
      radio.meet(packet, microbit.room === packet.room ? 55 : 75);
    }
  }
}
