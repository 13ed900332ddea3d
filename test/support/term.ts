import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { zipSync } from "fflate";
import { digest } from "../../host/ports/crypto.ts";
import { lessonSchema } from "../../host/protocol/index.ts";
import { battleDice } from "../../host/rules/battle-dice/rules.ts";
import { range } from "../../host/rules/lists.ts";
import { below, pick, seededRandom, shuffled } from "../../host/rules/random.ts";
import { deal } from "../../host/rules/tribulation/generator.ts";
import { allLines, CLASSIC, NO_HANDICAP } from "../../host/rules/tribulation/grid.ts";
import { tribulation } from "../../host/rules/tribulation/rules.ts";
import { DEFAULT_SETTINGS } from "../../host/rules/tribulation/settings.ts";
import { solve } from "../../host/rules/tribulation/sums.ts";
import { journalPath, newDatedId } from "../../host/store/game-store.ts";
import { JOURNAL_FORMAT, journalLine } from "../../host/store/journal.ts";
import { lessonPath } from "../../host/store/lesson-store.ts";
import { DiceMatch } from "./dice-match.ts";

const DIFFERENT_GAMES = 20;
const FOLDERS = ["games", "lessons"];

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

/** Stores `count` lessons of one class, each a whole game, spread over the last `days`, and lists them. */
export function storeGames(dataDir, { classId, pupils, count, days }) {
  for (const folder of FOLDERS) mkdirSync(join(dataDir, folder), { recursive: true });
  return range(0, count - 1).map((number) => {
    const { kind, setup, lines, seats, answers } = playedGame(1 + (number % DIFFERENT_GAMES));
    const startedAt = new Date(
      Date.now() - ((number + 1) / count) * days * 86_400_000,
    ).toISOString();
    const teams = range(0, seats - 1).map((seat) => pupils.filter((_, at) => at % seats === seat));
    const id = newDatedId(startedAt);
    const sides = teams.map((team, seat) => ({
      team: `team-${seat}`,
      pupils: team.map((pupil) => pupil.id),
    }));
    const heading = { format: JOURNAL_FORMAT, kind, startedAt, lessonId: id, round: 0, classId };
    writeFileSync(
      join(dataDir, journalPath(id)),
      journalLine({ ...heading, sides, setup }) + lines,
    );
    const activity = kind === "tribulation" ? "buzzer" : kind;
    const lineUp = {
      here: pupils.map((pupil) => pupil.id),
      teams: sides.map(({ team, pupils }, number) => ({
        id: team,
        number,
        name: `Team ${number + 1}`,
        pupils,
      })),
      guests: {},
    };
    const taught = { plan: lessonSchema.parse({ activity }), rounds: [{ activity, games: [id] }] };
    const lesson = { format: 1, id, classId, startedAt, title: "", lineUp, ...taught };
    writeFileSync(join(dataDir, lessonPath(id)), JSON.stringify(lesson));
    return { id, startedAt, answers };
  });
}

/** As `storeGames`, but into the running host of either edition, by way of a backup. */
export async function restoreGames(teacher, games) {
  const folder = mkdtempSync(join(tmpdir(), "tribulation-"));
  const stored = storeGames(folder, games);
  const paths = FOLDERS.flatMap((one) =>
    readdirSync(join(folder, one)).map((name) => `${one}/${name}`),
  );
  const files = Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path))]));
  rmSync(folder, { recursive: true });
  const sums = Object.fromEntries(paths.map((path) => [path, digest(files[path])]));
  const manifest = Buffer.from(JSON.stringify({ format: 3, files: sums }));
  const archive = zipSync({ ...files, "tribulation-backup.json": manifest }, { level: 1 });
  await teacher.post("/api/restore", new Blob([archive]));
  return stored;
}
