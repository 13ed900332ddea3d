// Questions on the buzzers, on an engine in memory.
import { startLesson } from "./start.ts";

/** Starts a round for three typed teams, unless `wish` says otherwise. */
export async function quiz(engine, wish = {}) {
  const started = await startLesson(engine.teacher, "questions", { teamCount: 3, ...wish });
  return { ...quizOn(engine), ...started };
}

export function quizOn(engine) {
  const { teacher, clock } = engine;
  const view = () => teacher.parts.questions;
  /** A clicker's move, made once it counts. */
  async function move(move) {
    await clock.pass(600);
    await teacher.ask("quizmaster.move", { move });
  }
  /** Until a press would be no false start. */
  async function untilOpen() {
    while (view().phase.name === "countdown") await clock.pass(50);
    await clock.pass(300);
  }
  async function ask() {
    await move("forward");
    await untilOpen();
  }
  /** Keys that go down at one moment. */
  async function buzz(...teams) {
    const at = clock.now();
    await Promise.all(teams.map((team) => teacher.request("input.press", { team, at })));
    await clock.pass(250);
  }
  const each = (field) => () => view().seats.map((seat) => seat[field]);
  const floor = () => (view().phase.name === "claim" ? view().phase.seat : null);
  const [scores, statuses] = [each("score"), each("status")];
  return { ...engine, view, move, untilOpen, ask, buzz, floor, scores, statuses };
}

export const SECRET_SET = Array.from({ length: 30 }, (_, at) => ({
  text: `Riddle${at + 1}?`,
  answer: `Secret${at + 1}.`,
}));

/** The words of that set which the class may not have seen while this view is up. */
export function undueIn(view) {
  if (!view) return [];
  const { number, phase } = view;
  const isAnswered = phase.name === "ready" || phase.name === "over";
  const isHidden = phase.name === "countdown" && !phase.reopening;
  return [
    ...SECRET_SET.slice(isHidden ? number - 1 : number).map(({ text }) => text),
    ...SECRET_SET.slice(isAnswered ? number : number - 1).map(({ answer }) => answer),
  ];
}
