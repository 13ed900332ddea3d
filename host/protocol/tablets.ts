import { z } from "zod";
import { MAX_TEAMS } from "./constants.ts";
import { gameId, seatNumber } from "./fields.ts";
import { planSchema } from "./tribulation.ts";
import { FRONT, PLAYER, shape, TEACHER, type PartList, type Requests } from "./declare.ts";

const place = z.object({ game: gameId, seat: seatNumber });
const typedName = z.string().max(200);
const onePlayer = z.object({ player: z.int() });
/** A game for whoever is in the room: the seats are made from the players. */
const roomPlan = planSchema.pick({ title: true, settings: true, grid: true, seed: true });

export const tabletRequests = {
  /** `token` is a secret that the device makes up and keeps. A known one needs no code. */
  "player.knock": {
    roles: PLAYER,
    body: z.object({
      token: z.string().regex(/^[\w-]{16,64}$/),
      code: z.string().max(40).optional(),
    }),
  },
  /** Joins, or takes a seat after joining. Any one field is enough. */
  "player.join": {
    roles: PLAYER,
    body: z.object({
      name: typedName.optional(),
      team: z
        .int()
        .min(0)
        .max(MAX_TEAMS - 1)
        .optional(),
      place: place.optional(),
      pupil: z.string().max(64).optional(),
    }),
  },
  "player.leave": { roles: PLAYER, body: z.object({}) },

  /** Lets tablets join. A null address leaves the choice to the host. */
  "room.open": {
    roles: TEACHER,
    body: z.object({ address: z.string().max(45).nullable().optional() }),
  },
  "room.close": { roles: TEACHER, body: z.object({}) },
  "room.lock": { roles: TEACHER, body: z.object({ locked: z.boolean() }) },
  /** Erases every player, and draws a new code. */
  "room.clear": { roles: TEACHER, body: z.object({}) },
  "room.rename": { roles: TEACHER, body: onePlayer.extend({ name: typedName }) },
  "room.move": { roles: TEACHER, body: onePlayer.extend({ place: place.nullable() }) },
  "room.remove": { roles: TEACHER, body: onePlayer },
  "room.startEveryone": { roles: TEACHER, body: roomPlan, reply: shape<{ game: string }>() },
  "room.startTables": {
    roles: TEACHER,
    body: roomPlan.extend({ size: z.int().min(1).max(MAX_TEAMS) }),
    reply: shape<{ games: string[] }>(),
  },
} satisfies Requests;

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

export const tabletParts = {
  /** Null while tablets are off. */
  invitation: { roles: FRONT, value: shape<Invitation | null>() },
  room: { roles: TEACHER, value: shape<RoomView>() },
  /** Or why the device is outside: it must give the code, tablets are off, or another tab plays. */
  player: { roles: PLAYER, value: shape<PlayerView | "code" | "closed" | "replaced">() },
} satisfies PartList;
