import { refuse } from "../rules/refusal.ts";
import type { Network } from "../ports/clients.ts";
import type { Files } from "../store/files.ts";
import type { Seating } from "../show/seating.ts";
import type { GameRegistry } from "../show/game-registry.ts";
import type { ClientHub } from "../clients/client-hub.ts";
import type { Place, RequestBody, RequestType, RoomPlayer } from "../protocol/index.ts";
import { soon } from "../ports/clock.ts";
import { drawCode } from "./code.ts";
import { LanListener } from "./lan-listener.ts";
import { answerDevices } from "./joining.ts";
import { servePairing } from "./pairing.ts";
import { RoomStore } from "./room-store.ts";
import { tidyName } from "./names.ts";
import type { Player } from "./roster.ts";
import type { RoomGame } from "./room-games.ts";
import { Room } from "./room.ts";
import { Identity } from "./identity.ts";
import { passEmptySeats } from "./personal-seats.ts";
import { rivalsFor, seatChoices, takesDevice } from "./seat-plan.ts";

const DRAW_MS = 200;
/** How often the links and the laptop's networks are looked at, while a device may connect. */
const ROUND_MS = 3000;

type Order = Extract<RequestType, `room.${string}`>;

interface Needs {
  hub: ClientHub;
  registry: GameRegistry;
  seating: Seating;
  files: Files;
  network: Network | null;
  lan: boolean;
}

/** The tables that the players were last at, whether or not they are in another game for now. */
function attended({ roster, games }: Room): string[] {
  const isTable = (place: Place) => {
    const game = games.find(place.game);
    return game?.onTablets === true && !game.finished;
  };
  return [...new Set(roster.players.flatMap(({ seats }) => seats.findLast(isTable)?.game ?? []))];
}

export type TabletRoom = Awaited<ReturnType<typeof serveTablets>>;

export async function serveTablets({ hub, registry, seating, files, network, lan: atOnce }: Needs) {
  const { clock } = registry;
  const room = new Room(hub, registry, seating);
  const store = new RoomStore(files, clock, room);
  await store.load(atOnce);
  const { settings } = store;
  const lan = new LanListener(network);
  const identity = new Identity(room, registry);
  const pairing = servePairing({ hub, clock, store, lan, takeEffect });
  const needsNetwork = () => settings.open || pairing.needsNetwork();
  const wayIn = () => (settings.open ? lan.invitation(settings.code) : null);

  function draw(): void {
    const { open, locked } = settings;
    const listed = (one: Player): RoomPlayer => ({
      player: one.player,
      name: one.name,
      pupil: one.pupil,
      classId: registry.register.find(one.pupil ?? "")?.classId ?? null,
      team: room.teamOf(one),
      place: one.place,
      link: room.clientOf(one)?.deviceClock.quality() ?? null,
    });
    const players = room.roster.players.map(listed);
    const going = room.games.list.filter(({ finished }) => !finished);
    const classes = new Set([room, ...players, ...going].map(({ classId }) => classId));
    const isOpen = (game: RoomGame, seat: number) =>
      takesDevice(game, seat) &&
      (!game.seats[seat]?.own || rivalsFor(game, seat, room.roster.holdersAt).length === 0);
    const trouble = open ? (lan.trouble ?? store.trouble) : null;
    const invitation = wayIn();
    pairing.draw();
    hub.publish(
      "invitation",
      invitation && { ...invitation, locked, present: room.present.length },
    );
    hub.publish("room", {
      open,
      locked,
      addresses: lan.addresses,
      address: lan.address,
      trouble,
      players,
      games: open ? seatChoices(room.games.list) : [],
      openSeats: open ? seatChoices(room.games.list, isOpen) : [],
      pupils: open
        ? [...classes]
            .flatMap((classId) => registry.register.here(classId))
            .map(({ pupil, name }) => ({ pupil, name }))
        : [],
      tables: attended(room),
    });
  }

  /** A change to the room is done once it has taken effect, is saved and is on show. */
  async function takeEffect(): Promise<void> {
    await Promise.all([lan.set(needsNetwork(), settings.address), store.saved()]);
    draw();
  }

  function letIn(): void {
    if (!lan.isPossible) refuse("no-network.tablets");
    settings.open = true;
  }

  const drawSoon = soon(clock, DRAW_MS, draw);
  room.on("presence", drawSoon).on("change", () => {
    void store.saved();
    drawSoon();
  });
  answerDevices(hub, clock, room, identity, store);

  const devices = hub.clients.player;

  const answer = <Type extends Order>(type: Type, work: (body: RequestBody<Type>) => void) =>
    hub.answer<Order>(type, async (body) => {
      work(body as RequestBody<Type>);
      await takeEffect();
    });

  answer("room.open", ({ address = settings.address }) => {
    letIn();
    settings.address = address;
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
    room.empty();
  });
  const numbered = (number: number) => room.roster.numbered(number);
  answer("room.rename", ({ player, name }) => identity.rename(numbered(player), tidyName(name)));
  answer("room.identify", ({ player, pupil }) => identity.identify(numbered(player), pupil));
  answer("room.replace", ({ player, old }) => identity.replace(numbered(player), numbered(old)));
  answer("room.move", ({ player, place }) => identity.move(numbered(player), place));
  answer("room.remove", ({ player }) => {
    if (!room.roster.replaced.has(player)) identity.remove(numbered(player));
  });

  passEmptySeats(registry, (place) => room.roster.holdersAt(place).length > 0);
  registry.register.on("change", draw);

  registry.on("forgotten", (pupils, scrub) => {
    const gone = room.roster.players.filter(({ pupil, name }) =>
      pupil === null ? typeof name === "string" && scrub(name) !== name : pupils.has(pupil),
    );
    for (const player of gone) room.expel(player);
    if (gone.length > 0) void store.saveNow();
    draw();
  });

  const round = () => {
    cancel = clock.after(ROUND_MS, round);
    if (!needsNetwork()) return;
    store.keepFresh();
    void lan.set(true, settings.address).then(draw);
  };
  let cancel = () => {};
  draw();

  return {
    room,
    /** Lets a class's tablets join. */
    async open(classId: string | null) {
      letIn();
      room.welcome(classId);
      await takeEffect();
    },
    /** Called once the port is known. Gives how to join, if tablets may. */
    async listen() {
      cancel = clock.after(ROUND_MS, round);
      await lan.set(needsNetwork(), settings.address);
      draw();
      return { invitation: wayIn(), trouble: settings.open ? lan.trouble : null };
    },
    stop() {
      cancel();
      pairing.stop();
      store.stop();
      return lan.set(false, null);
    },
  };
}
