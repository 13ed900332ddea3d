import { EventEmitter } from "eventemitter3";
import { MOST_WIRED_BOARDS } from "../protocol/constants.ts";
import type { Owner } from "../protocol/buzzers.ts";
import { refuse } from "../rules/refusal.ts";
import type { ButtonMap } from "./button-map.ts";
import { BoardConnection, type BoardPorts } from "./connection.ts";
import type { OpenPort, PortWatchOptions } from "./port-watch.ts";
import { expectedBoards, isRadio, recognise } from "./find-boards.ts";

/**
 * The boards that play together. Each has a connection of its own, and is given its number in the
 * button map by what it is, whichever port it is on. `added` comes before it has anything to tell.
 */
export class BoardSet extends EventEmitter<{ added: [BoardConnection]; change: [] }> {
  /** As in `buzzers.choose`. */
  choice = "none";
  /** The first has the virtual board to fall back on. */
  readonly all: BoardConnection[] = [];
  /** Looks for a micro:bit beside the others, once there is a reason to. It never has a number. */
  private radio: BoardConnection | undefined;
  private mayFindRadio = false;
  /** A number holds while its port stays open: after that, another board may be on the cable. */
  private numbers = new WeakMap<OpenPort, number | null>();
  private closing: Promise<unknown> = Promise.resolve();
  private closed = false;

  constructor(
    private readonly ports: BoardPorts,
    private readonly map: ButtonMap,
  ) {
    super();
  }

  /** `all`, and the one that looks for a micro:bit. */
  get connections(): BoardConnection[] {
    return this.radio ? [...this.all, this.radio] : this.all;
  }

  get live(): BoardConnection[] {
    return this.connections.filter(({ isInPlay }) => isInPlay);
  }

  /** Null while it is not in play, or the teacher has yet to say which board it is. */
  numberOf(board: BoardConnection): number | null {
    if (board.view.virtual) return 0;
    return (board.port && this.numbers.get(board.port)) ?? null;
  }

  /** Whether it could be either of two boards, or a stand-in for one. */
  isUnknown({ port, view }: BoardConnection): boolean {
    return view.state === "live" && !!port && this.numbers.get(port) === null;
  }

  /** An unknown board is given to an owner, and so is taken for the one that had that owner. */
  adopt(board: BoardConnection, owner: Owner): number | null {
    const free = [...this.map.boards.keys()].filter((number) =>
      this.cabled.every((other) => other.number !== number),
    );
    const number = free.find((each) => this.map.boards[each]?.wired.includes(owner)) ?? free[0];
    if (!board.port || !this.isUnknown(board) || number === undefined) return null;
    this.renumber(board.port.path, number);
    return number;
  }

  /** Plays on these alone. */
  use(choice: string, ...more: string[]): void {
    this.choice = choice;
    const [first, ...others] = this.all;
    this.drop(others);
    // Choosing one of several Arduinos leaves the micro:bits as they were.
    if (choice === "auto") this.mayFindRadio = true;
    if (choice === "none" || choice === "virtual") {
      this.mayFindRadio = false;
      this.closing = Promise.all([this.closing, this.radio?.close()]);
      this.radio = undefined;
    }
    if (first) first.use(choice, this.closing);
    else this.connect(choice);
    for (const path of more) this.connect(path);
    this.settle();
  }

  /** Plays on this port too, or tries it again. */
  add(path: string): void {
    const [first] = this.all;
    const holder = this.connections.find((board) => board.wantedPath === path);
    if (holder) return holder.view.state === "live" ? undefined : holder.reclaim(path);
    if (!first || first.choice === "none" || first.choice === "virtual") return this.use(path);
    if (!first.wantedPath) return first.use(path);
    this.drop(this.all.filter((board) => board !== first && !board.wantedPath));
    if (this.all.length >= MOST_WIRED_BOARDS)
      refuse("too-many-boards.in-play", { most: MOST_WIRED_BOARDS });
    this.connect(path);
    this.settle();
  }

