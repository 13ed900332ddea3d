import type { RequestBody, RequestType, RoomPlayer } from "../protocol.ts";
import { soon } from "../show/soon.ts";
import type { Venue } from "../show/venue.ts";
import { answerClassGames } from "./class-games.ts";
import { drawCode } from "./code.ts";
import { Door } from "./door.ts";
import { answerDevices } from "./joining.ts";
import { Keeping } from "./keeping.ts";
import { tidyName } from "./names.ts";
import type { Player } from "./room-file.ts";
import { roomOf, type Room } from "./room.ts";
import { seatChoices } from "./seat-plan.ts";

const DRAW_MS = 200;
/** How often the links and the laptop's networks are looked at, while tablets may join. */
const ROUND_MS = 3000;
/** The saved room's age says whether a restart is within the same lesson. */
const ROUNDS_PER_SAVE = 100;

type Order = Exclude<Extract<RequestType, `room.${string}`>, `room.start${string}`>;

interface Front {
  venue: Venue;
  room: Room;
  door: Door;
  keeping: Keeping;
}

function draw({ venue: { switchboard }, room, door, keeping }: Front): void {
  const { open, locked, code } = keeping.settings;
  const listed = (one: Player): RoomPlayer => ({
    player: one.player,
    name: one.name,
    team: one.team,
    place: one.place,
    link: room.pageOf(one)?.deviceClock.quality() ?? null,
  });
  const invitation = door.invitation(code);
  switchboard.publish(
    ["teacher", "projector"],
    "invitation",
    invitation && { ...invitation, locked, present: room.present.length },
  );
  switchboard.publish(["teacher"], "room", {
    open,
    locked,
    addresses: door.addresses,
    address: door.address,
    trouble: door.trouble ?? (open ? keeping.trouble : null),
    players: room.roster.players.map(listed),
    games: open ? seatChoices(room.tables()) : [],
  });
}

function expel(room: Room, player: Player): void {
  const page = room.pageOf(player);
  if (page) room.turnAway(page, "code");
  room.remove(player);
}

function answerTeacher(front: Front): void {
  const { venue, room, door, keeping } = front;
  const { settings } = keeping;
  const devices = venue.switchboard.pages.player;
  /** The teacher's request is done once it has taken effect, is saved and is on show. */
  const answer = <Type extends Order>(type: Type, work: (body: RequestBody<Type>) => void) =>
    venue.switchboard.answer<Order>(type, ["teacher"], async (body) => {
      work(body as RequestBody<Type>);
      await Promise.all([door.set(settings.open, settings.address), keeping.saved()]);
      draw(front);
    });

  answer("room.open", ({ address = settings.address }) => {
    Object.assign(settings, { open: true, address });
  });
  answer("room.close", () => {
    settings.open = false;
    for (const page of devices) room.turnAway(page, "closed");
  });
  answer("room.lock", ({ locked }) => {
    settings.locked = locked;
  });
  answer("room.clear", () => {
    Object.assign(settings, { locked: false, code: drawCode() });
    for (const page of devices) room.turnAway(page, settings.open ? "code" : "closed");
    for (const player of room.roster.players) room.remove(player);
  });
  answer("room.rename", ({ player, name }) => {
    room.rename(room.roster.numbered(player), tidyName(name));
  });
  answer("room.move", ({ player, place }) => room.seat(player, place));
  answer("room.remove", (body) => {
    const player = room.roster.numbered(body.player);
    // A name that was worth removing does not stay on the projector. The seat's score does.
    if (player.pupil === null) room.nameSeat(player, "");
    expel(room, player);
  });
}

/** A pupil who is deleted from a class leaves the games' files, and so must leave the room's. */
function followDeletions({ venue: { hall, clock }, room }: Front): void {
  const sweep = () => {
    const playing = new Set(hall.running.flatMap(({ billing }) => billing.pupils.flat()));
    for (const player of room.roster.players) {
      if (player.pupil !== null && !playing.has(player.pupil)) expel(room, player);
    }
  };
  hall.on("shelf", soon(clock, 0, sweep));
}

function keepWatch(front: Front): void {
  const { venue, door, keeping } = front;
  let rounds = 0;
  const round = () => {
    cancel = venue.clock.after(ROUND_MS, round);
    if (!keeping.settings.open) return;
    if (++rounds % ROUNDS_PER_SAVE === 0 || keeping.trouble) void keeping.saved();
    void door.set(true, keeping.settings.address).then(() => draw(front));
  };
  let cancel = venue.clock.after(ROUND_MS, round);
  venue.atClose(() => {
    cancel();
    return door.set(false, null);
  });
}

export async function openRoomDesk(venue: Venue): Promise<string[]> {
  const room = roomOf(venue);
  const keeping = new Keeping(venue, room.roster);
  const door = new Door(venue.site);
  const front = { venue, room, door, keeping };
  const drawSoon = soon(venue.clock, DRAW_MS, () => draw(front));
  room.on("presence", drawSoon).on("change", () => {
    void keeping.saved();
    drawSoon();
  });
  answerDevices(venue, room, keeping);
  answerTeacher(front);
  answerClassGames(venue, room);
  followDeletions(front);
  keepWatch(front);

  const { open, address, code } = keeping.settings;
  await door.set(open, address);
  draw(front);
  const invitation = door.invitation(code);
  if (!invitation) return [];
  return [`Tablets:   ${invitation.url} (code ${code})`, ...(door.trouble ? [door.trouble] : [])];
}
