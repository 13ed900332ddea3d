import type { GameShowView } from "../../../host/protocol/index.ts";
import type { LinkEvent } from "../../client/connection.ts";
import { seatTune, TUNES, type Tune } from "../../ui/sounds.ts";

/** By place. */
const PLACE_TUNES = [TUNES.fanfare, TUNES.second, TUNES.third];

function cueFor(before: GameShowView | null, after: GameShowView): Tune | null {
  const { step, round, meet, results, teams } = after;
  const isNewStep = before?.step !== step || before.round !== round;
  if (meet) {
    if (meet.pressed !== null && meet.pressed !== before?.meet?.pressed)
      return seatTune(meet.pressed);
    if (meet.team === null) return isNewStep ? TUNES.title : null;
    return meet.team === before?.meet?.team ? null : TUNES.reveal;
  }
  if (results) {
    if (!before?.results) return TUNES.drumroll;
    const [place] = before.results.toCome;
    return place && !results.toCome.includes(place) ? (PLACE_TUNES[place - 1] ?? null) : null;
  }
  if (!isNewStep || step === "play") return null;
  if (step === "title") return TUNES.title;
  return teams.some(({ overtook }) => overtook.length > 0) ? TUNES.overtake : TUNES.standings;
}

/** Makes a listener that picks the sound for each step of a show. A page that has just opened makes none. */
export function showCues(): (event: LinkEvent) => Tune | null {
  let shown: GameShowView | null | undefined;
  return (event) => {
    if (event.type === "link") shown = undefined;
    if (event.type !== "part" || event.name !== "gameShow") return null;
    const before = shown;
    shown = event.value;
    return before === undefined || !shown ? null : cueFor(before, shown);
  };
}
