import { refuse } from "../rules/refusal.ts";
import type { Network } from "../ports/clients.ts";
import { say } from "../words/english.ts";
import type { Files } from "../store/files.ts";
import type { Seating } from "../show/seating.ts";
import type { GameRegistry } from "../show/game-registry.ts";
import type { ClientHub } from "../clients/client-hub.ts";
import type { RequestBody, RequestType, RoomPlayer } from "../protocol/index.ts";
import { soon } from "../ports/clock.ts";
import { answerRoomGames } from "./room-games.ts";
import { drawCode } from "./code.ts";
import { LanListener } from "./lan-listener.ts";
import { answerDevices } from "./joining.ts";
import { RoomStore } from "./room-store.ts";
import { tidyName } from "./names.ts";
import type { Player } from "./roster.ts";
import { Room } from "./room.ts";
import { seatChoices } from "./seat-plan.ts";

const DRAW_MS = 200;
/** How often the links and the laptop's networks are looked at, while tablets may join. */
const ROUND_MS = 3000;
/** The saved room's age says whether a restart is within the same lesson. */
const ROUNDS_PER_SAVE = 100;

type Order = Exclude<Extract<RequestType, `room.${string}`>, `room.start${string}`>;

interface Needs {
  hub: ClientHub;
  registry: GameRegistry;
  seating: Seating;
  files: Files;
  network: Network | null;
  lan: boolean;
}

interface Tablets {
  hub: ClientHub;
  room: Room;
  lan: LanListener;
  store: RoomStore;
}

function draw({ hub, room, lan, store }: Tablets): void {
  const { open, locked, code } = store.settings;
  const listed = (one: Player): RoomPlayer => ({
    player: one.player,
    name: one.name,
    team: one.team,
    place: one.place,
    link: room.clientOf(one)?.deviceClock.quality() ?? null,
  });
  const invitation = lan.invitation(code);
  hub.publish("invitation", invitation && { ...invitation, locked, present: room.present.length });
  hub.publish("room", {
    open,
    locked,
    addresses: lan.addresses,
    address: lan.address,
    trouble: lan.trouble ?? (open && store.trouble ? say(store.trouble) : null),
    players: room.roster.players.map(listed),
    games: open ? seatChoices(room.tables()) : [],
  });
}

function expel(room: Room, player: Player): void {
  const client = room.clientOf(player);
  if (client) room.turnAway(client, "code");
  room.remove(player);
}

function answerTeacher(tablets: Tablets): void {
  const { hub, room, lan, store } = tablets;
  const { settings } = store;
  const devices = hub.clients.player;
  /** The teacher's request is done once it has taken effect, is saved and is on show. */
  const answer = <Type extends Order>(type: Type, work: (body: RequestBody<Type>) => void) =>
    hub.answer<Order>(type, async (body) => {
      work(body as RequestBody<Type>);
      await Promise.all([lan.set(settings.open, settings.address), store.saved()]);
      draw(tablets);
    });

  answer("room.open", ({ address = settings.address }) => {
    if (!lan.isPossible) refuse("no-network.tablets");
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

export async function serveTablets({ hub, registry, seating, files, network, lan: atOnce }: Needs) {
  const { clock } = registry;
  const room = new Room(hub, registry, seating);
  const store = new RoomStore(files, clock, room.roster);
  await store.load(atOnce);
  const { settings } = store;
  const lan = new LanListener(network);
  const tablets = { hub, room, lan, store };
  const drawSoon = soon(clock, DRAW_MS, () => draw(tablets));
  room.on("presence", drawSoon).on("change", () => {
    void store.saved();
    drawSoon();
  });
  answerDevices(hub, clock, room, store);
  answerTeacher(tablets);
  answerRoomGames(hub, registry, room);

  registry.on("forgotten", (pupils, scrub) => {
    const gone = room.roster.players.filter(({ pupil, name }) =>
      pupil === null ? scrub(name) !== name : pupils.has(pupil),
    );
    for (const player of gone) expel(room, player);
    if (gone.length > 0) void store.saveNow();
    draw(tablets);
  });

  let rounds = 0;
  const round = () => {
    cancel = clock.after(ROUND_MS, round);
    if (!settings.open) return;
    if (++rounds % ROUNDS_PER_SAVE === 0) void store.saved();
    void lan.set(true, settings.address).then(() => draw(tablets));
  };
  let cancel = () => {};
  draw(tablets);

  return {
    /** Called once the port is known. Gives how to join, if tablets may. */
    async listen() {
      cancel = clock.after(ROUND_MS, round);
      await lan.set(settings.open, settings.address);
      draw(tablets);
      return { invitation: lan.invitation(settings.code), trouble: lan.trouble };
    },
    stop() {
      cancel();
      store.stop();
      return lan.set(false, null);
    },
  };
}
