import type { Digits, Lamp, Lights } from "../controls.ts";
import { MAX_TEAMS } from "../../protocol/index.ts";
import { range } from "../../rules/lists.ts";
import { ownLines } from "../../rules/tribulation/recap.ts";
import { leadersLevel } from "../../rules/tribulation/standings.ts";
import { isWholeClass } from "../../rules/tribulation/state.ts";
import { linesOnShow } from "../../rules/tribulation/whole-class.ts";
import { wayOf } from "../../rules/tribulation/ways.ts";
import { DARK } from "../controls.ts";
import type { TribulationGame } from "../games.ts";
import { isUndecided } from "./actions.ts";

function digits(game: TribulationGame): Digits {
  const { phase, play, result } = game.state;
  const isCounting = phase.name === "chart" || (phase.name === "over" && isWholeClass(game.state));
  if (isCounting) return { show: "number", value: ownLines(game.state).length, blink: false };
  // It blinks for "Show me!" until there is a line to look at.
  const blink = phase.name === "show" && linesOnShow(game.state).length === 0;
  if (play?.revealed) return { show: "number", value: play.disk, blink };
  if (phase.name === "countdown") {
    const signs = game.state.setup.settings.edition === "negatives" && { amongNegatives: true };
    return { show: "countdown", endsAt: game.hostTime(phase.opensAt), ...signs };
  }
  if (phase.name !== "ready" || !result) return DARK.digits;
  return { show: "number", value: result.disk, blink: result.how === "tied" };
}

function lit(game: TribulationGame): { seats: number[]; lamp: Lamp } {
  const { state } = game;
  const { phase, result } = state;
  if (phase.name === "claim") return { seats: [phase.seat], lamp: "on" };
  if (phase.name === "show") return { seats: phase.credited, lamp: "on" };
  if (phase.name === "over" && !wayOf(state.setup).chart) {
    return { seats: leadersLevel(state), lamp: isUndecided(game) ? "blink" : "on" };
  }
  const seats = phase.name === "ready" && result ? result.seats : [];
  return { seats, lamp: result?.how === "tied" ? "blink" : "on" };
}

/** The LEDs' view of the game. */
export function lightsOf(game: TribulationGame): Lights {
  if (game.state.paused) return DARK;
  const { seats, lamp } = lit(game);
  const isLit = (seat: number) => !wayOf(game.state.setup).seatEach && seats.includes(seat);
  const lamps = range(0, MAX_TEAMS - 1).map((seat) => (isLit(seat) ? lamp : "off"));
  return { digits: digits(game), lamps };
}
