import { EventEmitter } from "node:events";
import { isDeepStrictEqual } from "node:util";
import type { Clock } from "../ports/clock.ts";
import type { BoardView } from "../protocol/board.ts";
import { nodeSerial } from "../node/serial.ts";
import { boardNews, LOSSES } from "./board-news.ts";
import type { Buzzers, Lights } from "./buzzers.ts";
import { InPlay, type KitEvents } from "./in-play.ts";
import { LightShow } from "./light-show.ts";
import type { Ending, Link, LinkEars } from "./link/link.ts";
import type { Station } from "./link/station.ts";
import type { Serial } from "../ports/serial.ts";
import { pause } from "./pause.ts";
import { BUTTON_PINS } from "./pins.ts";
import { PortWatch } from "./port-watch.ts";
import type { PortTrouble } from "./port-trouble.ts";
import { VirtualBoard } from "./virtual-board.ts";

const VIRTUAL_RESTART_MS = 2000;

type Place = "virtual" | "cable";

export interface WiredKitOptions {
  /** "auto", "virtual", "none" or a port's path. */
  choice: string;
  clock: Clock;
  serial?: Serial;
}

/** The buzzers, lamps and digits, on whichever board there is. It connects in the background. */
export class WiredKit extends EventEmitter<KitEvents> implements Buzzers {
  view: BoardView;
  private choice: string;
  private readonly clock: Clock;
  readonly serial: Serial;
  private readonly lights: LightShow;
  private readonly stations: Partial<Record<Place, Promise<Station>>> = {};
  private inPlay: { place: Place; board: InPlay } | undefined;
  private virtual: { stopper: AbortController; board?: VirtualBoard } | undefined;
  private watch: PortWatch | undefined;
  private portFree: Promise<unknown> = Promise.resolve();
  private released = false;
  private loss: Ending | undefined;

  constructor({ choice, clock, serial = nodeSerial(clock) }: WiredKitOptions) {
    super();
    this.choice = choice;
    this.clock = clock;
    this.serial = serial;
    this.lights = new LightShow(clock);
    this.view = this.look();
    this.use(choice);
  }

  /** Why the port will not open. */
  get portTrouble(): PortTrouble | null {
    const port = this.watch?.status;
    return port?.is === "unavailable" ? port.trouble : null;
  }

  show(lights: Lights): void {
    this.lights.show(lights);
  }

  /** Plays until it is over, or until the show has something new for the LEDs. */
  testLights(): void {
    this.lights.test();
  }

  async heard(): Promise<void> {
    await this.inPlay?.board.link.heard();
  }

  /** Whether the digits are wired up; null where the board cannot tell. */
  async digitsAnswer(): Promise<boolean | null> {
    return (await this.inPlay?.board.link.digitsAnswer()) ?? null;
  }

  pressVirtual(button: number, down: boolean): void {
    if (button in BUTTON_PINS) this.virtual?.board?.setButton(button, down);
  }

  /** Changes the choice of board, or tries the same one again. */
  use(choice: string): void {
    this.choice = choice;
    if (choice === "none") this.stopVirtual();
    if (choice === "auto" || choice === "virtual") this.startVirtual();
    this.reclaim();
  }

  /** Lets go of the port until `reclaim` or `use`. Resolves when another program can open it. */
  async release(): Promise<void> {
    this.released = true;
    this.stopWatch();
    this.changed();
    await this.portFree;
  }

  reclaim(): void {
    this.stopWatch();
    this.released = false;
    this.loss = undefined;
    if (this.choice !== "none" && this.choice !== "virtual") this.startWatch();
    this.changed();
  }

  async close(): Promise<void> {
    this.removeAllListeners();
    this.lights.darken();
    await this.heard();
    this.use("none");
    await this.portFree;
  }

  private startWatch(): void {
    const { choice, clock, serial, portFree } = this;
    this.watch = new PortWatch({
      named: choice === "auto" ? null : choice,
      after: portFree,
      clock,
      serial,
      play: async (wire, stop) => (await this.station("cable")).play(wire, stop),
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
    const virtual: NonNullable<WiredKit["virtual"]> = { stopper: new AbortController() };
    const { signal } = virtual.stopper;
    this.virtual = virtual;
    void this.station("virtual").then(async (station) => {
      while (!signal.aborted) {
        virtual.board = new VirtualBoard(() => this.changed());
        await station.play(virtual.board, signal);
        await pause(this.clock, VIRTUAL_RESTART_MS, signal);
      }
    });
  }

  private stopVirtual(): void {
    this.virtual?.stopper.abort();
    this.virtual = undefined;
  }

  /** Johnny-Five is slow to load, so the show starts without waiting for it. */
  private station(place: Place): Promise<Station> {
    const playing = () => (this.inPlay?.place === place ? this.inPlay.board : undefined);
    const ears: LinkEars = {
      live: (link) => this.wentLive(place, link),
      press: (press) => playing()?.press(press),
      level: (button, down) => playing()?.level(button, down),
      ended: (link, ending) => {
        if (playing()?.link === link) this.ended(place, ending);
      },
    };
    return (this.stations[place] ??= import("./link/station.ts").then(
      ({ Station }) => new Station(this.clock, ears),
    ));
  }

  private wentLive(place: Place, link: Link): void {
    if (place === "cable") {
      this.stopVirtual();
      this.watch?.wentLive();
      this.loss = undefined;
    }
    this.inPlay = { place, board: new InPlay(link, this.clock, this, () => this.changed()) };
    this.lights.playOn(link.rig);
    this.changed();
  }

  private ended(place: Place, ending: Ending): void {
    const board = this.inPlay?.board;
    this.inPlay = undefined;
    this.lights.playOn(undefined);
    if (place === "cable") this.loss = ending;
    if (place === "cable" || ending !== "closed") this.emit("lost", { message: LOSSES[ending] });
    board?.stop();
    this.changed();
  }

  private changed(): void {
    const view = this.look();
    if (isDeepStrictEqual(view, this.view)) return;
    this.view = view;
    this.emit("change");
  }

  private look(): BoardView {
    const { choice, released, loss, inPlay } = this;
    const port = this.watch?.status;
    const firmware = inPlay?.board.link.firmware ?? null;
    const live = inPlay?.place === "cable" ? firmware : null;
    const virtualLive = inPlay?.place === "virtual";
    return {
      ...boardNews({ choice, released, port, live, loss, virtualLive }),
      firmware: port?.is === "mute" ? port.firmware : firmware,
      port: port && "path" in port ? port.path : null,
      portError: this.portTrouble?.said ?? null,
      candidates: (this.watch?.candidates ?? []).map(({ path, name }) => ({ path, label: name })),
      buttons: inPlay?.board.buttons ?? [],
      virtual: virtualLive ? (this.virtual?.board?.leds ?? null) : null,
    };
  }
}
