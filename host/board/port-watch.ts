import type { Clock } from "../ports/clock.ts";
import type { ByteStream, Serial } from "../ports/serial.ts";
import { UNO, type FirmwareView } from "../protocol/board.ts";
import type { Phrase } from "../rules/phrase.ts";
import { findBoards, identityOf, isRadio, portTrouble } from "./find-boards.ts";
import type { BoardSearch, FoundBoard, PortTrouble } from "./find-boards.ts";
import type { Outcome } from "./link/link.ts";

const POLL_MS = 400;
/** One more board may be looked for all through a lesson. */
const SPARE_POLL_MS = 1500;
/** A named port that did not answer is left free for this long, so that it can be flashed. */
const MUTE_REST_MS = 10_000;

export type PortStatus =
  | { is: "searching"; problem: Phrase | null }
  | { is: "several" }
  | { is: "opening"; path: string }
  | { is: "unavailable"; path: string; trouble: PortTrouble }
  | { is: "mute"; path: string; firmware: FirmwareView | null };

/** One opening of a port. The same board is on it throughout. */
export interface OpenPort {
  readonly path: string;
  /** Looked up once the board has answered. */
  identity?: string;
}

export interface PortWatchOptions {
  /** What it must know of the other watches. */
  siblings: {
    has(path: string): boolean;
    /** The paths of the boards that have played together before. */
    expected(found: FoundBoard[]): string[];
  };
  /** It looks only for a board that is expected. */
  spare?: boolean;
  /** It looks for a micro:bit, which the others leave alone. */
  radio?: boolean;
  /** The port that the teacher named, or null to look for one. */
  named: string | null;
  /** Resolves when whoever had the port before has let go of it. */
  after: Promise<unknown>;
  clock: Clock;
  serial: Serial;
  play: (stream: ByteStream, stop: AbortSignal) => Promise<Outcome>;
  onChange: () => void;
}

/** Finds the board's port, keeps it open, and finds it again when the cable is put back. */
export class PortWatch {
  status: PortStatus;
  candidates: FoundBoard[] = [];
  /** The ports that do not look like boards. */
  others: string[] = [];
  /** The port that it has, is trying, or is leaving alone. */
  wanted: string | null;
  open: OpenPort | undefined;
  private readonly stopper = new AbortController();
  private playing: Promise<unknown> = Promise.resolve();
  /** Where a board has played, and which other ports were there before it went missing. */
  private played: { path: string; bystanders: string[] } | undefined;
  private mute: { path: string; at: number } | undefined;

  constructor(private readonly options: PortWatchOptions) {
    const { named } = options;
    this.status = named ? { is: "opening", path: named } : { is: "searching", problem: null };
    this.wanted = named;
    void this.watch();
  }

  /** To be called when the port now open has gone live. */
  wentLive(): void {
    const { open } = this;
    if (!open || open.identity !== undefined) return;
    const { path } = open;
    this.status = { is: "opening", path };
    const bystanders = () => this.candidates.map((c) => c.path).filter((other) => other !== path);
    const isNew = this.played?.path !== path;
    const played = { path, bystanders: bystanders() };
    if (isNew) this.played = played;
    void this.search().then(({ boards }) => {
      if (this.options.named) played.bystanders = bystanders();
      open.identity = identityOf(boards.find((board) => board.path === path));
      this.options.onChange();
    });
  }

  async search(): Promise<BoardSearch> {
    const search = await findBoards(this.options.serial);
    ({ boards: this.candidates, others: this.others } = search);
    this.options.onChange();
    return search;
  }

  /** Resolves when the port is free. */
  async stop(): Promise<void> {
    this.stopper.abort();
    await this.playing;
  }

  private async watch(): Promise<void> {
    const { clock, after, spare } = this.options;
    const { signal } = this.stopper;
    await after;
    while (!signal.aborted) {
      const path = await this.choose();
      if (path && !signal.aborted) await (this.playing = this.play(path));
      await pause(clock, spare && !this.played ? SPARE_POLL_MS : POLL_MS, signal);
    }
  }

  private async choose(): Promise<string | undefined> {
    const { named, clock, siblings, spare, radio } = this.options;
    const { played, mute } = this;
    const take = (path: string | undefined) =>
      path === undefined || siblings.has(path) ? undefined : (this.wanted = path);
    // A named port is tried without asking for the list, which may fail or hang.
    if (named && this.status.is !== "unavailable") {
      return mute && clock.now() < mute.at + MUTE_REST_MS ? undefined : take(played?.path ?? named);
    }
    const { boards, problem } = await this.search();
    const sought = boards.filter((board) => named || isRadio(board) === !!radio);
    const paths = sought.map(({ path }) => path).filter((path) => !siblings.has(path));
    // Any micro:bit will do, and one may be given its program at any moment: each is tried in turn.
    const next = paths[(paths.indexOf(this.wanted ?? "") + 1) % paths.length];
    if (radio && next) return take(next);
    if (played && paths.includes(played.path)) return take(played.path);
    const expected = siblings.expected(boards).filter((path) => paths.includes(path));
    const strangers = paths.filter((path) => (played ? !played.bystanders.includes(path) : !spare));
    const known = expected.find((path) => path === mute?.path) ?? expected[0];
    const choices = known === undefined ? strangers : [known];
    if (named) return take(played && choices.length === 1 ? choices[0] : named);

    const [path, ...more] = choices;
    // It may not be an Arduino at all, so it is left alone until it is plugged in afresh.
    if (mute && path === mute.path && more.length === 0) return undefined;
    this.mute = undefined;
    if (path && more.length === 0) return take(path);
    this.wanted = null;
    this.report(path ? { is: "several" } : { is: "searching", problem });
    return undefined;
  }

  private async play(path: string): Promise<void> {
    let stream: ByteStream;
    try {
      stream = await this.options.serial.open(path, UNO.baudRate);
    } catch (error) {
      return this.report({ is: "unavailable", path, trouble: portTrouble(path, error) });
    }
    this.open = { path };
    const isStillMute = this.options.radio && this.status.is === "mute";
    this.report(isStillMute ? this.status : { is: "opening", path });
    const { ending, firmware } = await this.options.play(stream, this.stopper.signal);
    this.open = undefined;
    this.mute = undefined;
    if (ending !== "mute") return this.options.onChange();
    // A board that has played is tried again at once: opening its port restarts a hung chip.
    if (path !== this.played?.path) this.mute = { path, at: this.options.clock.now() };
    // What to do about it depends on the kind of board, and a named port has not been looked up.
    if (this.options.named && this.mute) await this.search();
    this.report({ is: "mute", path, firmware });
  }

  private report(status: PortStatus): void {
    this.status = status;
    this.options.onChange();
  }
}

/** Waits, but not past being told to stop. */
export function pause(clock: Clock, ms: number, stop: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    if (stop.aborted) return resolve();
    const finish = () => {
      cancel();
      stop.removeEventListener("abort", finish);
      resolve();
    };
    const cancel = clock.after(ms, finish);
    stop.addEventListener("abort", finish);
  });
}
