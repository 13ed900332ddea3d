import type { RequestBody, RequestType, RoomPlayer } from "../protocol/index.ts";
import { soon } from "../ports/clock.ts";
import type { Venue } from "../show/venue.ts";
import { answerClassGames } from "./room-games.ts";
import { drawCode } from "./code.ts";
import { LanListener } from "./lan-listener.ts";
import { answerDevices } from "./joining.ts";
import { RoomStore } from "./room-store.ts";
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
  lan: LanListener;
  store: RoomStore;
}

function draw({ venue: { hub }, room, lan, store }: Front): void {
  const { open, locked, code } = store.settings;
  const listed = (one: Player): RoomPlayer => ({
    player: one.player,
    name: one.name,
    team: one.team,
    place: one.place,
    link: room.clientOf(one)?.deviceClock.quality() ?? null,
  });
  const invitation = lan.invitation(code);
  hub.publish(
    ["teacher", "projector"],
    "invitation",
    invitation && { ...invitation, locked, present: room.present.length },
  );
  hub.publish(["teacher"], "room", {
    open,
    locked,
    addresses: lan.addresses,
    address: lan.address,
    trouble: lan.trouble ?? (open ? store.trouble : null),
    players: room.roster.players.map(listed),
    games: open ? seatChoices(room.tables()) : [],
  });
}

function expel(room: Room, player: Player): void {
  const client = room.clientOf(player);
  if (client) room.turnAway(client, "code");
  room.remove(player);
}

function answerTeacher(front: Front): void {
  const { venue, room, lan, store } = front;
  const { settings } = store;
  const devices = venue.hub.clients.player;
  /** The teacher's request is done once it has taken effect, is saved and is on show. */
  const answer = <Type extends Order>(type: Type, work: (body: RequestBody<Type>) => void) =>
    venue.hub.answer<Order>(type, ["teacher"], async (body) => {
      work(body as RequestBody<Type>);
      await Promise.all([lan.set(settings.open, settings.address), store.saved()]);
      draw(front);
    });

  answer("room.open", ({ address = settings.address }) => {
    Object.assign(settings, { open: true, address });
  });
  answer("room.close", () => {
    settings.open = false;
    for (const client of devices) room.turnAway(client, "closed");
  });
  answer("room.lock", ({ locked }) => {
    settings.locked = locked;
  });
  answer("room.clear", () => {
    Object.assign(settings, { locked: false, code: drawCode() });
    for (const client of devices) room.turnAway(client, settings.open ? "code" : "closed");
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
function followDeletions({ venue: { registry, clock }, room }: Front): void {
  const sweep = () => {
    const playing = new Set(registry.running.flatMap(({ billing }) => billing.pupils.flat()));
    for (const player of room.roster.players) {
      if (player.pupil !== null && !playing.has(player.pupil)) expel(room, player);
    }
  };
  registry.on("shelf", soon(clock, 0, sweep));
}

function keepWatch(front: Front): void {
  const { venue, lan, store } = front;
  let rounds = 0;
  const round = () => {
    cancel = venue.clock.after(ROUND_MS, round);
    if (!store.settings.open) return;
    if (++rounds % ROUNDS_PER_SAVE === 0 || store.trouble) void store.saved();
    void lan.set(true, store.settings.address).then(() => draw(front));
  };
  let cancel = venue.clock.after(ROUND_MS, round);
  venue.atClose(() => {
    cancel();
    return lan.set(false, null);
  });
}

export async function openRoomDesk(venue: Venue): Promise<string[]> {
  const room = roomOf(venue);
  const store = new RoomStore(venue, room.roster);
  const lan = new LanListener(venue.site);
  const front = { venue, room, lan, store };
  const drawSoon = soon(venue.clock, DRAW_MS, () => draw(front));
  room.on("presence", drawSoon).on("change", () => {
    void store.saved();
    drawSoon();
  });
  answerDevices(venue, room, store);
  answerTeacher(front);
  answerClassGames(venue, room);
  followDeletions(front);
  keepWatch(front);

  const { open, address, code } = store.settings;
  await lan.set(open, address);
  draw(front);
  const invitation = lan.invitation(code);
  if (!invitation) return [];
  return [`Tablets:   ${invitation.url} (code ${code})`, ...(lan.trouble ? [lan.trouble] : [])];
}
