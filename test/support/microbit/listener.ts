const sevenBits = (number) => [0, 7, 14, 21].map((shift) => (number >> shift) & 0x7f);
const numberOf = (bytes) => bytes.reduceRight((sum, byte) => sum * 128 + byte, 0);
const BEAT_MS = 250;

/** The least that a host can be: it keeps a receiver going, and notes what that says. */
export class Listener {
  presses = [];
  /** Each buzzer's quality, by id. */
  roster = new Map();
  answers = [];
  isOpen = false;
  #message = [];

  constructor(
    receiver,
    public set = 7749,
  ) {
    this.use(receiver);
  }

  /** The receiver needs only `receive(bytes)` and `onByte`. */
  use(receiver) {
    this.receiver = receiver;
    receiver.onByte = (byte) => this.#hear(byte);
  }

  beat() {
    this.say(0x0d, ...sevenBits(this.set), Number(this.isOpen));
  }

  show(id, team, state = 0) {
    this.say(0x0c, ...sevenBits(id), team, state);
  }

  say(...body) {
    this.receiver.receive([0xf0, ...body, 0xf7]);
  }

  get live() {
    return [...this.roster].flatMap(([id, quality]) => (quality > 0 ? [id] : []));
  }

  #hear(byte) {
    if (byte === 0xf0) this.#message = [];
    this.#message.push(byte);
    if (byte !== 0xf7) return;
    const [, kind, ...body] = this.#message;
    const ms = numberOf(body.slice(2, 6)) / 2000;
    if (kind === 0x09) this.presses.push({ id: numberOf(body.slice(6, 10)), ms });
    if (kind === 0x0a) this.answers.push({ token: body[1], ms, presses: this.presses.length });
    if (kind === 0x0b) this.roster.set(numberOf(body.slice(0, 4)), body[4]);
  }
}

/** A receiver, its listener and its buzzers, in one room of the air. */
export function classOn(air, { buzzers: count, room = 0, ...options }) {
  const receiver = air.add({ room, ...options });
  const buzzers = Array.from({ length: count }, () => air.add({ room, ...options }));
  return Object.assign(new Listener(receiver, 7749 + room), { buzzers });
}

/** Lets time pass, with a heartbeat for each class, until `done` or for `ms`. */
export function pass(air, classes, ms, done = () => false) {
  for (const end = air.now + ms; air.now < end && !done();) {
    if (!(air.now < air.beatAt)) {
      for (const each of classes) each.beat();
      air.beatAt = air.now + BEAT_MS;
    }
    air.runUntil(Math.min(end, air.now + 5));
  }
}
