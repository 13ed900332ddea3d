import { html } from "lit";
import { editionOf, wayOf } from "../../../../host/protocol/index.ts";
import type { SeatView, TribulationView } from "../../../../host/protocol/index.ts";
import { say } from "../../../../host/words/page.ts";
import { handicapWords } from "../grid/words.ts";
import { teamCards, type TeamCard, type Tap } from "../../../panels/race/team-cards.ts";

const FLAGGED: SeatView["status"][] = ["locked", "out", "watching", "agreed", "waiting"];

function inTheLight({ phase }: TribulationView, seat: number): boolean {
  if (phase.name === "claim") return phase.seat === seat;
  if (phase.name === "show") return phase.credited.includes(seat);
  return phase.name === "ready" && phase.result?.how === "won" && phase.result.seats[0] === seat;
}

/** What has happened to a seat for now, or what it must do. */
function flagOf({ phase, settings, paused }: TribulationView, seat: SeatView): string | undefined {
  if (!wayOf({ settings }).race) return undefined;
  const turns = phase.name === "ready" && phase.turner === seat.seat && !seat.computer && !paused;
  if (turns) return say("scores.turns");
  return FLAGGED.includes(seat.status) ? say(`scores.status.${seat.status}`) : undefined;
}

function notes({ settings }: TribulationView, seat: SeatView): string {
  const handicap = handicapWords(editionOf(settings), seat.handicap).join(", ");
  return [
    seat.computer && say("scores.computer"),
    seat.handicapLifted ? say("scores.lifted") : handicap,
  ]
    .filter(Boolean)
    .join(" · ");
}

function card(view: TribulationView, seat: SeatView): TeamCard {
  const { phase, mayHaveFloor } = view;
  // In "Everyone plays", how a child is getting on with this disk is the child's own business.
  const racing = wayOf(view).race;
  const showing = phase.name === "show";
  const hasFloor = phase.name === "claim" && phase.seat === seat.seat;
  return {
    ...seat,
    status: racing ? seat.status : "in",
    isLit: inTheLight(view, seat.seat),
    flag: flagOf(view, seat),
    speaker: racing && (!seat.presserSpeaks || hasFloor) ? seat.speaker : null,
    note: racing ? notes(view, seat) : "",
    tapDoes: showing ? "credit" : mayHaveFloor.includes(seat.seat) ? "floor" : "points",
  };
}

export function scoreboard(view: TribulationView, tap: Tap) {
  if (view.seats.length === 0) {
    return html`<p class="scores empty vbox centred">
      ${say("scores.none-yet", { count: view.seatCount })}
    </p>`;
  }
  return teamCards(
    view.seats.map((seat) => card(view, seat)),
    tap,
  );
}
