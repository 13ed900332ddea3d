import type { ClientHub } from "../../clients/client-hub.ts";
import { listOf, phrase, type Phrase } from "../../rules/phrase.ts";
import { wayOf } from "../../rules/tribulation/ways.ts";
import type { Controls, Loss } from "../controls.ts";
import type { GameRegistry } from "../game-registry.ts";
import type { TribulationGame } from "../games.ts";

interface Needs {
  hub: ClientHub;
  registry: GameRegistry;
  controls: Controls;
}

/** Null if none of the game's teams was on the boards that are lost. */
function noticeOf(game: TribulationGame, losses: Loss[]): Phrase | null {
  const causes = new Map(losses.map((loss) => [JSON.stringify(loss.phrase), loss.phrase]));
  const why = listOf("space", [...causes.values()]);
  if (losses.some(({ some }) => !some)) return phrase("games.buzzers-lost", { why });
  const teams = [...game.state.seats.keys()]
    .filter((seat) => losses.some(({ some }) => some?.seats.includes(game.teamAt(seat))))
    .map((seat) => game.seatName(seat));
  if (teams.length === 0) return null;
  return phrase("games.some-buzzers-lost", { teams, count: teams.length, why });
}

/**
 * A race cannot be fair while one team's buzzer may be dead. The only board is soon missed if it
 * goes between races, but one of several is not, so then the next race is paused.
 */
export function pauseOnLoss({ registry, controls, hub }: Needs): void {
  let stopped: string | null = null;
  let losses: Loss[] = [];

  function pause(): void {
    const game = registry.featured;
    losses = losses.filter(({ some }) => !some?.isBack());
    if (game?.kind !== "tribulation" || !wayOf(game.state.setup).race) return;
    const { paused, play, phase } = game.state;
    if (paused ? game.id !== stopped : !play || phase.name === "claim") return;
    const notice = noticeOf(game, losses);
    if (notice === null) return;
    if (!paused) game.act({ type: "pause" });
    stopped = game.id;
    hub.publish("notice", notice);
  }

  controls.on("lost", (loss) => {
    // The latest news of a team replaces what was said before.
    const isOutdated = ({ some }: Loss) =>
      some?.seats.every((seat) => loss.some?.seats.includes(seat));
    losses = [...losses.filter((each) => !isOutdated(each)), loss];
    pause();
    losses = losses.filter((each) => each.some);
  });
  registry.on("change", (game) => {
    if (game.id === stopped && !game.state.paused) {
      [stopped, losses] = [null, []];
      hub.publish("notice", null);
    } else if (losses.length > 0 && stopped === null) registry.clock.after(0, pause);
  });
}
