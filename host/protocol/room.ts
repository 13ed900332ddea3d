import { z } from "zod";
import { MAX_TEAMS } from "./constants.ts";
import { gameId, seatNumber } from "./fields.ts";
import { planSchema } from "./tribulation.ts";

export const ROOM_CODE_LENGTH = 6;
/** In characters as a reader counts them. A number is added to tell duplicates apart. */
export const MAX_PLAYER_NAME = 20;

const place = z.object({ game: gameId, seat: seatNumber });
const typedName = z.string().max(200);
const onePlayer = z.object({ player: z.int() });
/** A game for whoever is in the room: the seats are made from the players. */
const roomPlan = planSchema.pick({ title: true, settings: true, grid: true, seed: true });

export const roomRequests = {
  /** `token` is a secret that the device makes up and keeps. A known one needs no code. */
  "player.knock": z.object({
    token: z.string().regex(/^[\w-]{16,64}$/),
    code: z.string().max(40).optional(),
  }),
  /** Joins, or takes a seat after joining. Any one field is enough. */
  "player.join": z.object({
    name: typedName.optional(),
    team: z
      .int()
      .min(0)
      .max(MAX_TEAMS - 1)
      .optional(),
    place: place.optional(),
    pupil: z.string().max(64).optional(),
  }),
  "player.leave": z.object({}),

  /** Lets tablets join. A null address leaves the choice to the host. */
  "room.open": z.object({ address: z.string().max(45).nullable().optional() }),
  "room.close": z.object({}),
  "room.lock": z.object({ locked: z.boolean() }),
  /** Erases every player, and draws a new code. */
  "room.clear": z.object({}),
  "room.rename": onePlayer.extend({ name: typedName }),
  "room.move": onePlayer.extend({ place: place.nullable() }),
  "room.remove": onePlayer,
  "room.startEveryone": roomPlan,
  "room.startTables": roomPlan.extend({ size: z.int().min(1).max(MAX_TEAMS) }),
};

export interface RoomResults {
  "room.startEveryone": { game: string };
  "room.startTables": { games: string[] };
}

export type Place = z.infer<typeof place>;
export type RoomPlan = z.output<typeof roomPlan>;

export interface LinkQuality {
  grade: "measuring" | "good" | "fair" | "poor";
  roundTripMs: number;
  jitterMs: number;
}

export interface NetworkAddress {
  address: string;
  /** The system's name for the adapter. */
  adapter: string;
  kind: "hotspot" | "wifi" | "cable" | "unknown" | "virtual" | "vpn" | "unplugged" | "laptop";
}

/** How to join, for the projector. */
export interface Invitation {
  /** What a child types, such as `192.168.1.20:7749`. */
  address: string;
  code: string;
  /** What the QR code holds. */
  url: string;
  /** Rows of `0` and `1`, without the quiet border. */
  qr: string[];
  locked: boolean;
  present: number;
}

/** The seats of one game that can be taken. */
export interface SeatChoice {
  game: string;
  title: string;
  seats: { seat: number; name: string }[];
}

/** What a device without a seat may choose from. */
export interface Offers {
  /** Teams by colour, for a game that has not started yet. */
  teams: boolean;
  games: SeatChoice[];
  pupils: { pupil: string; name: string }[];
}

/** A device's own standing. It changes only with that device, however many others join. */
export interface PlayerView {
  /** Null until it has joined. */
  name: string | null;
  team: number | null;
  place: (Place & { kind: "tribulation" | "battle-dice" }) | null;
  /** Null while it sits in a game that is still going. */
  offers: Offers | null;
}

export interface RoomPlayer {
  player: number;
  name: string;
  team: number | null;
  place: Place | null;
  /** Null while the device is away. */
  link: LinkQuality | null;
}

export interface RoomView {
  open: boolean;
  locked: boolean;
  /** Best first. */
  addresses: NetworkAddress[];
  address: string | null;
  /** Why tablets cannot connect or seats cannot be saved, and what to do. */
  trouble: string | null;
  players: RoomPlayer[];
  /** Where the teacher can move a player to. */
  games: SeatChoice[];
}

export interface RoomParts {
  /** Null while tablets are off. */
  invitation: Invitation | null;
  room: RoomView;
  /** Or why the device is outside: it must give the code, tablets are off, or another tab plays. */
  player: PlayerView | "code" | "closed" | "replaced";
}
