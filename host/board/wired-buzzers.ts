import { EventEmitter } from "eventemitter3";
import type { Clock } from "../ports/clock.ts";
import { isChild, type Holder, type Owner, type Wiring } from "../protocol/index.ts";
import { phrase, type Phrase } from "../rules/phrase.ts";
import { DARK } from "../show/controls.ts";
import type { ButtonPress, BuzzerEvents, Buzzers, Lights } from "../show/controls.ts";
import type { BoardSet } from "./board-set.ts";
import { ButtonCheck } from "./button-check.ts";
import type { ButtonMap } from "./button-map.ts";
import type { BoardConnection } from "./connection.ts";

/** What a check calls a wired button. */
export const wiredName = ({ view }: BoardConnection, button: number): string =>
  `wire:${button}:${view.virtual ? "virtual" : view.port}`;

/**
 * The boards as the teacher has set them up. To the show they are `Buzzers` that are numbered by
 * seat, whichever board and pin each is on, and that fall silent during a buzzer check.
 */
export class WiredBuzzers
  extends EventEmitter<BuzzerEvents & { change: []; light: [] }>
  implements Buzzers
{
  check: ButtonCheck | null = null;
  /** Whose only key the last change gave away. */
  keyless: Owner | null = null;
  /** Helps the teacher to tell two boards apart. */
  pressedLast: BoardConnection | null = null;
  lights = DARK;
  private wasInDoubt = false;
  /** The button that is being held as the reveal. */
  private revealing: { board: BoardConnection; button: number } | null = null;

  constructor(
    private readonly boards: BoardSet,
    private readonly map: ButtonMap,
    private readonly clock: Clock,
    private readonly isWide: () => boolean,
  ) {
    super();
    boards.on("change", () => {
      this.noteDoubt();
      this.changed();
    });
    boards.on("added", (board) => {
      board.on("press", (press) => this.pressed(board, press));
      board.on("release", (button) => this.released(board, button));
      board.on("lost", (loss) => this.lost(board, loss));
    });
  }

  /** Whose each of a board's buttons is. They are nobody's until it is known which board it is. */
  wiringOf(board: BoardConnection): Wiring {
    const [number, { buttons }] = [this.boards.numberOf(board), board.view];
    if (number === null || buttons.length === 0) return buttons.map(() => null);
    return this.map.wiring(number, buttons.length);
  }

  show(lights: Lights): void {
    this.lights = lights;
    this.light();
  }

  async heard(): Promise<void> {
    await Promise.all(this.boards.live.map((board) => board.heard()));
  }

  /** Starts a check if there is none, and makes a change to it. */
  inCheck(change: (check: ButtonCheck) => void = () => {}): void {
    change((this.check ??= new ButtonCheck(() => this.clock.now())));
    this.changed();
  }

  endCheck(): void {
    if (!this.check) return;
    this.check = null;
    this.keyless = null;
    this.changed();
  }

  /** A key that is refused leaves the offer open for another. */
  give(input: string, owner: Holder | null): void {
    if (isChild(owner)) return;
    const { check, map } = this;
    const isGuided = owner !== null && check?.isGuided;
    // Two children may press before the console has heard that the first was taken.
    if (isGuided && (!check.isFree(input) || owner !== check.offeredTo)) return this.changed();
    const hadKeys = Object.values(map.inputs);
    map.giveInput(input, owner);
    if (isGuided && owner !== "reveal") this.takeButtons(owner, input);
    const haveKeys = Object.values(map.inputs);
    this.keyless = hadKeys.find((had) => !haveKeys.includes(had)) ?? null;
    if (owner !== null) check?.answered(input);
    this.changed();
  }

  /** In a guided pass a team's new button replaces its old ones. */
  takeButtons(team: number, keptKey?: string): void {
    this.map.takeInputs(team, keptKey);
    const cabled = this.boards.live.filter(({ view }) => !view.virtual);
    const numbers = cabled.flatMap((board) => this.boards.numberOf(board) ?? []);
    this.map.takeButtons(team, numbers);
  }

  async forget(): Promise<void> {
    // Micro:bits that are switched on would not join a new set for half a minute.
    await this.map.forget({ keepsRadioSet: this.boards.live.some(({ receiver }) => receiver) });
    this.keyless = null;
    this.check?.offer(null);
    this.boards.recogniseAgain();
  }

  private pressed(board: BoardConnection, press: ButtonPress): void {
    const owner = this.wiringOf(board)[press.button] ?? null;
    if (this.check) this.tried(this.check, board, press.button);
    else if (owner === "reveal") {
      this.revealing = { board, button: press.button };
      this.emit("reveal", { down: true, at: press.at });
    } else if (owner !== null) {
      // One board cannot vouch for what another has still to send.
      const heardUpTo = this.boards.live.length > 1 ? undefined : press.heardUpTo;
      const number = this.boards.numberOf(board) ?? 0;
      this.emit("press", { ...press, button: owner, board: number, heardUpTo });
    }
    this.pressedLast = board;
  }

  private released(board: BoardConnection, button: number): void {
    if (board !== this.revealing?.board || button !== this.revealing.button) return;
    this.revealing = null;
    this.emit("reveal", { down: false, at: this.clock.now() });
  }

  private lost(board: BoardConnection, loss: { ending: string; phrase: Phrase }): void {
    if (board.view.isRadio || this.boards.isUnknown(board)) return;
    const number = this.boards.numberOf(board);
    if (this.map.boards.length === 1 || number === null) return void this.emit("lost", loss);
    const seats = this.wiringOf(board).filter((owner) => typeof owner === "number");
    const isBack = () => this.boards.live.some((each) => this.boards.numberOf(each) === number);
    this.emit("lost", {
      phrase: phrase("board.theirs-lost", { how: loss.ending }),
      some: { seats, isBack },
    });
  }

  /** A board that cannot be told from another is as good as lost, though it looks well. */
  private noteDoubt(): void {
    const { boards, map, wasInDoubt } = this;
    const isBack = () => !boards.all.some((board) => boards.isUnknown(board));
    this.wasInDoubt = !isBack();
    if (wasInDoubt || !this.wasInDoubt) return;
    const seats = map.boards
      .filter((_, number) => boards.live.every((board) => boards.numberOf(board) !== number))
      .flatMap(({ wired }) => wired.filter((owner) => typeof owner === "number"));
    this.emit("lost", { phrase: phrase("board.in-doubt"), some: { seats, isBack } });
  }

  private tried(check: ButtonCheck, board: BoardConnection, button: number): void {
    const name = wiredName(board, button);
    const owner = check.offeredTo;
    check.count(name);
    // A chattering button would take every offer before the teacher had reached the right one.
    const isSteady = !board.view.buttons[button]?.chattering;
    if (owner !== null && !isChild(owner) && isSteady && check.isFree(name)) {
      const number = this.boards.numberOf(board) ?? this.boards.adopt(board, owner);
      if (number !== null) {
        this.map.recognise(number, board.view.buttons.length);
        this.map.giveButton(number, button, owner);
        if (check.isGuided && owner !== "reveal") this.map.takeInputs(owner);
        this.keyless = null;
        check.answered(name);
      }
    }
    this.changed();
  }

  /** In a check each lamp follows its own button, which shows the two to be wired as a pair. */
  private light(): void {
    const { lights, check } = this;
    for (const board of this.boards.all) {
      const lamps = this.wiringOf(board).map((owner, button) => {
        if (check) return board.view.buttons[button]?.down ? "on" : "off";
        return typeof owner === "number" ? (lights.lamps[owner] ?? "off") : "off";
      });
      board.lights.show({
        digits: check ? DARK.digits : lights.digits,
        lamps,
        isWide: this.isWide(),
      });
    }
    this.emit("light");
  }

  private changed(): void {
    this.light();
    this.emit("change");
  }
}
