import type { Clock } from "../ports/clock.ts";
import type { ClientHub } from "../clients/client-hub.ts";
import { type Offers, type RequestBody } from "../protocol/index.ts";
import type { Name } from "../rules/phrase.ts";
import { refuse } from "../rules/refusal.ts";
import { LIMITS, type Client } from "../clients/client.ts";
import { CodeChecker } from "./code.ts";
import type { RoomStore } from "./room-store.ts";
import { fittedName, tidyName } from "./names.ts";
import type { Identity } from "./identity.ts";
import type { Room } from "./room.ts";
import { passOf, type Player } from "./roster.ts";

type Choice = RequestBody<"player.join">;

const lockedOut = () => refuse("room-locked.join");

/** The name that goes with a choice, once the choice is known to be on offer. */
function nameFor({ name, team, place, pupil }: Choice, offers: Offers): () => Name {
  const gone = () => refuse("taken.choice");
  const listed = pupil === undefined ? null : offers.pupils.find((one) => one.pupil === pupil);
  const seats = offers.games.find(({ game }) => game === place?.game)?.seats;
  const seat = place === undefined ? null : seats?.find(({ seat }) => seat === place.seat);
  const chosen = team === undefined ? null : offers.teams.find((one) => one.team === team);
  if (listed === undefined || seat === undefined || chosen === undefined) gone();
  return () => {
    if (listed) return fittedName(listed.name);
    const borrowed = name === undefined && (seat ?? chosen);
    return borrowed ? fittedName(borrowed.name) : tidyName(name ?? "");
  };
}

/** What a player's device may ask of the room. */
export function answerDevices(
  hub: ClientHub,
  clock: Clock,
  room: Room,
  identity: Identity,
  store: RoomStore,
): void {
  const { roster } = room;
  const { settings } = store;
  const codes = new CodeChecker(clock);
  const joinedFrom = new WeakMap<Player, string>();

  function enrol(client: Client, name: Name): Player {
    if (settings.locked) lockedOut();
    const { address, isLocal } = client.connection;
    const fromHere = () => roster.players.filter((one) => joinedFrom.get(one) === address).length;
    if (!isLocal && fromHere() >= LIMITS.playersPerAddress) {
      refuse("too-many-players.address");
    }
    const leftOver = roster.withPass(room.passOf(client));
    if (leftOver) roster.remove(leftOver);
    const player = roster.add(room.passOf(client), name);
    joinedFrom.set(player, address);
    return player;
  }

  hub.answer("player.knock", ({ token, code }, client) => {
    const pass = passOf(token);
    try {
      if (!settings.open) refuse("room-closed.join");
      if (!roster.withPass(pass)) {
        if (code === undefined) refuse("need-code.knock");
        if (settings.locked) lockedOut();
        codes.check(client.connection.address, code, settings.code);
      }
    } catch (error) {
      room.turnAway(client, settings.open ? "code" : "closed");
      throw error;
    }
    room.admit(client, pass);
  });

  hub.answer("player.join", (choice, client) => {
    const known = room.playerAt(room.passOf(client));
    const offers = room.offersTo(known) ?? refuse("seated.join");
    const name = nameFor(choice, offers);
    const player = known ?? enrol(client, name());
    const listed = offers.pupils.find(({ pupil }) => pupil === choice.pupil);
    if (listed) {
      identity.recognise(player, listed);
      player.placedAfter = 0;
    }
    player.team = choice.team ?? player.team;
    if (choice.place && !listed) room.seat(player, choice.place);
    else room.settle(player);
    room.changed(player);
    return store.saved();
  });

  hub.answer("player.leave", (_, client) => {
    const player = roster.withPass(room.passOf(client));
    if (player && !room.mayLeave(player)) refuse("seated.leave");
    if (settings.locked) lockedOut();
    if (player) identity.leave(player);
    return store.saved();
  });
}
