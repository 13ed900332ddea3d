import type { ClientHub } from "../clients/client-hub.ts";
import type { SpeakersView } from "../protocol/index.ts";
import { judgeRace } from "../rules/arbiter.ts";
import { refuse } from "../rules/refusal.ts";
import { speakersOf, withSpeakers } from "../rules/record.ts";
import { isWholeClass } from "../rules/tribulation/state.ts";
import type { GameRegistry } from "./game-registry.ts";
import type { Game } from "./games.ts";
import { itemAt } from "../rules/lists.ts";

/** Nobody speaks for a team when the whole class answers at once, or when anyone who knows may. */
const callsOnSpeakers = (game: Game) =>
  game.hasSpeakers &&
  game.kind !== "questions" &&
  !(game.kind === "tribulation" && isWholeClass(game.state));

const mayChange = (game: Game, seat: number) =>
  callsOnSpeakers(game) && !game.isOver && game.pupilsAt(seat).length > 1;

function speakersView(game: Game | null): SpeakersView | null {
  if (!game || !callsOnSpeakers(game) || !game.sides.some(({ pupils }) => pupils.length > 1))
    return null;
  return {
    game: game.id,
    seats: game.sides.map((_, seat) => ({
      seat,
      name: game.seatName(seat),
      actions: mayChange(game, seat) ? ["game.speaker"] : [],
      pupils: game.pupilsAt(seat).map((pupil) => ({ pupil, name: game.names.pupils[pupil] ?? "" })),
    })),
  };
}

function speakInOrder(game: Game, seat: number, order: string[], waitFor?: "write"): void {
  const side = itemAt(game.sides, seat);
  const spoken = speakersOf(side, seat, game.outcome.answers);
  const rota = { spoken, turn: game.turnOf(seat), next: [...new Set(order)] };
  game.changeSides(game.sides.with(seat, withSpeakers(side, rota)), waitFor);
}

/**
 * A child who has buzzed on her own micro:bit speaks for her team, whosever turn it was. This comes
 * before the verdict, so that it names the right speaker from the start.
 */
export function callOnPressers(game: Game): void {
  const { presses = [], tieWindowMs = 0 } = game.race ?? {};
  for (const seat of judgeRace(presses, tieWindowMs).first) {
    // A seat's later press is kept only if it was made sooner.
    const { pupil = "" } = presses.findLast((press) => press.seat === seat) ?? {};
    const pupils = game.pupilsAt(seat);
    if (mayChange(game, seat) && pupils.indexOf(pupil) > 0)
      speakInOrder(game, seat, [pupil, ...pupils], "write");
  }
}

/** Lets the teacher skip a team's speaker, or call on another. */
export function serveSpeakers(hub: ClientHub, registry: GameRegistry): void {
  const publish = () => hub.publish("speakers", speakersView(registry.featured));
  registry.on("games", publish);
  registry.on("change", (game) => game === registry.featured && publish());

  hub.answer("game.speaker", ({ game: id, seat, pupil }) => {
    const game = registry.get(id);
    if (!mayChange(game, seat)) refuse("no-speaker.alone");
    const pupils = game.pupilsAt(seat);
    if (pupil !== undefined && !pupils.includes(pupil)) refuse("no-speaker.away");
    speakInOrder(game, seat, pupil ? [pupil, ...pupils] : [...pupils.slice(1), ...pupils]);
  });
}
