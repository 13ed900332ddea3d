// The whole engine, put together from its ports. Nothing here or below it knows the platform.
import { startBuzzers } from "./board/requests.ts";
import { ClientHub } from "./clients/client-hub.ts";
import type { Background } from "./ports/background.ts";
import type { Clients } from "./ports/clients.ts";
import type { Clock } from "./ports/clock.ts";
import { randomBelow } from "./ports/crypto.ts";
import type { Serial } from "./ports/serial.ts";
import { servePrinting } from "./print/requests.ts";
import type { PlatformView } from "./protocol/index.ts";
import { MAX_SEED } from "./rules/random.ts";
import type { GameKind } from "./rules/record.ts";
import { serveSchool } from "./school/requests.ts";
import { serveBattleDice } from "./show/battle-dice/requests.ts";
import { Controls } from "./show/controls.ts";
import { GameRegistry } from "./show/game-registry.ts";
import { servePreferences } from "./show/preferences.ts";
import { serveQuickFacts } from "./show/quick-facts.ts";
import { Quizmaster } from "./show/quizmaster.ts";
import { serveQuestions } from "./show/questions/requests.ts";
import { listenForPresses } from "./show/races.ts";
import { serveGames } from "./show/requests.ts";
import { Seating } from "./show/seating.ts";
import { serveSpeakers } from "./show/speakers.ts";
import { serveTribulation } from "./show/tribulation/requests.ts";
import type { Files } from "./store/files.ts";
import { serveLessons } from "./lesson/requests.ts";
import { Register } from "./show/register.ts";
import { setCollection } from "./store/question-sets.ts";
import { classCollection, competitionCollection } from "./store/school-formats.ts";
import { serveRemote } from "./tablets/remote.ts";
import { serveTablets } from "./tablets/tablets.ts";

/** What answers each game's requests and keeps its screens. Their rules are in show/games.ts. */
const GAMES = {
  tribulation: serveTribulation,
  "battle-dice": serveBattleDice,
  "quick-facts": serveQuickFacts,
  questions: serveQuestions,
} satisfies Record<GameKind, unknown>;

export interface Ports {
  clock: Clock;
  /** Over the storage port. */
  files: Files;
  clients: Clients;
  serial: Serial;
  background: Background;
  platform: Omit<PlatformView, "tablets">;
}

export interface EngineOptions {
  /** `auto`, `virtual`, `none`, or the paths of serial ports. */
  board: string | string[];
  /** The first game's seed, and one more for each after it. Without one they come by chance. */
  seed?: number;
  /** Lets tablets join from the start. */
  lan: boolean;
}

export type Engine = Awaited<ReturnType<typeof startEngine>>;

export async function startEngine(ports: Ports, { board, seed, lan }: EngineOptions) {
  const { clock, files, clients } = ports;
  let seeds = 0;
  const nextSeed = () => (seed === undefined ? randomBelow(MAX_SEED) : seed + seeds++) >>> 0;

  const hub = new ClientHub(clock, files.whenSaved);
  const classes = classCollection(files);
  const competitions = competitionCollection(files);
  const sets = setCollection(files);
  const register = new Register(classes, competitions, clock);
  const registry = new GameRegistry(files, clock, nextSeed, register);
  const seating = new Seating(hub);
  const controls = new Controls(files.whenSaved);
  const quizmaster = new Quizmaster(hub, registry, controls);
  const parts = { ...ports, hub, registry, seating, controls, quizmaster, sets };

  const started: { stop(): Promise<void> | void }[] = [registry];
  /** Gives the files that could not be saved. */
  async function stop(): Promise<string[]> {
    for (const feature of started.splice(0).reverse()) await feature.stop();
    clients.close();
    return files.stop();
  }

  try {
    hub.publish("platform", { ...ports.platform, tablets: clients.network !== null });
    const preferences = await servePreferences(hub, files);
    for (const serve of Object.values(GAMES)) await serve(parts);
    listenForPresses(parts);
    serveSpeakers(hub, registry);
    serveRemote(parts);
    await serveGames(hub, registry, controls, files);
    servePrinting({ ...parts, preferences: preferences.current, seed });
    started.push(await startBuzzers({ ...parts, preferences, classes, choice: board }));
    const tablets = await serveTablets({ ...parts, network: clients.network, lan });
    started.push(tablets);
    const copies = await serveSchool({ ...parts, classes, competitions }, (school) =>
      serveLessons({ school, tablets, preferences }, parts),
    );
    await clients.open(hub);
    return { hub, registry, controls, copies, tablets: await tablets.listen(), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
