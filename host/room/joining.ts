import { TEAM_NAMES, type Offers, type RequestBody } from "../protocol.ts";
import { refuse } from "../rules/refusal.ts";
import type { Venue } from "../show/venue.ts";
import { isLaptop } from "../web/access.ts";
import { LIMITS } from "../web/limits.ts";
import type { Page } from "../web/page.ts";
import { Doorkeeper } from "./code.ts";
import type { Keeping } from "./keeping.ts";
import { fittedName, tidyName } from "./names.ts";
import type { Player } from "./room-file.ts";
import type { Room } from "./room.ts";
import { passOf } from "./roster.ts";

type Choice = RequestBody<"player.join">;

const lockedOut = () => refuse("room-locked", "The room is locked. Ask your teacher to open it.");

/** The name that goes with a choice, once the choice is known to be on offer. */
function nameFor({ name, team, place, pupil }: Choice, offers: Offers): () => string {
  const gone = () =>
    refuse("taken", "That has just been taken. Choose again, or ask your teacher.");
  const listed = pupil === undefined ? null : offers.pupils.find((one) => one.pupil === pupil);
  const seats = offers.games.find(({ game }) => game === place?.game)?.seats;
  const seat = place === undefined ? null : seats?.find(({ seat }) => seat === place.seat);
  if (listed === undefined || seat === undefined || (team !== undefined && !offers.teams)) gone();
  return () => {
    if (listed) return fittedName(listed.name);
    if (name === undefined && seat) return fittedName(seat.name);
    return tidyName(name ?? TEAM_NAMES[team ?? -1] ?? "");
  };
}

/** What a player's device may ask of the room. */
export function answerDevices({ switchboard, clock }: Venue, room: Room, keeping: Keeping): void {
  const { roster } = room;
  const { settings } = keeping;
  const doorkeeper = new Doorkeeper(clock);
  const joinedFrom = new WeakMap<Player, string>();

  function enrol(page: Page, name: string): Player {
    if (settings.locked) lockedOut();
    const { address } = page;
    const fromHere = () => roster.players.filter((one) => joinedFrom.get(one) === address).length;
    if (!isLaptop(address) && fromHere() >= LIMITS.playersPerAddress) {
      refuse("too-many-players", "Too many players have joined from here. Tell your teacher.");
    }
    const player = roster.add(room.passOf(page), name);
    joinedFrom.set(player, address);
    return player;
  }

  switchboard.answer("player.knock", ["player"], ({ token, code }, page) => {
    const pass = passOf(token);
    try {
      if (!settings.open) refuse("room-closed", "Tablets are off. Wait for your teacher.");
      if (!roster.withPass(pass)) {
        if (code === undefined) refuse("need-code", "Type the code on the big screen.");
        if (settings.locked) lockedOut();
        doorkeeper.check(page.address, code, settings.code);
      }
    } catch (error) {
      room.turnAway(page, settings.open ? "code" : "closed");
      throw error;
    }
    room.admit(page, pass);
  });

  switchboard.answer("player.join", ["player"], (choice, page) => {
    const known = roster.withPass(room.passOf(page));
    const offers =
      room.offersTo(known) ?? refuse("seated", "You have a seat. Ask your teacher to move you.");
    const name = nameFor(choice, offers);
    const player = known ?? enrol(page, name());
    if (choice.pupil !== undefined) {
      roster.recognise(player, choice.pupil, name());
      player.placedAfter = "";
    }
    player.team = choice.team ?? player.team;
    if (choice.place && choice.pupil === undefined) room.seat(player.player, choice.place);
    else room.settle(player);
    room.changed(player);
    return keeping.saved();
  });

  switchboard.answer("player.leave", ["player"], (_, page) => {
    const player = roster.withPass(room.passOf(page));
    // Otherwise leaving would be a way out of a lock-out, or into a rival's seat.
    if (player && room.isPlaying(player)) refuse("seated", "Ask your teacher to move you.");
    if (settings.locked) lockedOut();
    if (player) room.remove(player);
    return keeping.saved();
  });
}
