import { EventEmitter } from "eventemitter3";
import type { Background } from "../ports/background.ts";
import type { Clock } from "../ports/clock.ts";
import type { Serial } from "../ports/serial.ts";
import { pinName, UNO, type BoardView, type FlashProgress } from "../protocol/board.ts";
import type { Phrase } from "../rules/phrase.ts";
import { boardStatus, ButtonHealth, lossPhrase } from "./status.ts";
import type { ButtonPress } from "../show/controls.ts";
import { LightShow } from "./light-show.ts";
import type { Ending, Link, LinkListener, LinkRunner } from "./link/link.ts";
import type { Receiver } from "./link/receiver.ts";
import { pause, PortWatch, type OpenPort, type PortWatchOptions } from "./port-watch.ts";
import type { PortTrouble } from "./find-boards.ts";
import { VirtualBoard } from "./virtual-board.ts";

const VIRTUAL_RESTART_MS = 2000;

type Source = "virtual" | "cable";

export interface BoardPorts {
  clock: Clock;
  serial: Serial;
  background: Background;
}

/** With `siblings`, several boards play together. A `spare` has no virtual board while it waits. */
type Options = BoardPorts & { choice: string } & Partial<
    Pick<PortWatchOptions, "siblings" | "spare" | "radio" | "after">
  >;

/** Buttons go by their numbers on the board, and micro:bits by their ids. Whose each one is, is not known here. */
interface BoardEvents {
  press: [ButtonPress];
  "radio-press": [ButtonPress];
  /** The button is up, or its board is no longer in play. It may not have been down. */
  release: [button: number];
  /** A board that was in play can no longer be trusted. */
  lost: [{ ending: Ending; phrase: Phrase }];
  /** A micro:bit has come or gone, or is heard better or worse. */
  signal: [];
  /** The view has changed. */
  change: [];
}

/**
 * Keeps one board in play, real or virtual, and connects in the background. A link that goes live
 * first ends the other, so whichever is live may emit its presses here directly.
 */
export class BoardConnection extends EventEmitter<BoardEvents> {
  view: BoardView;
  /** "auto", "virtual", "none" or a port's path. */
  choice: string;
  /** A test plays until it is over, or until the show has something new for the LEDs. */
  readonly lights: LightShow;
  private readonly runners: Partial<Record<Source, Promise<LinkRunner>>> = {};
  private inPlay: { source: Source; link: Link; health: ButtonHealth[] } | undefined;
  private virtual: { stopper: AbortController; board?: VirtualBoard } | undefined;
  watch: PortWatch | undefined;
  private portFree: Promise<unknown> = Promise.resolve();
  private released = false;
  private flashing: string | null = null;
  private told = "";
  private loss: Ending | undefined;

  constructor(private readonly options: Options) {
    super();
    const { choice, clock, after } = options;
    this.choice = choice;
    this.lights = new LightShow(clock);
    this.view = this.describe();
    this.on("press", ({ button, at }) => this.inPlay?.health[button]?.pressed(at));
    this.use(choice, after);
  }

  /** Unlike the view, this is already false when a loss is told. */
  get isInPlay(): boolean {
    return this.inPlay !== undefined;
  }

  /** While a micro:bit is in play here. */
  get receiver(): Receiver | undefined {
    return this.inPlay?.link.receiver;
  }

  get port(): OpenPort | undefined {
    return this.watch?.open;
  }

  /** The port that no other connection may take. */
  get wantedPath(): string | null {
    return this.flashing ?? this.watch?.wanted ?? null;
  }

  /** Why the port will not open. */
  get portTrouble(): PortTrouble | null {
    const port = this.watch?.status;
    return port?.is === "unavailable" ? port.trouble : null;
  }

  async heard(): Promise<void> {
    await this.inPlay?.link.heard();
  }

  /** Whether the digits are wired up; null where the board cannot tell. */
  async digitsAnswer(): Promise<boolean | null> {
    return (await this.inPlay?.link.digitsAnswer()) ?? null;
  }

  pressVirtual(button: number, down: boolean): void {
    if (button in UNO.buttonPins) this.virtual?.board?.setButton(button, down);
  }

  /** Changes the choice of board, or tries the same one again. */
  use(choice: string, after?: Promise<unknown>): void {
    if (after) this.portFree = Promise.all([this.portFree, after]);
    this.choice = choice;
    if (choice === "none") this.stopVirtual();
    if ((choice === "auto" && !this.options.spare) || choice === "virtual") this.startVirtual();
    this.reclaim();
  }

  /** Brings the virtual board back, unless a real one has played here. */
  standIn(): void {
    if (this.choice === "auto" && !this.inPlay && !this.loss) this.startVirtual();
  }

  stopVirtual(): void {
    const { virtual } = this;
    this.virtual = undefined;
    virtual?.stopper.abort();
  }

  /** Lets go of the port until `reclaim` or `use`. Resolves when another program can open it. */
  async release(): Promise<void> {
    this.released = true;
    this.stopWatch();
    this.changed();
    await this.portFree;
  }

  /** `path` is kept from the other connections while it is looked for. */
  reclaim(path: string | null = null): void {
    const candidates = this.watch?.candidates ?? [];
    this.stopWatch();
    this.released = false;
    this.loss = undefined;
    if (this.choice !== "none" && this.choice !== "virtual") {
      this.watch = this.newWatch();
      this.watch.wanted ??= path;
      // A named port is not looked up at once, and she may be about to choose another as well.
      this.watch.candidates = candidates;
    }
    this.changed();
  }

