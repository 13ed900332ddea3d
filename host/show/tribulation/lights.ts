import type { Digits, Lamp, Lights } from "../controls.ts";
import { MAX_TEAMS } from "../../protocol/index.ts";
import { range } from "../../rules/lists.ts";
import { leadersLevel } from "../../rules/tribulation/standings.ts";
import { isEveryonePlays, type State } from "../../rules/tribulation/state.ts";
import { DARK } from "../controls.ts";
import type { TribulationGame } from "../games.ts";

function digits(game: TribulationGame): Digits {
  const { phase, play, result } = game.state;
  if (play?.revealed) return { show: "number", value: play.disk, blink: false };
  if (phase.name === "countdown")
    return { show: "countdown", endsAt: game.hostTime(phase.opensAt) };
  if (phase.name !== "ready" || !result) return DARK.digits;
  return { show: "number", value: result.disk, blink: result.how === "tied" };
}

function lit(state: State): { seats: number[]; lamp: Lamp } {
  const { phase, result } = state;
  if (phase.name === "claim") return { seats: [phase.seat], lamp: "on" };
  if (phase.name === "over") return { seats: leadersLevel(state), lamp: "on" };
  const seats = phase.name === "ready" && result ? result.seats : [];
  return { seats, lamp: result?.how === "tied" ? "blink" : "on" };
}

/** The LEDs' view of the game. */
export function lightsOf(game: TribulationGame): Lights {
  if (game.state.paused) return DARK;
  const { seats, lamp } = lit(game.state);
  const isLit = (seat: number) => !isEveryonePlays(game.state) && seats.includes(seat);
  const lamps = range(0, MAX_TEAMS - 1).map((seat) => (isLit(seat) ? lamp : "off"));
  return { digits: digits(game), lamps };
}
