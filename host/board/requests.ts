import type { ClientHub } from "../clients/client-hub.ts";
import type { Client } from "../clients/client.ts";
import { soon } from "../ports/clock.ts";
import type { FlashView, BoardsView, Holder } from "../protocol/buzzers.ts";
import { classOnToday, type SchoolClass } from "../rules/classes/school-class.ts";
import { isSame, itemAt, range } from "../rules/lists.ts";
import { phrase } from "../rules/phrase.ts";
import { refuse } from "../rules/refusal.ts";
import type { Controls } from "../show/controls.ts";
import { isRacing } from "../show/games.ts";
import type { GameRegistry } from "../show/game-registry.ts";
import type { PreferenceKeeper } from "../show/preferences.ts";
import type { Files } from "../store/files.ts";
import type { JsonCollection } from "../store/json-collection.ts";
import { phraseOf } from "../words/english.ts";
import { BoardSet } from "./board-set.ts";
import type { ButtonCheck } from "./button-check.ts";
import { RadioBuzzers } from "./radio-buzzers.ts";
import { WiredBuzzers, wiredName } from "./wired-buzzers.ts";
import { ButtonMap } from "./button-map.ts";
import type { BoardPorts, BoardConnection } from "./connection.ts";

const AFTER_VERDICT_MS = 40;
const NOT_PORTS = ["auto", "virtual", "none"];

interface Needs extends BoardPorts {
  preferences: PreferenceKeeper;
  classes: JsonCollection<SchoolClass>;
  /** As in `buzzers.choose`, or several ports. */
  choice: string | string[];
  hub: ClientHub;
  registry: GameRegistry;
  controls: Controls;
  files: Files;
}

interface Kit extends Needs {
  boards: BoardSet;
  map: ButtonMap;
  buzzers: WiredBuzzers;
  radios: RadioBuzzers;
  /** The last board to be flashed, and how that went. */
  flashed: { board: BoardConnection; view: FlashView } | null;
}

function boardsView({ boards, map, buzzers, radios, flashed }: Kit): BoardsView {
  // A micro:bit that was plugged in only to be given its program is not missed.
  const isMissed = ({ view }: BoardConnection) =>
    view.state === "lost" && (!view.isRadio || radios.view.length > 0);
  // A connection that is only looking for one more board has nothing to tell.
  const telling = boards.connections.filter(
    (board) => board.wantedPath || isMissed(board) || board === flashed?.board,
  );
  const connected = (telling.length > 0 ? telling : boards.all.slice(0, 1)).map((board) => ({
    ...board.view,
    number: boards.numberOf(board),
    isUnknown: boards.isUnknown(board),
    wired: buzzers.wiringOf(board),
    presses: board.view.buttons.map((_, n) => buzzers.check?.pressesOf(wiredName(board, n)) ?? 0),
    pressedLast: boards.isUnknown(board) && board === buzzers.pressedLast,
    flash: board === flashed?.board ? flashed.view : null,
  }));
  const { view, watch } = itemAt(boards.all, 0);
  const isUnused = (path: string) => boards.all.every((board) => board.wantedPath !== path);
  return {
    connected,
    remembered: map.boards.map(({ wired }) => wired),
    unused: view.candidates.filter(({ path }) => isUnused(path)),
    others: watch?.others.filter(isUnused) ?? [],
  };
}

/** Buzzers are silent in a check, so a check and a game are never both going on. */
function answerChecks({ hub, registry, boards, buzzers, radios }: Kit): void {
  let checker: Client | null = null;
  const inPlay = () => {
    const game = registry.featured;
    return isRacing(game) && game.isPlaying ? game : null;
  };
  const start = (client: Client, change?: (check: ButtonCheck) => void) => {
    inPlay()?.act({ type: "pause" });
    checker = client;
    buzzers.inCheck(change);
  };
  const yieldToGame = () => inPlay() && buzzers.endCheck();
  registry.on("change", yieldToGame);
  registry.on("games", yieldToGame);
  hub.on("close", (client) => client === checker && buzzers.endCheck());

  hub.answer("buzzers.check", ({ on }, client) => (on ? start(client) : buzzers.endCheck()));
  hub.answer("buzzers.guide", ({ teams, children }, client) => {
    const asked: Holder[] = children ? radios.childrenToAsk() : [...range(0, teams - 1), "reveal"];
    start(client, (check) => check.startGuide(teams, asked));
  });
  hub.answer("buzzers.skip", ({ owner }) => {
    if (buzzers.check?.offeredTo === owner) buzzers.inCheck((check) => check.answered(null));
  });
  hub.answer("buzzers.offer", ({ owner }, client) => {
    if (owner !== null) start(client);
    if (buzzers.check) buzzers.inCheck((check) => check.offer(owner));
  });
  hub.answer("buzzers.testLights", async (_, client) => {
    const live = boards.live.filter(({ receiver }) => !receiver);
    if (live.length === 0) refuse("no-board.to-light");
    start(client);
    for (const board of live) board.lights.test();
    // One set of digits is enough for a room.
    const answers = await Promise.all(live.map((board) => board.digitsAnswer()));
    return { digits: answers.includes(true) || (answers.includes(null) ? null : false) };
  });
}

/** A console that closes with a virtual button down must not leave it stuck. */
function answerVirtualButtons({ hub, boards }: Kit): void {
  const board = itemAt(boards.all, 0);
  const holders = new Map<number, Client>();
  hub.answer("buzzers.button", ({ button, down }, client) => {
    holders.set(button, client);
    board.pressVirtual(button, down);
  });
  hub.on("close", (client) => {
    for (const [button, holder] of holders)
      if (holder === client) board.pressVirtual(button, false);
  });
}

