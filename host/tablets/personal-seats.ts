// Seats that are made for the child at a device: in "Everyone plays", at tables and in pairs.
import { soon } from "../ports/clock.ts";
import type { Place } from "../protocol/index.ts";
import type { Name } from "../rules/phrase.ts";
import { EMPTY_SIDE, pupilsIn, withSpeakers, type Side } from "../rules/record.ts";
import { newId } from "../store/json-collection.ts";
import { refuse, unlessRefused } from "../rules/refusal.ts";
import { NO_HANDICAP } from "../rules/tribulation/grid.ts";
import { WAYS } from "../rules/tribulation/settings.ts";
import type { GameRegistry } from "../show/game-registry.ts";
import type { Game, TribulationGame } from "../show/games.ts";
import { hasBegun } from "../rules/quick-facts/state.ts";
import { isSame } from "../rules/lists.ts";

/** Whoever a seat is made for. */
export type Child = { pupil: string } | { guest: Name };

/** Says whose a seat is, and whose it has been all along. Null leaves it empty. */
export function labelSeat(
  registry: GameRegistry,
  game: Game,
  seat: number,
  who: Child | null,
): void {
  const lesson = registry.lesson(game.lessonId);
  const old = game.sides[seat] ?? EMPTY_SIDE;
  const { [old.player ?? ""]: _replaced, ...guests } = lesson.lineUp.guests;
  let side: Side = EMPTY_SIDE;
  if (who && "pupil" in who)
    side = old.player === who.pupil ? old : { player: who.pupil, pupils: [who.pupil] };
  else if (who) {
    const player = (old.pupils.length === 0 && old.player) || newId();
    guests[player] = who.guest;
    side = { player, pupils: [] };
  }
  if (!isSame(guests, lesson.lineUp.guests))
    registry.keepLesson({ ...lesson, lineUp: { ...lesson.lineUp, guests } });
  if (!isSame(side, game.sides[seat])) game.changeSides(game.sides.toSpliced(seat, 1, side));
}

/** Seats a latecomer, and returns the seat. */
export function addSeat(registry: GameRegistry, game: TribulationGame, who: Child): number {
  const seat = game.state.seats.length;
  if (seat >= WAYS[game.state.setup.settings.mode].seats.most) refuse("game-full.seats");
  labelSeat(registry, game, seat, who);
  game.act({ type: "add-seat", rules: { handicap: NO_HANDICAP, claimSeconds: null, rival: null } });
  return seat;
}

/** Whether quick facts have been begun in that seat, on a device. */
export const hasRun = (game: Game, seat: number): boolean =>
  game.kind === "quick-facts" && hasBegun(game.state, seat);

/**
 * One child has two seats of a game: `to` gets the points, and `from` is left empty. A run of quick
 * facts cannot move, so there the unused seat goes to a pupil who has none. Returns the child's seat.
 */
export function mergeSeats(registry: GameRegistry, game: Game, from: number, to: number): number {
  if (hasRun(game, from) && !hasRun(game, to)) {
    const sides = game.sides.with(from, game.sides[to] ?? EMPTY_SIDE);
    const seated = pupilsIn({ sides });
    const here = registry.register.here(game.classId).map(({ pupil }) => pupil);
    const pupil = [...pupilsIn(game), ...here].find((one) => !seated.includes(one));
    game.changeSides(sides.with(to, pupil ? { player: pupil, pupils: [pupil] } : EMPTY_SIDE));
    return from;
  }
  if (game.kind === "tribulation") game.act({ type: "hand-over", from, to });
  labelSeat(registry, game, from, null);
  const pupil = game.sides[to]?.pupils[0];
  const answers = game.outcome.answers.filter(({ seat }) => seat === from);
  if (!pupil || answers.length === 0) return to;
  const spoken = answers.map(() => pupil);
  game.changeSides(game.sides.with(from, withSpeakers(EMPTY_SIDE, { spoken, turn: 0, next: [] })));
  return to;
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
    if (game.kind !== "tribulation" || !(game.dealt || game.layout.seatEach)) return;
    stirred.add(game);
    lookSoon();
  });
}
