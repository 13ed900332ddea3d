import { CLOSE_CODES } from "./constants.ts";

/** Every `reason` that a client can be given. A released one keeps its spelling and its sense. */
export const REASONS = {
  // Any request or route
  fault: "A fault of the host's own. Its terminal has the details",
  malformed: "The message is not JSON, or a field is missing or out of range",
  "not-allowed": "The key is wrong, or this role may not do that",
  "not-saved": "A file could not be written",
  "too-big": "The message or file is over its limit",
  "too-fast": "Too many messages at once",
  "too-many-devices": "Too many players' pages are connected",
  unknown: "There is no such request; or a port would not open, for a cause that is not known",
  unreadable: "A stored file is damaged, or is from a newer release",

  // Any game
  "newer-format": "A newer release saved that game",
  "no-seat": "The device has no seat in that game, or the seat is gone",
  "no-speaker": "That pupil is not here to speak for the seat, or it has no other speaker",
  "no-such-game": "That game is not running, or is not saved",
  nobody: "There are no players to start with",
  "nothing-to-undo": "No step can be taken back",
  paused: "The game is paused",
  "too-late": "The `window` is past; or a knock-out has no place left for a late joiner",
  "too-many-games": "There is no room for so many running games",

  // Tribulation
  "already-found": "In Everyone plays, the seat has scored for this disk",
  "bad-plan": "The settings and the seats do not fit together",
  "game-full": "The game has no seat left for a latecomer",
  locked: "The seat must wait after a miss",
  "no-disk": "No disk has been turned",
  "no-disks": "The settings leave no disk to play",
  "no-floor": "Nobody has the floor",
  "no-more-hints": "The last hint has been given",
  "no-sum": "In Everyone plays, a claim needs its sum",
  "not-a-claim": "The text or the cells cannot be read as a claim",
  "not-a-line": "The cells do not mark a line",
  "not-a-sum": "The game does not allow that sum with those digits",
  "not-level": "Sudden death needs level leaders at the end of a game",
  "not-now": "The game is in the wrong phase for that",
  "not-your-floor": "Another seat has the floor",
  "same-line": "A seat that owes several lines has given this one already",
  "too-many-presets": "No more set-ups can be kept",
  watching: "The seat is not in this sudden death",

  // Battle Dice
  "attacks-missing": "A side has not attacked yet",
  "computer-seat": "The computer plays that side",
  "fighter-committed": "The side's cards are down, so its fighter stays",
  "game-over": "The match is over",
  "no-product-due": "No product is wanted from that side now",
  "no-such-fighter": "That fighter is not standing",
  "not-in-hand": "Those are not two different cards from the hand",
  "not-your-side": "This screen does not move for that side: its `yours` is false",
  "not-your-turn": "It is not that side's turn to play cards",
  stale: "The `step` is past",

  // Buzzers
  busy: "Another program has the port",
  driver: "The system's driver could not set the port up",
  "flash-interrupted": "The board stopped answering while it was being flashed",
  "flash-mismatch": "What was read back from the board is not what was written",
  flashing: "The board is being flashed",
  "key-in-use": "The console needs that key",
  missing: "There is no such port",
  "no-board": "No such board is plugged in, or none is in play",
  "no-bootloader": "Nothing answered as an Uno or a Nano does",
  "not-serial": "That path is not a serial port",
  permission: "The user may not open the port",
  "too-many-boards": "No more boards can play together",
  "too-many-inputs": "No more keys or gamepads' buttons can be given",
  "wrong-chip": "The board has another chip, and was left as it was",

  // Tablets
  "long-name": "The player's name is too long",
  "need-code": "The device must knock with the room's code",
  "no-name": "A name is empty",
  "no-network": "This edition cannot be reached by other devices",
  "no-player": "That player has left the room",
  "room-closed": "Tablets are off",
  "room-full": "The room holds no more players",
  "room-locked": "The room is locked",
  seated: "Only the teacher can move a player who is in a game",
  taken: "That team, seat or name is no longer on offer",
  "too-many-guesses": "Too many wrong codes have come, so even the right one must wait",
  "too-many-players": "Too many players have joined from one address",
  "wrong-code": "That is not the room's code",

  // Classes and competitions
  absent: "A pupil who is needed is absent",
  entered: "They are in the competition already",
  entrants: "A competition cannot have that many, or that few",
  "name-taken": "Another class has that name",
  "name-too-long": "The name of a pupil, team, class or competition is too long",
  "needs-winner": "A walkover or a knock-out match must have a winner",
  "no-match": "That match is not in the draw, or is not waiting to be played",
  "no-team": "The class has no such team",
  "not-found": "That class, pupil, competition or entrant is not there",
  "not-in-match": "The winner is not one of the two sides",
  "on-projector": "Tablets cannot take over a match that was begun on the projector",
  "one-match": "The projector shows one match at a time",
  "scores-disagree": "The winner does not have the higher score",
  teams: "The class has no teams, or too many for a game",
  "too-few-pupils": "Fewer pupils are here than teams are wanted",
  "too-many-pupils": "A class cannot hold that many",

  // Files and printed sheets
  ambiguous: "It is not clear which sheet, columns or rows of the list hold the pupils",
  encoding: "The list's encoding cannot be told, or it has lost letters",
  "grid-digit": "A cell of the grid holds something other than a digit of the game",
  "grid-format": "The grid is not plain text or CSV, or its columns are out of order",
  "grid-size": "The grid has the wrong number of rows or cells",
  "grid-too-big": "The file is too long to be a grid",
  "name-order": "It is not clear which column has the first names: send `order`",
  "no-names": "No names were found in the list",
  "not-a-backup": "The file is not a backup, is damaged, or is from a newer release",
  "not-a-list": "The file is not a kind that a list can be read from",
  "open-quote": "A quotation mark in the list is never closed",
  "sheet-code": "The sheet's code has a slip in it, or is not known",
  "too-large": "The list has too many bytes, rows or cells, or the file unpacks to too much",
};

export type Reason = keyof typeof REASONS;
type ByReason = Partial<Record<Reason, number>>;

const STATUSES: ByReason = { "not-allowed": 403, "too-big": 413, fault: 500 };
const CLOSINGS: ByReason = { "not-allowed": CLOSE_CODES.notAllowed, "too-many-devices": 1013 };

/** The HTTP status of a route that refuses. */
export const statusOf = (reason: string): number => STATUSES[reason as Reason] ?? 400;

/** What a socket is closed with when its hello is refused. */
export const closeCodeOf = (reason: string): number =>
  CLOSINGS[reason as Reason] ?? CLOSE_CODES.badHello;