function answerPorts(kit: Kit, publish: () => void): void {
  const { hub, choice, boards, map } = kit;
  const first = itemAt(boards.all, 0);
  const refuseWhileFlashing = () => {
    if (kit.flashed && "percent" in kit.flashed.view) refuse("flashing.already");
  };
  const turnTo = (port: string, others: string[] = []) => {
    refuseWhileFlashing();
    const listed = boards.all.flatMap(({ view, watch }) => [
      ...view.candidates.map(({ path }) => path),
      ...(watch?.others ?? []),
      view.port,
    ]);
    if (![...others, ...listed, ...[choice].flat()].includes(port)) refuse("no-board.chosen");
    kit.flashed = null;
    map.chooseVirtual(port === "virtual");
  };

  hub.answer("buzzers.choose", ({ board }) => {
    turnTo(board, NOT_PORTS);
    boards.use(board);
  });
  hub.answer("buzzers.add", ({ port }) => {
    if (NOT_PORTS.includes(port)) refuse("no-board.chosen");
    turnTo(port);
    // A guess takes the place of a board that is only being tried, and "auto" takes it back.
    const isGuess = first.watch?.others.includes(port);
    if (isGuess && boards.all.every(({ view }) => view.state !== "live")) boards.use(port);
    else boards.add(port);
    publish();
  });
  // A board in play has no need to list the ports again, and does so only when asked.
  hub.answer("buzzers.look", () => first.watch?.search().then(() => undefined));
  hub.answer("buzzers.number", ({ port, number }) => boards.renumber(port, number));
  hub.answer("buzzers.flash", async (wish) => {
    refuseWhileFlashing();
    const board = wish.port
      ? boards.connections.find(({ view }) => view.port === wish.port)
      : first;
    if (board?.view.isRadio) refuse("wrong-chip.radio");
    const { port, canFlash, name } = board?.view ?? refuse("no-board.to-flash");
    if (!board || port === null) refuse("no-board.to-flash");
    if (!canFlash) refuse("wrong-chip.model", { name: name ?? phrase("board.on-port", { port }) });
    const report = (view: FlashView) => {
      kit.flashed = { board, view };
      publish();
    };
    try {
      report({ step: "waking", percent: 0 });
      await board.flash(port, report);
      report({ step: "done" });
    } catch (error) {
      report({ step: "failed", phrase: phraseOf(error) });
      throw error;
    }
  });
}

export async function startBuzzers(needs: Needs): Promise<{ stop(): Promise<void> }> {
  const { clock, hub, controls, files, serial, background, preferences, registry, classes } = needs;
  const map = new ButtonMap(files);
  await map.load();
  const boards = new BoardSet({ clock, serial, background }, map);
  const isWide = () => preferences.current().fourDigits === true;
  const buzzers = new WiredBuzzers(boards, map, clock, isWide);
  const today = () => classOnToday(classes.list(), preferences.current().classId);
  const radios = new RadioBuzzers({ ...needs, boards, map, buzzers, classOnToday: today });
  const kit: Kit = { ...needs, boards, map, buzzers, radios, flashed: null };
  const [choice = "auto", ...more] = [needs.choice].flat();
  boards.use(choice === "auto" && map.isVirtual ? "virtual" : choice, ...more);
  controls.attach(buzzers);

  const publish = () => {
    hub.publish("boards", boardsView(kit));
    const { view } = radios;
    hub.publish("keys", buzzers.check ? {} : map.inputs);
    hub.publish("buzzers", {
      chosen: boards.choice,
      inputs: map.inputs,
      radios: view,
      rearranged: map.rearranged || view.some(({ holder }) => holder !== null),
      trouble: map.trouble ?? radios.trouble,
      keyless: buzzers.keyless,
      check: buzzers.check?.view ?? null,
    });
  };
  buzzers.on("lost", () => {
    if (kit.flashed?.view.step === "done") kit.flashed = null;
  });
  // A button going down is news for the console's panel, and must not get in the way of its verdict.
  const publishSoon = soon(clock, AFTER_VERDICT_MS, publish);
  let pressedAt = -Infinity;
  buzzers.on("press", () => (pressedAt = clock.now()));
  buzzers.on("change", () =>
    (clock.now() < pressedAt + AFTER_VERDICT_MS ? publishSoon : publish)(),
  );
  radios.on("change", publishSoon);
  // Each step of a game is a change, and a press must not wait for this.
  const followSoon = soon(clock, AFTER_VERDICT_MS, () => radios.follow());
  registry.on("games", followSoon).on("change", followSoon);
  registry.register.on("change", followSoon);
  preferences.events.on("change", followSoon);
  files.on("saving", publish);
  files.onRewrite(async () => {
    const before = map.boards;
    await map.load();
    if (!isSame(map.boards, before)) boards.recogniseAgain();
    radios.follow();
    publish();
  });
  publish();

  hub.answer("buzzers.give", ({ input, owner }) => buzzers.give(input, owner));
  hub.answer("buzzers.takeRadio", ({ id }) => radios.takeBack(id));
  hub.answer("buzzers.forget", async () => {
    await radios.forget();
    await buzzers.forget();
  });
  answerPorts(kit, publish);
  answerChecks(kit);
  answerVirtualButtons(kit);
  return { stop: () => boards.close() };
}
