// Plays lessons through the engine in memory, with teams that find things after exponential times
// and never claim wrongly. Nothing here needs vitest, so a benchmark uses it too.
import { TIMES } from "../../host/protocol/index.ts";

/**
 * In seconds: an average team's mean time to know a `question` and to find a `line`; what the
 * quizmaster takes over an `answer`, a `claim` and the `boards` held up; and over each other `step`.
 */
export const PACES = {
  usual: { question: 20, line: 100, answer: 7, claim: 12, boards: 21, step: 12 },
  quick: { question: 4, line: 15, answer: 2, claim: 3, boards: 5, step: 3 },
  slow: { question: 100, line: 600, answer: 8, claim: 12, boards: 25, step: 15 },
};

/** From the slowest team to the quickest, which is three times as quick. They average 1. */
const speedsOf = (count) => Array.from({ length: count }, (_, team) => 0.5 + team / (count - 1));

/** Plays the featured lesson to its winner. `look` is called before each thing that happens. */
export async function playModel(engine, { teams, pace, random, look = (): unknown => undefined }) {
  const { teacher, clock, registry } = engine;
  const speeds = speedsOf(teams);
  const wait = (seconds) => clock.pass(seconds * 1000);
  const findingTimes = (mean) => speeds.map((speed) => (-mean / speed) * Math.log(1 - random()));

  async function forward(seconds) {
    await wait(seconds);
    await teacher.ask("quizmaster.move", { move: "forward" });
  }

  /** Waits that long, unless the race ends first. */
  async function race(game, seconds) {
    const endsAt = clock.now() + TIMES.falseStart + seconds * 1000;
    while (game.state.phase.name === "race" && clock.now() < endsAt) {
      await clock.pass(Math.min(1000, endsAt - clock.now()));
    }
    return game.state.phase.name === "race";
  }

  for (;;) {
    await look();
    const show = teacher.parts.gameShow;
    const game = registry.featured;
    const { phase } = game.state;
    const isQuestion = game.kind === "questions";
    const turnSeconds = isQuestion ? pace.answer : pace.claim;
    if (show?.results?.toCome.length === 0 || (!show && game.isOver)) return;
    if (show && show.step !== "play") {
      await forward(show.meet ? pace.step / 2 : pace.step);
    } else if (phase.name === "over") {
      // Sudden death is extra time, which the model does not play.
      await forward(0);
    } else if (phase.name === "countdown") {
      await clock.pass(phase.opensAt - game.now() + 1);
    } else if (phase.name === "race" && game.race) {
      const times = findingTimes(isQuestion ? pace.question : pace.line);
      const first = Math.min(...times);
      if (!(await race(game, first))) continue;
      await teacher.ask("input.press", { team: times.indexOf(first) });
      while (game.state.phase.name === "race") await clock.pass(100);
    } else if (phase.name === "race") {
      const { huntSeconds } = game.state.setup.settings;
      await race(game, huntSeconds);
      for (const [seat, time] of findingTimes(pace.line).entries()) {
        if (time < huntSeconds) await teacher.ask("tribulation.credit", { game: game.id, seat });
      }
    } else if (phase.name === "show") {
      await forward(pace.boards);
    } else {
      await forward(turnSeconds);
    }
  }
}

/** A show for that many typed teams. Gives the lesson's id. */
export async function startShow(teacher, { classId = null, teams = 8, show = {}, ...plan } = {}) {
  const wish = { classId, plan: { activity: "show", teamCount: teams, show, ...plan } };
  return (await (teacher.ask ?? teacher.request).call(teacher, "lesson.start", wish)).lesson;
}
