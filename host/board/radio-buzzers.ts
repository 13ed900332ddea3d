import { EventEmitter } from "eventemitter3";
import { asHolder, isChild, pupilOf, type Holder, type RadioView } from "../protocol/index.ts";
import { MOST_WIRED_BOARDS } from "../protocol/constants.ts";
import { presentOn, type SchoolClass } from "../rules/classes/school-class.ts";
import { isSame } from "../rules/lists.ts";
import { phrase, type Phrase } from "../rules/phrase.ts";
import { refuse } from "../rules/refusal.ts";
import type { ButtonPress, Lamp } from "../show/controls.ts";
import type { GameRegistry } from "../show/game-registry.ts";
import type { Files } from "../store/files.ts";
import type { JsonCollection } from "../store/json-collection.ts";
import { phraseOf } from "../words/english.ts";
import type { BoardSet } from "./board-set.ts";
import type { ButtonCheck } from "./button-check.ts";
import type { ButtonMap } from "./button-map.ts";
import type { Face } from "./link/receiver.ts";
import type { WiredBuzzers } from "./wired-buzzers.ts";

/** The receiver has a clock of its own, as each numbered board has. */
const RECEIVER_BOARD = MOST_WIRED_BOARDS;
const STATES: Record<Lamp, Face["state"]> = {
  off: "plain",
  on: "won",
  blink: "won",
  locked: "locked",
};

/** What a check calls a micro:bit. */
const radioName = (id: number) => `radio:${id}`;

type Handed = Map<number, { holder: Holder; team: number | null }>;

const teamsOf = (radios: { team: number | null }[]) => [
  ...new Set(radios.flatMap(({ team }) => team ?? [])),
];

interface Needs {
  boards: BoardSet;
  map: ButtonMap;
  /** It has the check and the lights, and passes presses on to the show. */
  buzzers: WiredBuzzers;
  registry: GameRegistry;
  files: Files;
  classes: JsonCollection<SchoolClass>;
  classOnToday: () => SchoolClass | undefined;
}

/** Whose each micro:bit is, and what it shows. A table's is in the button map; a child's, in her class. */
export class RadioBuzzers extends EventEmitter<{ change: [] }> {
  /** Why the last child's micro:bit was not stored. */
  trouble: Phrase | null = null;

  constructor(private readonly needs: Needs) {
    super();
    needs.boards.on("added", (board) => {
      board.on("radio-press", (press) => this.pressed(press));
      board.on("signal", () => this.follow());
      board.on("lost", ({ phrase }) => board.view.isRadio && this.lost(phrase));
    });
    needs.buzzers.on("light", () => this.light());
  }

  get view(): RadioView[] {
    const [handed, signals] = [this.handedOut(), this.receiver?.signals];
    const answering = [...(signals ?? [])].flatMap(([id, is]) => (is === "silent" ? [] : id));
    return [...new Set([...handed.keys(), ...answering])].map((id) => ({
      id,
      ...(handed.get(id) ?? { holder: null, team: null }),
      signal: signals?.get(id) ?? "silent",
      presses: this.needs.buzzers.check?.pressesOf(radioName(id)) ?? 0,
    }));
  }

  /** Those of Today's class who are here, in the register's order. */
  childrenToAsk(): Holder[] {
    const group = this.needs.classOnToday();
    const here = group ? presentOn(group, this.needs.registry.register.today) : [];
    return here.length > 0 ? here.map(asHolder) : refuse("nobody.for-radios");
  }

  /** To be called when a class, Today, the featured game or a signal has changed. */
  follow(): void {
    if (this.needs.map.radioSet === null) return;
    this.light();
    this.tellGame();
    this.emit("change");
  }

  takeBack(id: number): Promise<void> {
    this.needs.map.giveRadio(id, null);
    return this.changeOwn((radio) => radio !== id);
  }

  forget(): Promise<void> {
    return this.changeOwn(() => false);
  }

  private get receiver() {
    return this.needs.boards.live.find(({ receiver }) => receiver)?.receiver;
  }

  /** The game that is under way has the micro:bits, unless they are being handed out for the next. */
  private get players() {
    const { registry, buzzers, classOnToday } = this.needs;
    const { featured, register } = registry;
    const game = featured && !featured.isOver && !buzzers.check?.isGuided ? featured : null;
    return { game, group: game ? register.classWith(game.classId) : classOnToday() };
  }

