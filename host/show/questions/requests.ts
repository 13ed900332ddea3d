// The screens and lights of questions on the buzzers, and the requests that they answer.
import { closesAt } from "../../rules/race.ts";
import { placeOf, pointsOf, statusOf, TEACHER_MOVES } from "../../rules/questions/state.ts";
import { DARK, type Digits, type Lamp, type Lights } from "../controls.ts";
import type { QuestionsGame } from "../games.ts";
import { answerMoves, featuredOf, frontOf, keepScreens, type Show } from "../serving.ts";
import { movesIn } from "./actions.ts";
import { notesView, questionsView } from "./views.ts";

/** Two digits have room for no more. */
const HIGHEST_SHOWN = 99;

/** The countdown, and then the question's number. */
function digits(game: QuestionsGame): Digits {
  const { phase, revealed, asked } = game.state;
  if (phase.name === "countdown" && !revealed) {
    return { show: "countdown", endsAt: game.hostTime(phase.opensAt) };
  }
  if (phase.name === "over" || asked === 0) return DARK.digits;
  return { show: "number", value: asked % (HIGHEST_SHOWN + 1), blink: false };
}

/** A team that is level with the one on the floor blinks until it has been ruled on. */
function lamp(game: QuestionsGame, seat: number): Lamp {
  const { state } = game;
  const { phase, verdict, right } = state;
  if (phase.name === "over") {
    return placeOf(state, seat) === 1 && pointsOf(state, seat) > 0 ? "on" : "off";
  }
  if (right.includes(seat) || (phase.name === "claim" && phase.seat === seat)) return "on";
  if (statusOf(state, seat, game.now()) !== "in") return "locked";
  return phase.name === "claim" && verdict?.first.includes(seat) ? "blink" : "off";
}

function lightsOf(game: QuestionsGame): Lights {
  if (game.state.paused) return DARK;
  return { digits: digits(game), lamps: game.state.seats.map((_, seat) => lamp(game, seat)) };
}

export function serveQuestions(show: Show): void {
  const { hub, registry, seating, quizmaster, sets } = show;

  const { drawFront, drawVerdict } = frontOf(show, "questions", {
    view: (game) => questionsView(game, sets, null),
    notes: (game) => notesView(game, sets),
    lights: lightsOf,
  });
  const closing = new WeakSet<QuestionsGame>();

  keepScreens(show, "questions", "questions", {
    drawFront,
    viewAt: (game, seat) => questionsView(game, sets, seat),
    onStep(game, drawDevice) {
      // The verdict is about to follow, and a view before it would only delay it.
      if (closesAt(game.race) !== null) return void closing.add(game);
      const isVerdict = closing.delete(game) && game.state.phase.name === "claim";
      if (game === registry.featured) (isVerdict ? drawVerdict : drawFront)();
      for (const client of seating.clientsAt(game.id).keys()) drawDevice(client);
    },
  });
  // A question may have been put right, lost a name, or come back with her folder.
  registry.register.on("change", () => {
    const game = featuredOf(show, "questions");
    if (!game) return;
    drawFront();
    for (const [client, seat] of seating.clientsAt(game.id)) {
      client.show("questions", questionsView(game, sets, seat));
    }
  });
  quizmaster.runs("questions", movesIn);
  answerMoves(hub, "questions", TEACHER_MOVES, (id, move) => {
    registry.get(id, "questions").act(move);
  });
}