  /** Whatever comes of it, the board is then looked for again. */
  async flash(path: string, report: (progress: FlashProgress) => void): Promise<void> {
    try {
      this.flashing = path;
      await this.release();
      const { flashFirmware } = await import("./flash.ts");
      await flashFirmware(this.options, path, report);
    } finally {
      this.flashing = null;
      this.reclaim(path);
    }
  }

  async close(): Promise<void> {
    this.removeAllListeners();
    this.lights.darken();
    await this.heard();
    this.use("none");
    await this.portFree;
  }

  private newWatch(): PortWatch {
    const { choice, portFree } = this;
    return new PortWatch({
      siblings: { has: () => false, expected: () => [] },
      ...this.options,
      named: choice === "auto" ? null : choice,
      after: Promise.all([portFree, this.options.background.settled]),
      play: async (stream, stop) => (await this.runner("cable"))(stream, stop),
      onChange: () => this.changed(),
    });
  }

  private stopWatch(): void {
    const { watch, portFree } = this;
    this.watch = undefined;
    if (watch) this.portFree = watch.stop().then(() => portFree);
  }

  private startVirtual(): void {
    if (this.virtual) return;
    const virtual: NonNullable<BoardConnection["virtual"]> = { stopper: new AbortController() };
    const { signal } = virtual.stopper;
    this.virtual = virtual;
    void Promise.resolve(this.options.background.settled).then(async () => {
      const run = await this.runner("virtual");
      while (!signal.aborted) {
        virtual.board = new VirtualBoard(this.options.background, () => this.changed());
        await run(virtual.board, signal);
        await pause(this.options.clock, VIRTUAL_RESTART_MS, signal);
      }
    });
  }

  /** Johnny-Five is slow to load, so the show starts without waiting for it. */
  private runner(source: Source): Promise<LinkRunner> {
    const listener: LinkListener = {
      live: (link) => this.wentLive(source, link),
      press: (press) => this.emit(this.receiver ? "radio-press" : "press", press),
      signalled: () => this.emit("signal"),
      level: (button, down) => {
        if (!down) this.emit("release", button);
        this.inPlay?.health[button]?.level(down);
      },
      rejected: (button, count) => this.inPlay?.health[button]?.rejected(count),
      ended: (link, ending) => this.ended(link, ending),
    };
    return (this.runners[source] ??= import("./link/link.ts").then(({ linkRunner }) =>
      linkRunner(this.options.clock, listener),
    ));
  }

  private wentLive(source: Source, link: Link): void {
    if (source === "cable") {
      this.stopVirtual();
      this.watch?.wentLive();
      this.loss = undefined;
    }
    const watcher = () => new ButtonHealth(this.options.clock, () => this.changed());
    const health = link.layout.buttonPins.map(watcher);
    this.inPlay = { source, link, health };
    if (!link.receiver) this.lights.playOn(link.firmata, link.layout.lampPins.length);
    this.changed();
  }

  private ended(link: Link, ending: Ending): void {
    if (this.inPlay?.link !== link) return;
    const { source, health } = this.inPlay;
    this.inPlay = undefined;
    this.lights.playOn(undefined);
    if (source === "cable") this.loss = ending;
    if (source === "cable" || ending !== "closed") {
      this.emit("lost", { ending, phrase: lossPhrase(ending, !!link.receiver) });
    }
    for (const [button, watched] of health.entries()) {
      watched.stop();
      this.emit("release", button);
    }
    this.changed();
  }

  private changed(): void {
    const view = this.describe();
    const told = JSON.stringify([
      view,
      this.port,
      this.wantedPath,
      this.watch?.candidates,
      this.watch?.others,
    ]);
    if (told === this.told) return;
    this.told = told;
    this.view = view;
    this.emit("change");
  }

  private describe(): BoardView {
    const { choice, released, loss, inPlay } = this;
    const port = this.watch?.status;
    const firmware = inPlay?.link.firmware ?? null;
    const live = inPlay?.source === "cable" ? firmware : null;
    const virtualLive = inPlay?.source === "virtual";
    const path = port && "path" in port ? port.path : null;
    const found = this.watch?.candidates.find((board) => board.path === path);
    const portable = found?.sketch === "portable" ? found.name : undefined;
    const seen = port?.is === "mute" ? port.firmware : live;
    const isRadio =
      !!this.options.radio ||
      found?.sketch === "radio" ||
      (seen ? seen.kind === "radio" : !!loss && this.view.isRadio);
    const situation = { choice, released, port, live, loss, virtualLive, portable, isRadio };
    const [state, phrase] = boardStatus(situation);
    const layout = inPlay?.link.layout;
    return {
      state,
      phrase,
      firmware: port?.is === "mute" ? port.firmware : firmware,
      port: path,
      name: found?.name ?? null,
      isRadio,
      canFlash: !isRadio && !portable && seen?.kind !== "portable",
      portError: this.portTrouble?.said ?? null,
      candidates: (this.watch?.candidates ?? []).flatMap(({ path, name, sketch }) =>
        sketch === "radio" ? [] : { path, label: name },
      ),
      buttons: inPlay?.health.map(({ view }) => view) ?? [],
      pins: layout?.buttonPins.map((_, button) => pinName(layout, button)) ?? [],
      lamps: layout?.lampPins.length ?? 0,
      virtual: virtualLive ? (this.virtual?.board?.leds ?? null) : null,
    };
  }
}
