// Seats that are made for the child at a device: in "Everyone plays", at tables and in pairs.
import { soon } from "../ports/clock.ts";
import type { Place } from "../protocol/index.ts";
import type { Billing } from "../rules/record.ts";
import { refuse, unlessRefused } from "../rules/refusal.ts";
import { withSeat, withSpeakers } from "../rules/rota.ts";
import { NO_HANDICAP } from "../rules/tribulation/handicap.ts";
import { WAYS } from "../rules/tribulation/ways.ts";
import type { GameRegistry } from "../show/game-registry.ts";
import type { Game, TribulationGame } from "../show/games.ts";
import type { Child } from "../show/register.ts";

export const NOBODY: Child = { name: "", pupil: null };

/** Says whose a seat is, and whose it has been all along. */
export function labelSeat(registry: GameRegistry, game: Game, seat: number, who: Child): void {
  const person = who.pupil === null ? undefined : registry.register.find(who.pupil);
  const old = game.billing;
  const billing: Billing = {
    ...old,
    classId: old.classId ?? person?.classId ?? null,
    pupils: withSeat(old.pupils, seat, person ? [person.pupil] : [], []),
    rotas: old.rotas && withSeat(old.rotas, seat, null, null),
  };
  const ids = new Set(billing.pupils.flat());
  const pupils = Object.entries(game.names.pupils).filter(([pupil]) => ids.has(pupil));
  if (person) pupils.push([person.pupil, person.name]);
  const seats = withSeat(game.names.seats, seat, who.name, "");
  registry.rename(game, { title: game.names.title, seats, pupils: Object.fromEntries(pupils) });
  if (old.pupils[seat]?.[0] !== person?.pupil) game.rebill(billing);
}

/** Seats a latecomer, and returns the seat. */
export function addSeat(registry: GameRegistry, game: TribulationGame, who: Child): number {
  const seat = game.state.seats.length;
  if (seat >= WAYS[game.state.setup.settings.mode].seats.most) refuse("game-full.seats");
  labelSeat(registry, game, seat, who);
  game.act({ type: "add-seat", rules: { handicap: NO_HANDICAP, claimSeconds: null, rival: null } });
  return seat;
}

/** One child has played in two seats of a game: `to` gets the points, and `from` is left empty. */
export function mergeSeats(registry: GameRegistry, game: Game, from: number, to: number): void {
  if (game.kind === "tribulation") game.act({ type: "hand-over", from, to });
  labelSeat(registry, game, from, NOBODY);
  const pupil = game.billing.pupils[to]?.[0];
  const answers = game.outcome.answers.filter(({ seat }) => seat === from);
  if (!pupil || answers.length === 0) return;
  const spoken = answers.map(() => pupil);
  game.rebill(withSpeakers(game.billing, from, { spoken, turn: 0, next: [] }));
}

/** A seat that no device holds can neither answer nor agree, so the others do not wait for it. */
export function passEmptySeats(registry: GameRegistry, isHeld: (place: Place) => boolean) {
  function look(game: TribulationGame): void {
    const { seats, play, phase, paused } = game.state;
    if (!play || paused || (phase.name !== "race" && phase.name !== "vote")) return;
    const { seatEach } = game.layout;
    const found = new Set(play.finders);
    const isDone = (seat: number) => (seatEach ? found.has(seat) : seats[seat]?.agreed === true);
    const held = (seat: number) => isHeld({ game: game.id, seat });
    const waiting = [...seats.keys()].filter((seat) => !isDone(seat));
    if (waiting.some(held) || ![...seats.keys()].some(held)) return;
    if (!seatEach)
      for (const seat of waiting) game.act({ type: "noLine", seat, window: game.state.window });
    else if (play.unplaced.length === 0) game.act({ type: "pass" });
  }
  const stirred = new Set<TribulationGame>();
  const lookSoon = soon(registry.clock, 0, () => {
    const games = [...stirred];
    stirred.clear();
    for (const game of games) unlessRefused(() => look(game));
  });
  registry.on("change", (game) => {
    if (game.kind !== "tribulation" || !(game.billing.dealt || game.layout.seatEach)) return;
    stirred.add(game);
    lookSoon();
  });
}
