import { z } from "zod";
import type { GameKind } from "../rules/record.ts";
import type { Name, Phrase } from "../rules/phrase.ts";
import { MAX_TEAMS } from "./constants.ts";
import { gameId, knock, seatNumber } from "./fields.ts";
import type { TeamView } from "./lessons.ts";
import { FRONT, PLAYER, shape, TEACHER, type PartList, type Requests } from "./declare.ts";

export const placeSchema = z.object({ game: gameId, seat: seatNumber });
const typedName = z.string().max(200);
const onePlayer = z.object({ player: z.int() });

export const tabletRequests = {
  /** Enters the room, on every new socket. One that has joined needs no code. */
  "player.knock": { roles: PLAYER, body: knock },
  /** Joins, or takes a seat that is on offer. Any one field is enough. */
  "player.join": {
    roles: PLAYER,
    body: z.object({
      name: typedName.optional(),
      team: z
        .int()
        .min(0)
        .max(MAX_TEAMS - 1)
        .optional(),
      place: placeSchema.optional(),
      pupil: z.string().max(64).optional(),
    }),
  },
  /** Gives up the name. Refused once its game has begun. */
  "player.leave": { roles: PLAYER, body: z.object({}) },

  /** Lets tablets join. A null address leaves the choice to the host. */
  "room.open": {
    roles: TEACHER,
    body: z.object({ address: z.string().max(45).nullable().optional() }),
  },
  /** Shuts the network out. */
  "room.close": { roles: TEACHER, body: z.object({}) },
  /** Refuses newcomers, or takes them again. */
  "room.lock": { roles: TEACHER, body: z.object({ locked: z.boolean() }) },
  /** Erases every player, puts their games away, and draws a new code. */
  "room.clear": { roles: TEACHER, body: z.object({}) },
  /** Renames a player, and a seat that is that player's own. `player` is from the `room` part. */
  "room.rename": { roles: TEACHER, body: onePlayer.extend({ name: typedName }) },
  /** Says which pupil has been at a device all along, or that none of the class has. */
  "room.identify": {
    roles: TEACHER,
    body: onePlayer.extend({ pupil: z.string().max(64).nullable() }),
  },
  /** Puts the child who was player `old` on this player's device, with their seats and scores. */
  "room.replace": { roles: TEACHER, body: onePlayer.extend({ old: z.int() }) },
  /** Seats a player. A null place is no seat. In another child's own seat, it replaces them. */
  "room.move": { roles: TEACHER, body: onePlayer.extend({ place: placeSchema.nullable() }) },
  /** Sends a player back to the code. */
  "room.remove": { roles: TEACHER, body: onePlayer },
} satisfies Requests;

export type Place = z.infer<typeof placeSchema>;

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

/** How a device finds its page, and gets in. */
export interface WayIn {
  /** What a child types, such as `192.168.1.20:7749`. */
  address: string;
  code: string;
  /** What the QR code holds. */
  url: string;
  /** Rows of `0` and `1`, without the quiet border. */
  qr: string[];
}

/** How to join, for the projector. */
export interface Invitation extends WayIn {
  locked: boolean;
  present: number;
}

/** The seats of one game that can be taken. */
export interface SeatChoice {
  game: string;
  title: Name;
  seats: { seat: number; team: number; name: Name }[];
}

/** What a device without a seat may choose from. */
export interface Offers {
  /** Today's teams, for a game that has not started yet. */
  teams: TeamView[];
  games: SeatChoice[];
  pupils: { pupil: string; name: string }[];
}

/** A device's own standing. It changes only with that device, however many others join. */
export interface PlayerView {
  /** Null until it has joined. */
  name: Name | null;
  team: TeamView | null;
  place: (Place & { kind: GameKind }) | null;
  /** Null while it sits in a game that is still going. */
  offers: Offers | null;
  /** The name is from a class's list. */
  isPupil: boolean;
  /** Where to look, while the game is one that this device cannot play. */
  watch: "big-screen" | "partner" | null;
  actions: "player.leave"[];
}

export interface RoomPlayer {
  player: number;
  name: Name;
  /** Null for a guest, who has only typed a name. */
  pupil: string | null;
  classId: string | null;
  team: TeamView | null;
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
  trouble: Phrase | null;
  players: RoomPlayer[];
  /** Where the teacher can move a player to. */
  games: SeatChoice[];
  /** Those of these seats that a move takes from nobody. */
  openSeats: SeatChoice[];
  /** Who is here today, of the classes that are playing. */
  pupils: Offers["pupils"];
  /** The unfinished games at tables that the players have seats in. */
  tables: string[];
}

export const tabletParts = {
  /** How to join. Null while tablets are off. */
  invitation: { roles: FRONT, value: shape<Invitation | null>() },
  /** The laptop's addresses, and each player's seat and link. */
  room: { roles: TEACHER, value: shape<RoomView>() },
  /**
   * The device's standing, or why it is outside: it must give the code, tablets are off, or another
   * tab plays.
   */
  player: { roles: PLAYER, value: shape<PlayerView | "code" | "closed" | "replaced">() },
} satisfies PartList;
