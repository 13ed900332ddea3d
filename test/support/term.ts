import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { zipSync } from "fflate";
import { digest } from "../../host/ports/crypto.ts";
import { battleDice } from "../../host/rules/battle-dice/rules.ts";
import { range } from "../../host/rules/lists.ts";
import { below, pick, seededRandom, shuffled } from "../../host/rules/random.ts";
import { deal } from "../../host/rules/tribulation/deal.ts";
import { CLASSIC } from "../../host/rules/tribulation/edition.ts";
import { allLines } from "../../host/rules/tribulation/grid.ts";
import { NO_HANDICAP } from "../../host/rules/tribulation/handicap.ts";
import { tribulation } from "../../host/rules/tribulation/rules.ts";
import { DEFAULT_SETTINGS } from "../../host/rules/tribulation/settings.ts";
import { solve } from "../../host/rules/tribulation/solver.ts";
import { journalPath, newGameId } from "../../host/store/game-store.ts";
import { journalLine } from "../../host/store/journal.ts";
import { DiceMatch } from "./dice-match.ts";

const DIFFERENT_GAMES = 20;

/** All 50 disks between six teams, with about one claim in five wrong. */
function tribulationGame(seed) {
  const random = seededRandom(seed);
  const seats = range(1, 6).map(() => ({ handicap: NO_HANDICAP, claimSeconds: null, rival: null }));
  const setup = deal(seed, shuffled(random, CLASSIC.tiles), DEFAULT_SETTINGS, seats);
  const entries = [];
  let [state, t] = [tribulation.begin(setup), 0];
  const send = (command) => {
    const facts = tribulation.decide(state, command, t);
    state = facts.reduce((sofar, fact) => tribulation.evolve(sofar, fact, t), state);
    if (facts.length > 0) entries.push({ t, facts });
    return facts.length > 0;
  };
  while (!tribulation.isOver(state)) {
    const { phase, play } = state;
    const lines = play ? solve(setup.grid, setup.settings, play.disk) : [];
    t += phase.name === "race" ? 1000 + below(random, 22_000) : 3000;
    if (send({ type: "tick" })) continue;
    if (phase.name === "ready") send({ type: "turn" });
    else if (phase.name === "claim") {
      const cells = random() < 0.2 ? pick(random, allLines(CLASSIC, 3)) : pick(random, lines).line;
      send({ type: "claim", cells });
    } else if (phase.name === "race" && lines.length === 0) send({ type: "pass" });
    else if (phase.name === "race") {
      const seat = Math.max(below(random, 6), below(random, 6));
      const press = { seat, at: t, source: "board", resolutionMs: 0.01, accuracyMs: 1 };
      try {
        send({ type: "press", press });
        t += 60;
        send({ type: "close-race" });
      } catch (error) {
        if (!error.reason) throw error;
      }
    }
  }
  return { kind: "tribulation", setup, entries, seats: 6, answers: state.answers.length };
}

function diceGame(seed) {
  const [match, random] = [new DiceMatch({}, seed), seededRandom(seed)];
  while (!battleDice.isOver(match.state)) match.playOn(random, 0.15);
  const entries = match.journal.map(({ fact, at }) => ({ t: at, facts: [fact] }));
  const answers = match.journal.filter(({ fact }) => fact.type === "typed").length;
  return { kind: "battle-dice", setup: match.setup, entries, seats: 2, answers };
}

const played = new Map();
function playedGame(seed) {
  if (!played.has(seed)) {
    const { entries, ...game } = seed % 2 ? tribulationGame(seed) : diceGame(seed);
    entries.at(-1).over = true;
    played.set(seed, { ...game, lines: entries.map(journalLine).join("") });
  }
  return played.get(seed);
}

/** Stores `count` whole games of one class, spread over the last `days`, and lists them. */
export function storeGames(dataDir, { classId, pupils, count, days }) {
  mkdirSync(join(dataDir, "games"), { recursive: true });
  return range(0, count - 1).map((number) => {
    const { kind, setup, lines, seats, answers } = playedGame(1 + (number % DIFFERENT_GAMES));
    const startedAt = new Date(
      Date.now() - ((number + 1) / count) * days * 86_400_000,
    ).toISOString();
    const teams = range(0, seats - 1).map((seat) => pupils.filter((_, at) => at % seats === seat));
    const billing = {
      classId,
      fixtureId: null,
      pupils: teams.map((team) => team.map(({ id }) => id)),
    };
    const id = newGameId(startedAt);
    writeFileSync(
      join(dataDir, journalPath(id)),
      journalLine({ format: 1, kind, startedAt, billing, setup }) + lines,
    );
    const names = {
      format: 1,
      title: "",
      seats: teams.map((_, seat) => `Team ${seat + 1}`),
      pupils: Object.fromEntries(pupils.map((pupil) => [pupil.id, pupil.name])),
    };
    writeFileSync(join(dataDir, "games", `${id}.names.json`), JSON.stringify(names));
    return { id, startedAt, answers };
  });
}

/** As `storeGames`, but into the running host of either edition, by way of a backup. */
export async function restoreGames(teacher, games) {
  const folder = mkdtempSync(join(tmpdir(), "tribulation-"));
  const stored = storeGames(folder, games);
  const paths = readdirSync(join(folder, "games")).map((name) => `games/${name}`);
  const files = Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path))]));
  rmSync(folder, { recursive: true });
  const sums = Object.fromEntries(paths.map((path) => [path, digest(files[path])]));
  const manifest = Buffer.from(JSON.stringify({ format: 1, files: sums }));
  const archive = zipSync({ ...files, "tribulation-backup.json": manifest }, { level: 1 });
  await teacher.post("/api/restore", new Blob([archive]));
  return stored;
}
