// What the banner over a question says.
import type { QuestionsPhase, QuestionsView } from "../../../host/protocol/index.ts";
import { listOf, phrase, say, sayName } from "../../../host/words/page.ts";
import { sentences, type Headline } from "../../panels/race/banner.ts";
import { winnerHeadline } from "../../panels/race/podium.ts";
import { gapWords, namesOf } from "../../panels/race/teams.ts";

/** The banner has room for this many runners-up. */
const MOST_BEHIND = 2;

function photoFinish(view: QuestionsView) {
  const behind = (view.photoFinish?.order ?? []).slice(1, 1 + MOST_BEHIND);
  const gaps = behind.map((placing) => `${namesOf(view, placing.seat)} ${gapWords(placing)}`);
  const told = { name: phrase("stage.photo-finish"), what: listOf("comma", gaps) };
  return gaps.length > 0 && phrase("stage.told", told);
}

function answering(view: QuestionsView, phase: Extract<QuestionsPhase, { name: "claim" }>) {
  const { seat, together, timer, overdue } = phase;
  const name = namesOf(view, seat);
  if (together.length > 0) {
    const level = { count: together.length, names: namesOf(view, ...together) };
    const detail = say("questions.is-right", { name });
    return { title: say("questions.together", level), detail, seat, timer };
  }
  const prompt = overdue ? `${say("stage.time-up")}.` : phrase("questions.your-answer");
  return { title: name, detail: sentences(prompt, photoFinish(view)), seat, timer };
}

function betweenQuestions(view: QuestionsView): Headline {
  const { number, right, wrong, worth, title } = view;
  if (number === 0) return { title: sayName(title) || say("stage.ready"), detail: "" };
  if (right.length === 0) {
    const title = say(wrong.length > 0 ? "questions.nobody" : "questions.passed");
    return { title, detail: "", tone: "removed" };
  }
  const detail = say("questions.points", { worth, names: namesOf(view, ...right) });
  const look = right.length === 1 ? { seat: right[0] } : { tone: "right" as const };
  return { title: say("questions.right"), detail, ...look };
}

export function headlineOf(view: QuestionsView): Headline {
  const { phase, wrong, isSpoken } = view;
  if (view.paused) return { title: say("stage.paused"), detail: say("stage.paused.detail") };
  const out = say("questions.are-out", { count: wrong.length, names: namesOf(view, ...wrong) });
  switch (phase.name) {
    case "ready":
      return betweenQuestions(view);
    case "countdown": {
      const { timer, reopening } = phase;
      const detail = say("stage.no-buzzing");
      if (wrong.length > 0) return { title: say("stage.not-quite"), detail, tone: "wrong", timer };
      return { title: say(reopening ? "stage.reopens" : "stage.get-ready"), detail, timer };
    }
    case "race":
      return { title: say("questions.buzz", { isSpoken }), detail: out, timer: phase.timer };
    case "claim":
      return answering(view, phase);
    case "over": {
      const winners = view.seats.filter(({ place, score }) => place === 1 && score > 0);
      return winnerHeadline(view, winners.length);
    }
  }
}