  /** The teacher says which board this is. One that had that number takes this one's. */
  renumber(path: string, number: number): void {
    const port = this.live.find((board) => board.port?.path === path)?.port;
    if (!port || number > this.map.boards.length) refuse("no-board.chosen");
    const was = this.numbers.get(port) ?? null;
    const other = this.all.find((board) => this.numberOf(board) === number)?.port;
    if (other) this.numbers.set(other, was);
    this.numbers.set(port, number);
    this.settle();
  }

  /** For when the map has been replaced. */
  recogniseAgain(): void {
    this.numbers = new WeakMap();
    this.drop(this.all.slice(1).filter((board) => !board.wantedPath));
    this.settle();
  }

  async close(): Promise<void> {
    this.closed = true;
    this.removeAllListeners();
    await Promise.all([this.closing, ...this.connections.map((board) => board.close())]);
  }

  private connect(choice: string, radio = false): void {
    const siblings: PortWatchOptions["siblings"] = {
      has: (path) => this.connections.some((other) => other !== board && other.wantedPath === path),
      expected: (found) => expectedBoards(this.identities, found),
    };
    const spare = choice === "auto" && this.all.length > 0;
    const options = { ...this.ports, choice, siblings, spare, radio, after: this.closing };
    const board: BoardConnection = new BoardConnection(options);
    if (radio) this.radio = board;
    else this.all.push(board);
    this.emit("added", board);
    board.on("change", () => this.settle());
  }

  private drop(boards: BoardConnection[]): void {
    for (const board of boards) this.all.splice(this.all.indexOf(board), 1);
    this.closing = Promise.all([this.closing, ...boards.map((board) => board.close())]);
  }

  private get identities(): (string | null)[] {
    return this.map.boards.map(({ identity }) => identity);
  }

  private settle(): void {
    if (this.closed) return;
    const [first, ...others] = this.connections;
    if (others.some(({ view }) => view.state === "live")) first?.stopVirtual();
    else if (this.radio) first?.standIn();
    const isRadioLikely = this.map.radioSet !== null || first?.watch?.candidates.some(isRadio);
    if (this.mayFindRadio && isRadioLikely && !this.radio) this.connect("auto", true);
    // The first connection has first pick, so that no virtual board plays beside a real one.
    if (this.choice === "auto" && first?.wantedPath) {
      while (this.all.length < this.map.boards.length) this.connect("auto");
    }
    this.numberArrivals();
    const isSeveral = this.map.boards.length > 1 || this.cabled.some(({ number }) => number);
    const inOrder = this.cabled.toSorted((a, b) => (a.number ?? 0) - (b.number ?? 0));
    for (const { board, port, number } of inOrder) {
      if (number === null || board.view.state !== "live") continue;
      const identity = isSeveral ? port.identity : undefined;
      this.map.recognise(number, board.view.buttons.length, identity);
    }
    this.emit("change");
  }

  private get cabled() {
    return this.all.flatMap((board) => {
      const { port } = board;
      return port && !board.view.isRadio
        ? [{ board, port, number: this.numbers.get(port) ?? null }]
        : [];
    });
  }

  private numberArrivals(): void {
    const { cabled, identities } = this;
    const arrived = cabled.filter(({ number }) => number === null);
    const isAlone = this.all.length === 1 && identities.length === 1;
    // Whether a board has a twin is known only when all have answered.
    const isReady = ({ board, port }: (typeof arrived)[number]) =>
      board.view.state === "live" && (isAlone || port.identity !== undefined);
    if (!arrived.every(isReady)) return;
    const taken = cabled.flatMap(({ number }) => number ?? []);
    const arrivals = arrived.map(({ port }) => port.identity ?? "");
    const numbers = recognise(isAlone ? [null] : identities, taken, arrivals);
    arrived.forEach(({ port }, n) => this.numbers.set(port, numbers[n] ?? null));
  }
}