  private handedOut(): Handed {
    const { map, registry } = this.needs;
    const { game, group } = this.players;
    const teamOf = (pupil: string) => {
      if (!registry.register.find(pupil, group?.id)?.isHere) return null;
      const place = game
        ? game.sides.findIndex((_, seat) => game.pupilsAt(seat).includes(pupil))
        : (group?.teams.findIndex(({ pupils }) => pupils.includes(pupil)) ?? -1);
      return place < 0 ? null : (game?.teamAt(place) ?? place);
    };
    const handed: Handed = new Map();
    for (const [id, team] of Object.entries(map.radios)) handed.set(+id, { holder: team, team });
    for (const [id, pupil] of Object.entries(group?.radios ?? {})) {
      handed.set(+id, { holder: asHolder(pupil), team: teamOf(pupil) });
    }
    return handed;
  }

  private pressed(press: ButtonPress): void {
    const { buzzers } = this.needs;
    if (buzzers.check) return buzzers.inCheck((check) => this.tried(check, press));
    const { holder = null, team = null } = this.handedOut().get(press.button) ?? {};
    if (team === null) return;
    buzzers.emit("press", {
      ...press,
      button: team,
      board: RECEIVER_BOARD,
      pupil: pupilOf(holder),
    });
  }

  private tried(check: ButtonCheck, { button: id, at, accuracyMs }: ButtonPress): void {
    const { map, buzzers } = this.needs;
    const [name, holder] = [radioName(id), check.offeredTo];
    check.count(name);
    // A press takes a moment to arrive, and may have been meant for whoever was asked before.
    const isTooEarly = at + accuracyMs < check.offeredAt;
    // A micro:bit does not say when its button is let go, and a held reveal is not a tapped one.
    if (holder === null || holder === "reveal" || isTooEarly || !check.isFree(name)) return;
    if (typeof holder === "number") {
      const [handed, replaces] = [this.handedOut(), check.isGuided];
      if (replaces) buzzers.takeButtons(holder);
      map.giveRadio(id, holder);
      // A child who is in no team yet may be put in this one.
      const isReplaced = (radio: number) => (handed.get(radio)?.team ?? holder) === holder;
      void this.changeOwn((radio) => radio !== id && !(replaces && isReplaced(radio)));
    } else {
      const pupil = pupilOf(holder) ?? "";
      void this.changeOwn((_, whose) => whose !== pupil, { [id]: pupil });
    }
    check.answered(name);
  }

  /** Edits which of the class have micro:bits of their own. */
  private async changeOwn(keeps: (id: number, pupil: string) => boolean, added = {}) {
    const { files, classes } = this.needs;
    const { group } = this.players;
    const edit = (old: SchoolClass): SchoolClass => {
      const kept = Object.entries(old.radios ?? {}).filter(([id, pupil]) => keeps(+id, pupil));
      const all = [...kept, ...Object.entries<string>(added)];
      const own = all.filter(([, pupil]) => old.pupils.some(({ id }) => id === pupil));
      return { ...old, radios: own.length > 0 ? Object.fromEntries(own) : undefined };
    };
    try {
      if (group && (group.radios ?? edit(group).radios)) {
        await files.inTurn("school", () => classes.change(group.id, edit));
      }
      this.trouble = null;
    } catch (error) {
      this.trouble = phrase("buttons.not-saved", { why: phraseOf(error) });
    }
    this.follow();
  }

  /** Only the teams that have a micro:bit miss the receiver. */
  private lost(why: Phrase): void {
    const seats = teamsOf([...this.handedOut().values()]);
    const isBack = () => this.receiver !== undefined;
    if (seats.length > 0) this.needs.buzzers.emit("lost", { phrase: why, some: { seats, isBack } });
  }

  private tellGame(): void {
    const { game } = this.players;
    const handed = this.receiver ? [...this.handedOut().values()] : [];
    const teams = teamsOf(handed.filter(({ holder }) => isChild(holder)));
    if (!game || isSame(teams, game.ownBuzzers)) return;
    game.ownBuzzers = teams;
    this.needs.registry.emit("change", game);
  }

  private light(): void {
    const { receiver } = this;
    if (!receiver) return;
    const { map, buzzers } = this.needs;
    const { check, lights } = buzzers;
    const faces = [...this.handedOut()].map(([id, { team }]): [number, Face] => {
      const lamp = team === null || check ? undefined : lights.lamps[team];
      return [id, { team, state: STATES[lamp ?? "off"] }];
    });
    receiver.obey({ set: map.ownRadioSet(), isOpen: check !== null, faces: new Map(faces) });
  }
}
